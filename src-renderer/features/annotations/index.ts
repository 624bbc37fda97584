import type { Feature } from '../../ui/feature.tsx';
import { AnnotationBadges, AnnotationPanel } from './Annotations.tsx';
import { AnnotationCommands, TagCommands } from './commands.tsx';
import './annotations.css';

export const annotations: Feature = {
  slots: {
    Global: TagCommands,
    StoryActions: AnnotationCommands,
    StoryBadge: AnnotationBadges,
    StoryPanel: AnnotationPanel,
  },
};
