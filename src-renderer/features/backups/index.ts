import { useHasRole } from '../../api/settings.ts';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { DatabaseBanner } from './DatabaseBanner.tsx';

const BackupsTab = createLazyComponent(() => import('./BackupsTab.tsx'), 'BackupsTab');

export const backups: Feature = {
  settings: [
    {
      id: 'backups',
      label: (t) => t('backups.title'),
      order: 80,
      Content: BackupsTab,
      useShown: () => useHasRole('administrator'),
    },
  ],
  slots: { Banner: DatabaseBanner },
};
