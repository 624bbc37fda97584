import { useHasRole } from '../../api/settings.ts';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { ProxyBanner } from './ProxyBanner.tsx';

const ProxyTab = createLazyComponent(() => import('./ProxyTab.tsx'), 'ProxyTab');

export const network: Feature = {
  settings: [
    {
      id: 'proxy',
      label: (t) => t('network.proxy'),
      order: 75,
      Content: ProxyTab,
      useShown: () => useHasRole('administrator'),
    },
  ],
  slots: { Banner: ProxyBanner },
};
