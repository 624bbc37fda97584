import { UserRoundCheck } from 'lucide-react';
import type { Feature } from '../../ui/feature.tsx';
import { useIsShared } from '../accounts/access.ts';
import { withSharedOnly } from '../accounts/shared-only.tsx';
import { AssignedScreen, AssignmentNotifier, useAssignedCount } from './AssignedScreen.tsx';
import { AssignAction, AssignButton, AssigneeBadge, AssignmentNotice } from './assigning.tsx';
import './assignments.css';

export const assignments: Feature = {
  routes: { '/assigned': AssignedScreen },
  navItems: [
    {
      to: '/assigned',
      label: (t) => t('assignments.assignedToMe'),
      icon: UserRoundCheck,
      keys: 'g u',
      group: 'work',
      order: 15,
      useCount: useAssignedCount,
      useShown: useIsShared,
    },
  ],
  slots: {
    Global: withSharedOnly(AssignmentNotifier),
    StoryActions: withSharedOnly(AssignAction),
    StoryBottomBar: withSharedOnly(AssignButton),
    StoryBadge: AssigneeBadge,
    StoryNotice: AssignmentNotice,
  },
};
