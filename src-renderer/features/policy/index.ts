import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { DisclosureBanner, DisclosureTab } from './Disclosure.tsx';

const LimitsTab = createLazyComponent(() => import('./tabs.tsx'), 'LimitsTab');
const RetentionTab = createLazyComponent(() => import('./tabs.tsx'), 'RetentionTab');

export const policy: Feature = {
  settings: [
    { id: 'limits', label: (t) => t('policy.tab'), order: 40, Content: LimitsTab },
    { id: 'disclosure', label: (t) => t('policy.page'), order: 41, Content: DisclosureTab },
    { id: 'retention', label: (t) => t('policy.retention'), order: 42, Content: RetentionTab },
  ],
  slots: { Banner: DisclosureBanner },
};
