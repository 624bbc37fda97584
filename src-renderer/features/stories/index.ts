import { Newspaper } from 'lucide-react';
import type { Feature } from '../../ui/feature.tsx';
import { NewsQueues } from './NewsQueues.tsx';
import { NewsScreen } from './NewsScreen.tsx';
import { useStoryCounts } from './queries.ts';

const useInboxCount = (): number | undefined => useStoryCounts()?.inbox;

export const stories: Feature = {
  routes: { '/news': NewsScreen },
  navItems: [
    {
      to: '/news',
      label: (t) => t('stories.title'),
      icon: Newspaper,
      keys: 'g n',
      group: 'work',
      order: 10,
      useCount: useInboxCount,
      Queues: NewsQueues,
    },
  ],
};
