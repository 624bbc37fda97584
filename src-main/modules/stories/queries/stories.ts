import { getHostname } from '../../../shared/url.ts';
import { getHostSite } from '../../../shared/site.ts';
import type { Item } from '../../../parsers/model/feed.ts';
import { IDS_PER_SECOND, type StoredStory } from '../model/story.ts';
import { SECOND } from '../../../shared/units.ts';
import { getLatestInsertSequence } from './insert-sequence.ts';
import { markChanged, memoizePerConnection } from '../../../platform/database/changes.ts';
import { withCountUpdate } from './counts.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { encodeStory, type EncodedStory } from './encoded-text.ts';
import { getStoryKeys, type StoryKeys } from '../../../shared/hash-keys.ts';
import { indexNewStory, indexStory, unindexStories } from './search-index.ts';
import { deflateSummary, SUMMARY_SQL } from './summary-text.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';

const SELECT = `select id, source_id as sourceId, guid, url, title, published_at as published, ${SUMMARY_SQL} as summary, image, author
  from stories`;

export function loadStoredStories(db: Db, ids: readonly number[]): StoredStory[] {
  return db.all<StoredStory>(`${SELECT} where id in ${JSON_LIST_SQL}`, JSON.stringify(ids));
}

/** Some feeds give every story the same URL or guid. This many are enough to show that the key is not unique. */
const MAX_STORIES_PER_KEY = 20;

/** Returns the newest stories, from any source, that have `urlKey` or `guidKey`. */
export function findStoriesByKeys(db: Db, { urlKey, guidKey }: StoryKeys): StoredStory[] {
  const getNewestIdsSql = (column: string): string =>
    `select id from (select id from stories where ${column} = ? order by rowid desc limit ${MAX_STORIES_PER_KEY})`;
  const ids = db.column<number>(
    `${getNewestIdsSql('url_key')} union all ${getNewestIdsSql('guid_key')}`,
    urlKey,
    guidKey,
  );
  return ids.length > 0 ? loadStoredStories(db, ids) : [];
}

/** Returns those of `keys` that a stored story has. Batching per read avoids a query per new entry. */
export function findUsedKeys(db: Db, keys: StoryKeys[]): Set<number | null> {
  const filterUsedKeys = (column: string, values: (number | null)[]): number[] =>
    db.column(
      `select value from json_each(?) where exists (select 1 from stories where ${column} = value)`,
      JSON.stringify(values),
    );
  return new Set([
    ...filterUsedKeys(
      'url_key',
      keys.map(({ urlKey }) => urlKey),
    ),
    ...filterUsedKeys(
      'guid_key',
      keys.map(({ guidKey }) => guidKey),
    ),
  ]);
}

function getOrCreateHostId(db: Db, url: string): number {
  const name = getHostname(new URL(url));
  return (
    db.value<number>('select id from hosts where name = ?', name) ??
    Number(db.run('insert into hosts (name, site) values (?, ?)', name, getHostSite(name)).lastInsertRowid)
  );
}

const LOWEST_ID_SQL = `select story_id from queue where story_id >= ? and story_id < ?
  union all select id from spent_ids where id >= ? and id < ? order by 1 limit 1`;
const MAX_OVERFLOW_CACHE_SIZE = 10_000;
const createOverflowCache = (): Map<number, number> => new Map();

/**
 * Allocates ids that increase with time, so that lists and searches are newest first without sorting. Within a second
 * ids decrease, which preserves feed order; a full second overflows into the previous one.
 */
export function createStoryIdAllocator(db: Db): (time: number) => number {
  // Cached across reads, or thousands of feeds with the same date would each scan all the full seconds.
  const overflowSeconds = memoizePerConnection(db, createOverflowCache);
  if (overflowSeconds.size > MAX_OVERFLOW_CACHE_SIZE) overflowSeconds.clear();
  return (time) => {
    const requestedSecond = Math.max(Math.floor(time / SECOND), 1_000_000);
    for (let second = overflowSeconds.get(requestedSecond) ?? requestedSecond; ; second--) {
      const first = second * IDS_PER_SECOND;
      const end = first + IDS_PER_SECOND;
      const lowest = db.value<number>(LOWEST_ID_SQL, first, end, first, end) ?? end;
      if (lowest === first) continue;
      if (second !== requestedSecond) overflowSeconds.set(requestedSecond, second);
      return lowest - 1;
    }
  };
}

export interface NewStory {
  id: number;
  item: Item;
  keys: StoryKeys;
  state: 'inbox' | 'archive';
}

interface InsertingSource {
  id: number;
  url: string;
  lastSuccessAt: number | null;
}

/**
 * Returns a function that inserts stories of `source`. The caller must call `adjustCounts` for those that go to the
 * inbox.
 */
export function createStoryInserter(
  db: Db,
  source: InsertingSource,
  now: number,
): (story: NewStory, encoded: EncodedStory) => void {
  let insertSequence = getLatestInsertSequence(db);
  let host = { origin: '', id: 0 };
  return ({ id, item, keys, state }, encoded) => {
    // A first read's backlog is a small part of an archive, and deflating it would slow an import by an eighth.
    const deflatedSummary = source.lastSuccessAt === null ? null : deflateSummary(item.summary);
    const url = item.url ?? source.url;
    if (!host.id || !url.startsWith(host.origin))
      host = { origin: `${new URL(url).origin}/`, id: getOrCreateHostId(db, url) };
    db.run(
      `insert into stories (id, source_id, host_id, url_key, guid_key, published_at, seen_at, url, guid, image, author, title, summary, deflated_summary)
       values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, cast(? as text), ?)`,
      id,
      source.id,
      host.id,
      keys.urlKey,
      keys.guidKey,
      item.published,
      now,
      item.url,
      item.guid,
      item.image,
      item.author,
      item.title,
      deflatedSummary ? null : encoded[0],
      deflatedSummary,
    );
    db.run('insert into listings (source_id, story_id, story_state) values (?, ?, ?)', source.id, id, state);
    db.run(
      'insert into queue (story_id, state, arrival, group_id) values (?, ?, ?, null)',
      id,
      state,
      ++insertSequence,
    );
    indexNewStory(db, id, source.id, encoded);
  };
}

export function insertStory(db: Db, source: InsertingSource, story: NewStory, now: number): void {
  createStoryInserter(db, source, now)(story, encodeStory(story.item));
}

/** Overwrites a story's content. User decisions are in other tables and are unaffected. */
export function updateStory(db: Db, story: StoredStory): void {
  db.run(
    `update stories set source_id = :sourceId, host_id = coalesce(:hostId, host_id), url_key = :urlKey, guid_key = :guidKey,
     published_at = :published, url = :url, guid = :guid, image = :image, author = :author, title = :title,
     summary = iif(:deflated is null, :summary, null), deflated_summary = :deflated where id = :id`,
    {
      ...story,
      ...getStoryKeys(story.sourceId, story),
      deflated: deflateSummary(story.summary),
      hostId: story.url && getOrCreateHostId(db, story.url),
    },
  );
  indexStory(db, story.id);
  markChanged(db, 'stories');
}

export function isListedBy(db: Db, sourceId: number, storyId: number): boolean {
  return (
    db.value('select 1 from listings where source_id = ? and story_id = ?', sourceId, storyId) !== undefined
  );
}

export function filterArchived(db: Db, ids: number[]): number[] {
  const sql = `select story_id from queue where story_id in ${JSON_LIST_SQL} and +state = 'archive'`;
  return db.column<number>(sql, JSON.stringify(ids));
}

export function addListings(db: Db, sourceId: number, ids: number[]): void {
  const sql = `insert or ignore into listings (source_id, story_id, story_state)
   select ?, story_id, state from queue where story_id in ${JSON_LIST_SQL} returning story_id`;
  for (const id of withCountUpdate(db, ids, () => db.column<number>(sql, sourceId, JSON.stringify(ids))))
    indexStory(db, id);
}

/** Deletes stories and their dependent rows. */
export function deleteStories(db: Db, ids: number[]): void {
  withCountUpdate(db, ids, () => {
    unindexStories(db, ids);
    db.run('insert or ignore into spent_ids (id) select value from json_each(?)', JSON.stringify(ids));
    db.run(`delete from stories where id in ${JSON_LIST_SQL}`, JSON.stringify(ids));
  });
}

/** Maps each entry fingerprint of a source's last read to its story id, or to null if the entry was not stored. */
export type Snapshot = Map<number, number | null>;

const snapshotSchema = schema.array<[fingerprint: number, storyId: number | null]>();

export function getSnapshot(db: Db, sourceId: number): Snapshot {
  return new Map(
    decodeJson(
      db.value<string>('select entries from snapshots where source_id = ?', sourceId),
      snapshotSchema,
    ),
  );
}

export function saveSnapshot(db: Db, sourceId: number, snapshot: Snapshot): void {
  db.run(
    'replace into snapshots (source_id, entries) values (?, ?)',
    sourceId,
    JSON.stringify([...snapshot]),
  );
}
