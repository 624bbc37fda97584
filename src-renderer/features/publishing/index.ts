import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { useIsShared } from '../accounts/access.ts';
import { PublicationBanner } from './OutputDirectorySection.tsx';
import { PickCommand, PickNotice } from './picks.tsx';

const PublicUrls = createLazyComponent(() => import('./PublicUrls.tsx'), 'PublicUrls');
const PublishScreen = createLazyComponent(() => import('./PublishScreen.tsx'), 'PublishScreen');

export const publishing: Feature = {
  routes: { '/events/$town/publish': PublishScreen },
  settings: [
    {
      id: 'public',
      label: (t) => t('publishing.publicTab'),
      order: 84,
      Content: PublicUrls,
      useShown: useIsShared,
    },
  ],
  slots: { Banner: PublicationBanner, EventActions: PickCommand, EventNotice: PickNotice },
};
