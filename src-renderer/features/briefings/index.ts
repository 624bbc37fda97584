import type { Feature } from '../../ui/feature.tsx';
import { CitationMenu } from './CitationMenu.tsx';
import { BriefingButton, BriefingCommand } from './commands.tsx';
import './briefings.css';

export const briefings: Feature = {
  slots: { Global: BriefingCommand, StoryListActions: BriefingButton, StoryActions: CitationMenu },
};
