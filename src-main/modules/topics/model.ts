import { DAY, HOUR } from '../../shared/units.ts';
import { getFirstStoryIdAtTime, type StoryRow } from '../stories/model/story.ts';

/** Only stories this recent are clustered. A topic that is not pinned accepts stories for this long after its first. */
const CLUSTERING_WINDOW_MS = 3 * DAY;
export const getWindowStartId = (now: number): number => getFirstStoryIdAtTime(now - CLUSTERING_WINDOW_MS);
/** Only this many of the newest stories are clustered, so the cost does not depend on the archive's size. */
export const MAX_WINDOW_STORIES = 10_000;
/** Of the archived backlog that new sources bring, only this many of the newest stories are clustered. */
export const MAX_BACKLOG_STORIES = 3000;
export const MAX_TOPIC_SIZE = 500;
export const MAX_LISTED_TOPICS = 300;
/** A topic is current for this long after its latest story. */
export const CURRENT_TOPIC_MS = DAY;
/** A topic's growth is the number of outlets whose first story on it is this recent. */
export const GROWTH_INTERVAL_MS = 3 * HOUR;

export const TOPIC_VIEWS = ['top', 'uncovered', 'followed'] as const;
export type TopicView = (typeof TOPIC_VIEWS)[number];

export const TOPIC_ORDERS = ['outlets', 'growth'] as const;
export type TopicOrder = (typeof TOPIC_ORDERS)[number];

/** An outlet's first story on a topic. An outlet is a site. */
export interface TimelineEntry {
  storyId: number;
  site: string;
  /** The title of the source that is credited with the story. */
  sourceTitle: string;
  title: string | null;
  time: number;
}

/** A topic as computed from its visible stories. */
export interface TopicSummary {
  id: number;
  /** The story whose headline is the topic's title. Whatever shows the title credits and links it (P23). */
  lead: StoryRow;
  /** The lead's image, else another story's, with the site that published it (P6). */
  image: { url: string; site: string } | null;
  storyCount: number;
  outletCount: number;
  /** The outlets that joined within `GROWTH_INTERVAL_MS`. */
  newOutletCount: number;
  /** One entry per outlet, earliest first: the first entry is who had it first. */
  timeline: TimelineEntry[];
  /** The time of the latest story. */
  updatedAt: number;
  /** The stories without a verdict, which a verdict on the topic applies to. */
  undecidedStoryIds: number[];
  /** One of the newsroom's own sources lists one of the stories. */
  isCovered: boolean;
  isFollowed: boolean;
}

export interface TopicPage {
  topics: TopicSummary[];
  /** The number of topics in the view, including those beyond the limit. */
  totalCount: number;
}

export interface TopicDetail extends TopicSummary {
  /** Earliest first, with every copy. */
  stories: StoryRow[];
}

export interface TopicOutline {
  id: number;
  title: string | null;
  /** The story that has `title`. */
  leadStoryId: number;
  outletCount: number;
  storyCount: number;
}
