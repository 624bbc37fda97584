import type { Item } from '../../../parsers/model/feed.ts';
import type { Source } from '../../sources/model/source.ts';
import type { StoredStory } from '../model/story.ts';
import type { NewStory } from '../queries/stories.ts';
import type { Services } from '../../../platform/services.ts';

/** The changes from one fetch of one source, passed to the hooks inside the transaction that stores them. */
export interface FeedBatchChange {
  source: Source;
  /** True on the source's first fetch, whose entries are a backlog rather than news. */
  isFirstRead: boolean;
  added: NewStory[];
  /** Ids of archived stories that this fetch moved to the inbox. */
  unarchived?: number[];
  /** Entries that were not stored because they match a tombstone. */
  blocked?: Item[];
  /** Stories that the source rewrote. */
  rewritten: { before: StoredStory; after: StoredStory }[];
  /**
   * `listedCount` is the number of entries in the response; `knownCount` of them are stories that the source listed
   * before.
   */
  listedCount: number;
  knownCount: number;
}

/** Runs inside the database transaction, so it must be synchronous, with a cost proportional to the changes. */
export type ImportHook = (services: Services, change: FeedBatchChange) => void;
