/** A story's title and summary. */
export interface StoryText {
  title: string | null;
  summary: string | null;
}

export interface Version extends StoryText {
  /** When this text was first read. */
  seenAt: number;
}

/**
 * Bounds the versions of a frequently rewritten story such as a live blog. The first and the latest versions are
 * retained.
 */
export const MAX_VERSIONS = 100;

/** One outlet's change to a story, relative to its text when it was kept. */
export interface Rewrite {
  storyId: number;
  source: string;
  before: StoryText;
  after: Version;
}

/** Why a kept story is in the inbox again. */
export interface RequeuedStory {
  keptBy: string | null;
  keptAt: number | null;
  rewrites: Rewrite[];
}

export interface StoryHistory {
  /** Oldest first, ending with the current version. */
  versions: Version[];
  comeback: RequeuedStory | null;
}
