import type { StoryBadges } from '../../annotations/model.ts';
import type { Item } from '../../../parsers/model/feed.ts';
import type { SourceKind } from '../../sources/model/source.ts';
import { SECOND } from '../../../shared/units.ts';

export const VERDICTS = ['kept', 'duplicate', 'spiked', 'snoozed'] as const;
export type VerdictKind = (typeof VERDICTS)[number];

/** `inbox` waits for a verdict. `archive` is what a new source already listed: stored as read, never queued. */
export type StoryState = 'inbox' | 'archive' | VerdictKind;

/** `spiked` shows duplicates too. */
export const VIEWS = ['inbox', 'kept', 'snoozed', 'spiked', 'all'] as const;
export type View = (typeof VIEWS)[number];

export interface Verdict {
  note: string | null;
  /** The verdict that `note` was written for. Null once a different verdict, or another user's, has followed. */
  noteVerdict: VerdictKind | null;
  /** When a snoozed story returns. */
  until: number | null;
  by: string;
  at: number;
}

/** The source that is credited with a story (P23). */
export interface StorySource {
  id: number;
  title: string;
}

export interface StoryRow {
  /** Ids increase with time, so lists are ordered and paginated by them. */
  id: number;
  url: string | null;
  /** The link to the original: the story's URL, else its source's home page (P23). */
  link: string;
  /** The publisher: the site of `link`. */
  site: string;
  title: string | null;
  excerpt: string | null;
  /** In search results, a snippet around the match, unless the match is in the title. */
  passage?: string | undefined;
  /** Also null if the image's host is excluded or private, or images are disabled (P6). */
  image: string | null;
  publishedAt: number | null;
  seenAt: number;
  source: StorySource & { kind: SourceKind };
  state: StoryState;
  read: boolean;
  /** The number of other outlets' copies grouped into this row. */
  copies: number;
  marks: StoryBadges;
  /** In a list folded by topic, the topic's other rows. A verdict on this row applies to them too. */
  foldedIds?: number[] | undefined;
}

/** Returns the earlier of `publishedAt` and `seenAt`, so a missing or future date is ignored. */
export function getFirstKnownTime({ publishedAt, seenAt }: StoryRow): number {
  return Math.min(publishedAt ?? seenAt, seenAt);
}

export interface Story extends StoryRow {
  /** Plain text; a blank line separates paragraphs. */
  summary: string | null;
  author: string | null;
  language: string | null;
  verdict: Verdict | null;
}

export interface StoryFilter {
  view: View;
  sourceId?: number | undefined;
  folderId?: number | undefined;
}

export interface StoryPage {
  stories: StoryRow[];
  /** The `before` of the next page, or null at the end. */
  next: number | null;
  /** Pagination snapshot: pass it with later pages to exclude stories inserted after the first page. */
  asOf: number;
}

/** Row counts per queue; `sources` and `folders` are inbox counts by id. */
export interface StoryCounts {
  inbox: number;
  kept: number;
  snoozed: number;
  sources: Record<number, number>;
  folders: Record<number, number>;
}

/** A story's triage state with its stored verdict. */
export interface TriageState {
  id: number;
  state: StoryState;
  verdict: (Omit<Verdict, 'by'> & { userId: number }) | null;
}

/** A story as it is stored, for comparing it with what a source lists now. */
export interface StoredStory extends Item {
  id: number;
  sourceId: number;
}

/** A story id encodes its time: each second since 1970 has this many ids. */
export const IDS_PER_SECOND = 64;

export const getFirstStoryIdAtTime = (time: number): number => Math.floor(time / SECOND) * IDS_PER_SECOND;
export const getStoryIdTime = (id: number): number => Math.floor(id / IDS_PER_SECOND) * SECOND;
