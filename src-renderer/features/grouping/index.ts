import type { Feature } from '../../ui/feature.tsx';
import { CopiesBadge, GroupPanel } from './GroupPanel.tsx';

export const grouping: Feature = { slots: { StoryBadge: CopiesBadge, StoryPanel: GroupPanel } };
