import { splitIntoChunks } from '../../../shared/chunks.ts';
import type { Scope } from '../../../crawler/model/exclusion.ts';
import { deduplicateIds } from '../../../shared/ids.ts';
import type { Item } from '../../../parsers/model/feed.ts';
import type { StoredStory } from '../../stories/model/story.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { eraseSourceDocuments } from '../../documents/queries.ts';
import {
  eraseEventsInScope,
  deleteTakenDownEvents,
  removePrivateListings,
  refreshEventsInScope,
} from '../../events/queries/removal.ts';
import { listExclusions } from '../../../crawler/queries/exclusions.ts';
import { resetVocabulary } from '../../search/queries/vocabulary.ts';
import { deleteStories, loadStoredStories } from '../../stories/queries/stories.ts';
import { createStoryTombstones } from '../takedowns/queries.ts';
import { countTakedownKeys, hasTakedowns } from '../../stories/queries/tombstone-keys.ts';
import { filterTakenDown, isTakenDown } from '../../stories/queries/tombstones.ts';
import {
  hideStoriesInScope,
  listSourceIdsInScope,
  listStoryIdsInScope,
} from '../../stories/queries/visibility.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';

/** What to delete from the database and each backup: the content of `scopes`, and everything that tombstones cover. */
export interface ErasureRequest {
  scopes: Scope[];
}

/** Items per transaction. A user's change may wait for one. */
const BATCH_SIZE = 250;

const erasureRequestSchema = schema.object<ErasureRequest>({
  scopes: schema.array(schema.object({ domain: schema.asStored, section: schema.asStored })),
});

export function queueErasure(db: Db, request: Partial<ErasureRequest> = {}): void {
  db.run('insert into erasures (what) values (?)', JSON.stringify(request));
}

export interface PendingErasure extends ErasureRequest {
  /** The highest id. */
  upTo: number;
  /** Null unless the content is deleted everywhere, and only the rewrite of the database remains. */
  rewriteInterruptedAt: number | null;
}

/** Merges all rows of `erasures`. Returns undefined if the table is empty. */
export function getPendingErasure(db: Db): PendingErasure | undefined {
  const rows = db.all<{ id: number; what: string; rewriteInterruptedAt: number | null }>(
    'select id, what, rewrite_interrupted_at as rewriteInterruptedAt from erasures order by id',
  );
  const last = rows.at(-1);
  if (!last) return undefined;
  const scopes = rows
    .filter(({ rewriteInterruptedAt }) => rewriteInterruptedAt === null)
    .flatMap(({ what }) => decodeJson(what, erasureRequestSchema).scopes);
  return { upTo: last.id, scopes, rewriteInterruptedAt: last.rewriteInterruptedAt };
}

export function recordInterruptedRewrite(db: Db, upTo: number, at: number): void {
  db.run('update erasures set rewrite_interrupted_at = ? where id <= ?', at, upTo);
}

export function finishErasures(db: Db, upTo: number): void {
  db.run('delete from erasures where id <= ?', upTo);
  markChanged(db, 'requests');
}

export interface ErasureStatus {
  /** The number of erasures ever queued. */
  count: number;
  pending: boolean;
  /** True while a pending erasure may still have rows to delete, which a backup would copy. */
  isDeleting: boolean;
}

export function getErasureStatus(db: Db): ErasureStatus {
  const count = db.value<number>("select seq from sqlite_sequence where name = 'erasures'") ?? 0;
  const erasure = getPendingErasure(db);
  return { count, pending: erasure !== undefined, isDeleting: erasure?.rewriteInterruptedAt === null };
}

function eraseScope(db: Db, scope: Scope): void {
  for (const ids of splitIntoChunks(listStoryIdsInScope(db, scope), BATCH_SIZE))
    db.transaction(() => deleteStories(db, ids));
  db.transaction(() => {
    const sources = listSourceIdsInScope(db, scope);
    eraseEventsInScope(db, scope);
    eraseSourceDocuments(db, sources);
    // If the exclusion is lifted, the next read of its sources is a first read.
    db.run(`delete from snapshots where source_id in ${JSON_LIST_SQL}`, JSON.stringify(sources));
    db.run(
      `update sources set etag = null, last_modified = null, last_success_at = null where id in ${JSON_LIST_SQL}`,
      JSON.stringify(sources),
    );
    markChanged(db, 'sources', 'pages');
  });
}

/** Deletes those of the stories that a takedown covers, with their copies. */
function deleteTakenDownStories(db: Db, ids: number[]): void {
  const covered = filterTakenDown(db, loadStoredStories(db, ids));
  if (covered.length > 0) db.transaction(() => deleteStories(db, createStoryTombstones(db, covered)));
}

/** Deletes every item that a takedown covers. Each adds tombstones, so it repeats until there are no new ones. */
function deleteTakenDownItems(db: Db): void {
  const listIdsAfter = (id: number): number[] =>
    db.column('select id from stories where id > ? order by id limit ?', id, BATCH_SIZE);
  for (let keyCount = 0; keyCount < countTakedownKeys(db);) {
    keyCount = countTakedownKeys(db);
    for (let ids = listIdsAfter(0); ids.length > 0; ids = listIdsAfter(ids.at(-1) ?? 0))
      deleteTakenDownStories(db, ids);
    for (const ids of splitIntoChunks(db.column<number>('select id from events'), BATCH_SIZE))
      db.transaction(() => deleteTakenDownEvents(db, ids));
    removePrivateListings(db);
  }
}

/** The id given to a feed entry that is not stored. No story has it. */
const UNSTORED_ID = 0;

/**
 * Extends takedowns to the versions that a read has shown: entries that a tombstone kept out, and stories that were
 * rewritten into something taken down. Otherwise a new slug, followed by a new guid, would bring an item back.
 */
export function extendTakedowns(db: Db, sourceId: number, blocked: Item[], rewritten: StoredStory[]): void {
  if (blocked.length + rewritten.length === 0 || !hasTakedowns(db)) return;
  const entries = blocked.map((item) => ({ ...item, id: UNSTORED_ID, sourceId }));
  const ids = [...entries, ...rewritten]
    .filter((story) => isTakenDown(db, story))
    .flatMap((story) => createStoryTombstones(db, [story]))
    .filter((id) => id !== UNSTORED_ID);
  if (ids.length === 0) return;
  deleteStories(db, deduplicateIds(ids));
  queueErasure(db);
}

export function applyErasureRequest(db: Db, { scopes }: ErasureRequest): void {
  for (const scope of scopes) eraseScope(db, scope);
  deleteTakenDownItems(db);
  resetVocabulary(db);
}

/** Applies the exclusions and tombstones of `db` to content that predates them, as after a restore. */
export function enforceExclusionsAndTakedowns(db: Db): void {
  for (const exclusion of listExclusions(db)) {
    if (exclusion.erasedAt !== null) eraseScope(db, exclusion);
    db.transaction(() => {
      hideStoriesInScope(db, exclusion);
      refreshEventsInScope(db, exclusion);
    });
  }
  deleteTakenDownItems(db);
  resetVocabulary(db);
}
