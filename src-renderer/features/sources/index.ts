import { Rss } from 'lucide-react';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { CrawlProgress, OfflineBanner } from './CrawlProgress.tsx';
import { SourceCommands } from './SourceCommands.tsx';
import { useFailingSourceCount } from './status.tsx';

const AddSourceScreen = createLazyComponent(() => import('./AddSourceScreen.tsx'), 'AddSourceScreen');
const ImportScreen = createLazyComponent(() => import('./ImportScreen.tsx'), 'ImportScreen');
const SourceScreen = createLazyComponent(() => import('./SourceScreen.tsx'), 'SourceScreen');
const SourcesScreen = createLazyComponent(() => import('./SourcesScreen.tsx'), 'SourcesScreen');

export const sources: Feature = {
  routes: {
    '/sources': SourcesScreen,
    '/sources/add': AddSourceScreen,
    '/sources/import': ImportScreen,
    '/sources/$id': SourceScreen,
  },
  navItems: [
    {
      to: '/sources',
      label: (t) => t('sources.title'),
      icon: Rss,
      keys: 'g s',
      group: 'manage',
      order: 10,
      useCount: useFailingSourceCount,
      tone: 'warn',
    },
  ],
  slots: { Global: SourceCommands, Banner: OfflineBanner, SidebarFooter: CrawlProgress },
};
