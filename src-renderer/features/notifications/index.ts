import type { Feature } from '../../ui/feature.tsx';
import { createLazyComponent } from '../../ui/lazy.tsx';
import { AlertBanners } from './AlertBanners.tsx';
import { DeskUrlRecorder } from './DeskUrlRecorder.tsx';

const AlertsTab = createLazyComponent(() => import('./AlertsTab.tsx'), 'AlertsTab');
const WatchlistChannels = createLazyComponent(() => import('./slots.tsx'), 'WatchlistChannels');
const DocumentChannels = createLazyComponent(() => import('./slots.tsx'), 'DocumentChannels');

export const notifications: Feature = {
  settings: [{ id: 'alerts', label: (t) => t('notifications.title'), order: 15, Content: AlertsTab }],
  slots: {
    Banner: AlertBanners,
    Global: DeskUrlRecorder,
    WatchlistActions: WatchlistChannels,
    SourcePanel: DocumentChannels,
  },
};
