import { memoizePerConnection } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getLatestInsertSequence } from './insert-sequence.ts';

// Each commit adds a segment to the story index, and searches slow down unless segments are merged. FTS5's automerge
// runs in bursts that grow with the archive and block the UI, so this module merges incrementally.

/** Merge cost in index pages. `perByte` applies once per segment level that the text passes through. */
const MERGE_COST_PAGES = { perByte: 1 / 4000, perCommit: 1, perDeletion: 2 };
/** Equals the index's `usermerge` setting. */
const SEGMENTS_PER_MERGE = 16;
/** Each merge step also rewrites one page of each input segment, and that overhead would dominate a smaller step. */
const MIN_MERGE_PAGES = 32;

/** A process starts with one step due, or a short-lived process that writes little would never merge. */
const createMergeBacklog = (): { pages: number } => ({ pages: MIN_MERGE_PAGES });

function runIncrementalMerge(db: Db, costs: number[]): void {
  const backlog = memoizePerConnection(db, createMergeBacklog);
  backlog.pages += costs.reduce((sum, pages) => sum + pages, MERGE_COST_PAGES.perCommit);
  if (backlog.pages < MIN_MERGE_PAGES) return;
  db.run(
    "insert into story_search (story_search, rank) values ('merge', ?)",
    BigInt(Math.ceil(backlog.pages)),
  );
  backlog.pages = 0;
}

export function mergeAfterWriting(db: Db, storyCount: number, bytes: number): void {
  const commitsInArchive = Math.max(getLatestInsertSequence(db) / storyCount, 1);
  const levels = 1 + Math.log(commitsInArchive) / Math.log(SEGMENTS_PER_MERGE);
  db.deferUntilCommit(runIncrementalMerge, bytes * MERGE_COST_PAGES.perByte * levels);
}

export function mergeAfterDeleting(db: Db, storyCount: number): void {
  db.deferUntilCommit(runIncrementalMerge, storyCount * MERGE_COST_PAGES.perDeletion);
}
