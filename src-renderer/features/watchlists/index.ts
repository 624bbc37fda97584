import { Binoculars } from 'lucide-react';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { MutedNotice } from './MutedNotice.tsx';
import { toSidebarCount, useWatchlists } from './queries.ts';
import { WatchlistCommands } from './WatchlistCommands.tsx';
import { WatchlistLinks } from './WatchlistLinks.tsx';

const WatchlistScreen = createLazyComponent(() => import('./WatchlistScreen.tsx'), 'WatchlistScreen');
const WatchlistsStart = createLazyComponent(() => import('./WatchlistsStart.tsx'), 'WatchlistsStart');

export const watchlists: Feature = {
  routes: { '/watchlists': WatchlistsStart, '/watchlists/$id': WatchlistScreen },
  navItems: [
    {
      to: '/watchlists',
      label: (t) => t('watchlists.title'),
      icon: Binoculars,
      keys: 'g w',
      group: 'work',
      order: 30,
      useCount: () => toSidebarCount(useWatchlists().data),
      Queues: WatchlistLinks,
    },
  ],
  slots: { Global: WatchlistCommands, StoryNotice: MutedNotice },
};
