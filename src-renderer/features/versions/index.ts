import type { Feature } from '../../ui/feature.tsx';
import {
  REQUEUED_STORIES_PATH,
  RequeuedStoriesCommand,
  RequeuedStoriesNotice,
  RequeuedStoriesScreen,
} from './RequeuedStories.tsx';
import { ChangedBadge, RequeuedStoryNotice, HistoryPanel } from './History.tsx';
import './versions.css';

export const versions: Feature = {
  routes: { [REQUEUED_STORIES_PATH]: RequeuedStoriesScreen },
  slots: {
    Global: RequeuedStoriesCommand,
    StoryListNotice: RequeuedStoriesNotice,
    StoryBadge: ChangedBadge,
    StoryNotice: RequeuedStoryNotice,
    StoryPanel: HistoryPanel,
  },
};
