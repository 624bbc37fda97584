import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { ActivityPanel, SourceCell } from './Activity.tsx';
import { HEALTH_PATH } from './warnings.ts';
import { HealthCommand, StoryListWarningNotice, SourcesWarningNotice } from './WarningNotices.tsx';

const HealthScreen = createLazyComponent(() => import('./HealthScreen.tsx'), 'HealthScreen');

export const health: Feature = {
  routes: { [HEALTH_PATH]: HealthScreen },
  slots: {
    Global: HealthCommand,
    StoryListNotice: StoryListWarningNotice,
    SourcesNotice: SourcesWarningNotice,
    SourceCell,
    SourcePanel: ActivityPanel,
  },
};
