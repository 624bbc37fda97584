import { CalendarDays } from 'lucide-react';
import { useTowns } from './towns.ts';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature, SourceKindParts } from '../../ui/feature.tsx';
import { isTownMissing, SourceFields } from './SourceFields.tsx';
import { SourcePanel, SourcePreview } from './SourcePreview.tsx';
import { TownQueues } from './TownQueues.tsx';
import './events.css';

const EventsHome = createLazyComponent(() => import('./EventsHome.tsx'), 'EventsHome');
const QueueScreen = createLazyComponent(() => import('./QueueScreen.tsx'), 'QueueScreen');
const TownScreen = createLazyComponent(() => import('./TownScreen.tsx'), 'TownScreen');
const CategoriesScreen = createLazyComponent(
  () => import('./categories/CategoriesScreen.tsx'),
  'CategoriesScreen',
);
const RulesScreen = createLazyComponent(() => import('./rules/RulesScreen.tsx'), 'RulesScreen');
const RuleCommand = createLazyComponent(() => import('./rules/RuleCommand.tsx'), 'RuleCommand');

function useReviewCount(): number | undefined {
  return useTowns().data?.reduce((sum, { counts }) => sum + counts.review, 0);
}

const agendaSource: SourceKindParts = {
  Preview: SourcePreview,
  Fields: SourceFields,
  isIncomplete: isTownMissing,
};

export const events: Feature = {
  routes: {
    '/events': EventsHome,
    '/events/categories': CategoriesScreen,
    '/events/rules': RulesScreen,
    '/events/$town': QueueScreen,
    '/events/$town/setup': TownScreen,
  },
  navItems: [
    {
      to: '/events',
      label: (t) => t('events.title'),
      icon: CalendarDays,
      keys: 'g e',
      group: 'work',
      order: 20,
      useCount: useReviewCount,
      Queues: TownQueues,
    },
  ],
  slots: { EventActions: RuleCommand, SourcePanel },
  sourceKinds: { calendar: agendaSource, agenda: agendaSource },
};
