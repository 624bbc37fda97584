import { Settings } from 'lucide-react';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { ContactBanner, SettingsScreen } from './SettingsScreen.tsx';

const CrawlerTab = createLazyComponent(() => import('./tabs.tsx'), 'CrawlerTab');
const GeneralTab = createLazyComponent(() => import('./tabs.tsx'), 'GeneralTab');
const SigningTab = createLazyComponent(() => import('./SigningTab.tsx'), 'SigningTab');

export const settings: Feature = {
  routes: { '/settings': SettingsScreen },
  navItems: [
    {
      to: '/settings',
      label: (t) => t('settings.title'),
      icon: Settings,
      keys: 'g ,',
      group: 'manage',
      order: 90,
    },
  ],
  settings: [
    { id: 'general', label: (t) => t('settings.general'), order: 10, Content: GeneralTab },
    { id: 'crawler', label: (t) => t('settings.crawler'), order: 20, Content: CrawlerTab },
    { id: 'signing', label: (t) => t('signing.tab'), order: 21, Content: SigningTab },
  ],
  slots: { Banner: ContactBanner },
};
