import { TrendingUp } from 'lucide-react';
import type { Feature } from '../../ui/feature.tsx';
import { createLazyComponent } from '../../ui/lazy.tsx';
import { TopicEditingCommands } from './editing.tsx';
import { FoldedBadge, FoldToggle } from './folding.tsx';
import { TopicPanel } from './TopicPanel.tsx';
import { TopicViews } from './TopicViews.tsx';
import './topics.css';

const TopicsScreen = createLazyComponent(() => import('./TopicsScreen.tsx'), 'TopicsScreen');
const TopicScreen = createLazyComponent(() => import('./TopicScreen.tsx'), 'TopicScreen');
const OwnSourcePanel = createLazyComponent(() => import('./own-sources.tsx'), 'OwnSourcePanel');

export const topics: Feature = {
  routes: { '/topics': TopicsScreen, '/topics/$id': TopicScreen },
  navItems: [
    {
      to: '/topics',
      label: (t) => t('topics.top'),
      icon: TrendingUp,
      keys: 'g t',
      group: 'work',
      order: 12,
      Queues: TopicViews,
    },
  ],
  slots: {
    StoryListActions: FoldToggle,
    StoryBadge: FoldedBadge,
    StoryActions: TopicEditingCommands,
    StoryPanel: TopicPanel,
    SourcePanel: OwnSourcePanel,
  },
};
