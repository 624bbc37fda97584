import type { Item } from '../../../parsers/model/feed.ts';
import type { Source } from '../../sources/model/source.ts';
import { isRevision, isSameListing, matchStoredStories } from '../model/identity.ts';
import type { StoredStory } from '../model/story.ts';
import { DAY } from '../../../shared/units.ts';
import { isReworded } from '../../../parsers/rewording.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { adjustCounts } from '../queries/counts.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getExclusionMatcher } from '../../../crawler/queries/exclusions.ts';
import { findSource } from '../../sources/queries/sources.ts';
import {
  addListings,
  filterArchived,
  getSnapshot,
  isListedBy,
  findUsedKeys,
  saveSnapshot,
  loadStoredStories,
  findStoriesByKeys,
  createStoryIdAllocator,
  createStoryInserter,
  updateStory,
  type NewStory,
  type Snapshot,
} from '../queries/stories.ts';
import { createTombstoneMatcher } from '../queries/tombstones.ts';
import { returnToInbox } from '../queries/verdicts.ts';
import { recomputeVisibility } from '../queries/visibility.ts';
import type { FeedBatchChange } from './import-hook.ts';
import { unpackItems, type PackedItems, type PreparedItem } from './packed-items.ts';
import type { Services } from '../../../platform/services.ts';

/** On a source's first fetch, at most `count` entries newer than `maxAgeMs` go to the inbox. The rest are archived. */
const FIRST_READ_INBOX_LIMITS = { count: 3, maxAgeMs: 2 * DAY };

interface Entry extends PreparedItem {
  /** Stored stories, from any source, with the same URL key or guid key. */
  keyMatches: StoredStory[];
}

function selectNewest(items: Item[], now: number): Set<Item> {
  const recent = items.filter(
    ({ published }) => published !== null && published > now - FIRST_READ_INBOX_LIMITS.maxAgeMs,
  );
  return new Set(
    recent.sort((a, b) => (b.published ?? 0) - (a.published ?? 0)).slice(0, FIRST_READ_INBOX_LIMITS.count),
  );
}

/** The story's sort time: `published`, clamped between `lastSuccessAt` and `now`. */
function getSortTime({ published }: Item, { lastSuccessAt }: Source, now: number): number {
  return Math.min(Math.max(published ?? now, lastSuccessAt ?? 0), now);
}

/** Merges `item` into `story`; fields that `item` lacks keep their stored values. */
function applyRevision(story: StoredStory, item: Item): StoredStory {
  return {
    ...story,
    guid: item.guid,
    url: item.url ?? story.url,
    title: item.title ?? story.title,
    summary: item.summary ?? story.summary,
    image: item.image ?? story.image,
    author: item.author ?? story.author,
    published: item.published ?? story.published,
  };
}

/** A guid is meaningful only within one source, so another source's guid is dropped unless an entry repeats it. */
function dropForeignGuid(story: StoredStory, source: Source, entries: Entry[]): StoredStory {
  const isComparable = story.sourceId === source.id || entries.some(({ guid }) => guid === story.guid);
  return isComparable ? story : { ...story, guid: null };
}

/** The stored story that `entry` duplicates, preferring one with the same date. */
function findDuplicate(
  db: Db,
  source: Source,
  entry: Entry,
  candidates: StoredStory[],
): StoredStory | undefined {
  const duplicates = candidates.filter(
    (story) =>
      isSameListing(entry, story) &&
      (!isListedBy(db, source.id, story.id) || isRevision(entry, dropForeignGuid(story, source, [entry]))),
  );
  return duplicates.find(({ published }) => published === entry.published) ?? duplicates.at(-1);
}

/**
 * True if `source` may take over a story credited to another source: that source was removed, or is a feed of the same
 * site that is paused, stopped or no longer lists the story. Two active sources would overwrite each other on every
 * fetch.
 */
function canTakeOver(db: Db, source: Source, story: StoredStory): boolean {
  const creditedSource = findSource(db, story.sourceId);
  if (!creditedSource) return true;
  if (creditedSource.site !== source.site) return false;
  return (
    creditedSource.paused ||
    creditedSource.stopped ||
    !getSnapshot(db, creditedSource.id)
      .values()
      .some((id) => id === story.id)
  );
}

function matchOwnStories(
  db: Db,
  source: Source,
  entries: Entry[],
  previousSnapshot: Snapshot,
  nextSnapshot: Snapshot,
): Map<Entry, StoredStory> {
  const taken = new Set([...nextSnapshot.values()].filter((id) => id !== null));
  const droppedIds = [...previousSnapshot.values()]
    .filter((id) => id !== null)
    .filter((id) => !taken.has(id));
  const earlier = entries
    .flatMap(({ keyMatches }) => keyMatches)
    .filter(({ id }) => isListedBy(db, source.id, id));
  const toCandidate = (story: StoredStory): StoredStory => dropForeignGuid(story, source, entries);
  return matchStoredStories(entries, {
    recent: loadStoredStories(db, droppedIds).map(toCandidate),
    earlier: earlier.map(toCandidate),
    unchangedIds: taken,
  });
}

/**
 * Stores the entries of `batch` without duplicates and returns the number of new stories. Must be called inside a
 * transaction.
 */
export function storeFeedBatch(
  services: Services,
  source: Source,
  batch: { items: PackedItems; unchanged: number[] },
): number {
  const { db, clock } = services;
  const now = clock.now();
  const previousSnapshot = getSnapshot(db, source.id);
  const nextSnapshot: Snapshot = new Map(
    batch.unchanged.map((fingerprint) => [fingerprint, previousSnapshot.get(fingerprint) ?? null]),
  );
  const entries = unpackItems(batch.items).map((item): Entry => Object.assign(item, { keyMatches: [] }));
  const usedKeys = findUsedKeys(
    db,
    entries.map(({ keys }) => keys),
  );
  for (const entry of entries) {
    if (usedKeys.has(entry.keys.urlKey) || usedKeys.has(entry.keys.guidKey))
      entry.keyMatches = findStoriesByKeys(db, entry.keys);
  }
  const ownMatches = matchOwnStories(db, source, entries, previousSnapshot, nextSnapshot);
  const isFirstRead = source.lastSuccessAt === null;
  const change: FeedBatchChange = {
    source,
    isFirstRead,
    added: [],
    rewritten: [],
    listedCount: entries.length + batch.unchanged.length,
    knownCount: ownMatches.size + batch.unchanged.length,
  };
  const inboxEntries = isFirstRead ? selectNewest(entries, now) : new Set<Item>(entries);
  const createId = createStoryIdAllocator(db);
  const insert = createStoryInserter(db, source, now);
  const hasTombstone = createTombstoneMatcher(db);
  const blockedEntries: Entry[] = [];
  const sharedIds: number[] = [];
  const newlyListedIds: number[] = [];
  const seenKeys = new Set<number>();

  const storeEntry = (entry: Entry): number | null => {
    const before = ownMatches.get(entry);
    if (before) {
      const after = { ...applyRevision(before, entry), sourceId: source.id };
      if (before.sourceId !== source.id && !(isReworded(before, after) && canTakeOver(db, source, before)))
        return before.id;
      if (JSON.stringify(after) === JSON.stringify(before)) return before.id;
      updateStory(db, after);
      change.rewritten.push({ before, after });
      return before.id;
    }
    if (hasTombstone(entry, entry.keys)) {
      blockedEntries.push(entry);
      return null;
    }
    const keyMatches = seenKeys.has(entry.keys.urlKey) ? findStoriesByKeys(db, entry.keys) : entry.keyMatches;
    const duplicate = findDuplicate(db, source, entry, keyMatches);
    if (duplicate) {
      sharedIds.push(duplicate.id);
      if (!isFirstRead && !isListedBy(db, source.id, duplicate.id)) newlyListedIds.push(duplicate.id);
      return duplicate.id;
    }
    const state = inboxEntries.has(entry) ? 'inbox' : 'archive';
    const story: NewStory = {
      id: createId(getSortTime(entry, source, now)),
      item: entry,
      keys: entry.keys,
      state,
    };
    insert(story, entry.encoded);
    change.added.push(story);
    return story.id;
  };
  for (const entry of entries) {
    nextSnapshot.set(entry.fingerprint, storeEntry(entry));
    seenKeys.add(entry.keys.urlKey);
  }

  saveSnapshot(db, source.id, nextSnapshot);
  // Another source's first fetch may have archived a story that is new in this source.
  const unarchived = newlyListedIds.length > 0 ? filterArchived(db, newlyListedIds) : [];
  if (unarchived.length > 0) returnToInbox(db, unarchived);
  applyListingChange(services, { ...change, unarchived, blocked: blockedEntries }, sharedIds);
  return change.added.length + unarchived.length;
}

/** Updates counts and visibility for `change`, then runs the import hooks. */
export function applyListingChange(
  services: Services,
  change: FeedBatchChange,
  sharedIds: number[] = [],
): void {
  const { db } = services;
  const { source, added, rewritten } = change;
  adjustCounts(
    db,
    added.filter(({ state }) => state === 'inbox').map(({ id }) => id),
    1,
  );
  if (sharedIds.length > 0) addListings(db, source.id, sharedIds);
  const isExcluded = getExclusionMatcher(db);
  // The source itself may have been excluded while its request was in flight.
  const excludedStories = added.filter(
    ({ item }) => isExcluded(source.url) ?? (item.url && isExcluded(item.url)),
  );
  const urlChanges = rewritten.filter(({ before, after }) => before.url !== after.url);
  const reviewIds = [
    ...excludedStories.map(({ id }) => id),
    ...urlChanges.map(({ after }) => after.id),
    ...sharedIds,
  ];
  if (reviewIds.length > 0) recomputeVisibility(db, reviewIds);
  if (added.length > 0) markChanged(db, 'stories');
  for (const hook of services.importHooks) hook(services, change);
}
