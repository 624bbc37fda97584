import { getStoryUrlIdentity, getPageIdentity } from '../../../shared/url.ts';
import { getCanonicalIdentity } from '../../../shared/canonical-url.ts';
import { getUrlSite } from '../../../shared/site.ts';
import type { Item } from '../../../parsers/model/feed.ts';
import { hasOwnPage } from '../model/identity.ts';
import type { StoredStory } from '../model/story.ts';
import { DAY } from '../../../shared/units.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getAllEditionsKey, getEditionKeys, isLaterEdition } from './edition-tombstones.ts';
import { getErasureMatcher } from '../../../crawler/queries/exclusions.ts';
import { getFingerprintText } from './fingerprint-text.ts';
import { hashToKey, getStoryKeys, type StoryKeys } from '../../../shared/hash-keys.ts';
import { loadStoredStories, findStoriesByKeys } from './stories.ts';
import { findStoriesByFormerUrlKey, findStoryUrls, getStoryVersions } from './revisions.ts';
import { hasTakedownKey, insertTombstones } from './tombstone-keys.ts';

// A tombstone is one fingerprint (hash) of a story and has no content. An entry is looked up by all its fingerprints,
// but only those unique to a story become tombstones, because feeds reuse URLs, guids and titles.

/** Returns null if any of `parts` is null. */
const hashFingerprint = (...parts: (string | number | null)[]): number | null =>
  parts.includes(null) ? null : hashToKey(parts.join('\n'));

type Fingerprints = Record<
  | 'address'
  | 'canonicalUrl'
  | 'recordUrl'
  | 'id'
  | 'entry'
  | 'titledId'
  | 'datedId'
  | 'datedTitle'
  | 'datedAddress'
  | 'path'
  | 'titledPath'
  | 'text',
  number | null
>;

/** True for `?ref=24-01`, which `url_key` drops as a tracking parameter. */
const hasRecordNumber = (url: string): boolean => getStoryUrlIdentity(url) !== getPageIdentity(url);

function computeFingerprints(item: Item, { urlKey, guidKey }: StoryKeys): Fingerprints {
  const [title, summary] = [getFingerprintText(item.title), getFingerprintText(item.summary)];
  const site = item.url && getUrlSite(item.url);
  const identity = item.url && getCanonicalIdentity(item.url);
  const pathname = identity?.replace(/^[^/?#]*|\?[^#]*/g, '');
  // An article's own path identifies it on any host of its site, whatever the query string.
  const path = hasOwnPage({ ...item, url: item.url?.replace(/[?#].*/, '') ?? null })
    ? `${site}${pathname}`
    : null;
  return {
    address: urlKey,
    canonicalUrl: hashFingerprint(identity),
    recordUrl: item.url && hasRecordNumber(item.url) ? hashToKey(getStoryUrlIdentity(item.url)) : null,
    id: guidKey,
    entry: hashFingerprint('entry', urlKey, title ?? '', summary ?? '', item.published ?? ''),
    titledId: hashFingerprint('titled id', guidKey, title),
    datedId: hashFingerprint('dated id', guidKey, item.published),
    datedTitle: hashFingerprint('dated title', site, title, item.published),
    datedAddress: hashFingerprint('dated address', urlKey, item.published ?? title),
    path: hashFingerprint('path', path),
    titledPath: hashFingerprint('titled path', path, title),
    text: hashFingerprint('text', title, summary),
  };
}

const getFingerprints = (story: StoredStory): Fingerprints =>
  computeFingerprints(story, getStoryKeys(story.sourceId, story));

function getUrlFingerprints(url: string): Fingerprints {
  const item = { url, guid: null, title: null, summary: null, published: null, image: null, author: null };
  return computeFingerprints(item, getStoryKeys(0, item));
}

const hasQuery = (url: string | null): boolean => url !== null && getCanonicalIdentity(url).includes('?');
/** True if only the record number names the story, so that the URL without it is shared by other stories. */
const isListPageRecord = (url: string | null): boolean =>
  url !== null && hasRecordNumber(url) && getUrlFingerprints(url).path === null;
export const isHomePage = (url: string): boolean => !/[/?#]/.test(getCanonicalIdentity(url));

/** The keys in `marks` that apply to `item`. The tombstone of a column's URL does not apply to a later edition. */
function getApplicableKeys(db: Db, item: Item, fingerprints: Fingerprints): (number | null)[] {
  return Object.values(
    isLaterEdition(db, item) ? { ...fingerprints, address: null, canonicalUrl: null } : fingerprints,
  );
}

/** Returns a predicate for entries that were taken down, erased or cleaned up, and must not be stored again (P22). */
export function createTombstoneMatcher(db: Db): (item: Item, keys: StoryKeys) => boolean {
  const isErased = getErasureMatcher(db);
  const hasTombstones = db.value('select 1 from tombstones') !== undefined;
  const hasAnyKey = (keys: (number | null)[]): boolean =>
    db.value(`select 1 from tombstones where key in ${JSON_LIST_SQL}`, JSON.stringify(keys)) !== undefined;
  return (item, keys) => {
    if (item.url !== null && isErased(item.url)) return true;
    if (!hasTombstones) return false;
    const fingerprints = computeFingerprints(item, keys);
    // The first check spares most entries the edition lookup.
    return hasAnyKey(Object.values(fingerprints)) && hasAnyKey(getApplicableKeys(db, item, fingerprints));
  };
}

export function hasTombstone(db: Db, item: Item, keys: StoryKeys): boolean {
  return createTombstoneMatcher(db)(item, keys);
}

/** Identifies a story's row in every copy of the database, whatever its content. Null if it is not stored. */
function getRowKey(db: Db, id: number): number | null {
  return hashFingerprint('row', id, db.value<number>('select seen_at from stories where id = ?', id) ?? null);
}

/** Those of the stories of which a takedown covers any version. */
export function filterTakenDown(db: Db, stories: StoredStory[]): StoredStory[] {
  const versions = getStoryVersions(db, stories);
  return stories.filter(({ id }) =>
    hasTakedownKey(db, [
      getRowKey(db, id),
      ...(versions.get(id) ?? []).flatMap((version) =>
        getApplicableKeys(db, version, getFingerprints(version)),
      ),
    ]),
  );
}

/** Whether a takedown covers a story that is still stored. */
export function isTakenDown(db: Db, story: StoredStory): boolean {
  return filterTakenDown(db, [story]).length > 0;
}

/** Returns the fingerprints of `story`, with null for those that one of `others` shares. */
function getUniqueFingerprints(story: StoredStory, others: StoredStory[]): Fingerprints {
  const shared = new Set(others.flatMap((other) => Object.values(getFingerprints(other))));
  const fingerprints = Object.entries(getFingerprints(story)).map(([name, key]) => [
    name,
    shared.has(key) ? null : key,
  ]);
  return Object.fromEntries(fingerprints);
}

/** Such an id may be a position in the feed, and all its entries may have one date. */
const hasCounterId = ({ guid }: StoredStory): boolean => /^\D*\d{1,2}$/.test(guid ?? '');

/** A short counter may be reused for another story, and a guid that is a URL is only as unique as that URL. */
function hasOwnId(story: StoredStory): boolean {
  const { guid } = story;
  if (guid === null) return false;
  return /^https?:/.test(guid) && URL.canParse(guid)
    ? hasOwnPage({ ...story, url: guid })
    : /[\da-f]{5}/i.test(guid);
}

/** A feed that has given one guid to more stories than this reuses it. */
const MAX_STORIES_PER_GUID = 3;

/**
 * Whether the stories with `guidKey` can be versions of one article, which the import kept apart because URL, date
 * and text all changed. Versions arrive in separate reads; stories at one URL are editions of a column.
 */
function isGuidOfOneArticle(db: Db, guidKey: number | null): boolean {
  const sql = `select count(*) <= ${MAX_STORIES_PER_GUID} and count(distinct seen_at) = count(*)
    and count(distinct url_key) = count(*) from stories where guid_key = ?`;
  return db.value(sql, guidKey) === 1;
}

/**
 * P22. `sameTitleStories` are the stored stories with the same title. One from the same source with another date or
 * summary shows that the title recurs, like a daily forecast's; one from another source is a copy, and the tombstones
 * cover it too.
 */
export function createTakedownTombstones(
  db: Db,
  story: StoredStory,
  sameTitleStories: StoredStory[],
  includeUrl: boolean,
): void {
  const isRecurrence = ({ published, summary }: StoredStory): boolean =>
    summary !== story.summary || Math.abs((published ?? Infinity) - (story.published ?? 0)) > DAY / 2;
  const keys = getStoryKeys(story.sourceId, story);
  const others = [
    ...findStoriesByKeys(db, keys),
    ...loadStoredStories(db, findStoriesByFormerUrlKey(db, keys.urlKey)),
    ...sameTitleStories.filter(isRecurrence),
  ].filter(({ id, sourceId }) => id !== story.id && sourceId === story.sourceId);
  const fingerprints = getUniqueFingerprints(story, [...getStoryVersions(db, others).values()].flat());
  const guidKey = fingerprints.id ?? (isGuidOfOneArticle(db, keys.guidKey) && keys.guidKey);
  const ownsUrl = includeUrl && (story.url === null || !isHomePage(story.url));
  const editionKeys =
    fingerprints.address === null && fingerprints.canonicalUrl === null ? [] : getEditionKeys(story);
  const urlKeys = isListPageRecord(story.url)
    ? []
    : [
        fingerprints.address,
        fingerprints.canonicalUrl,
        hasQuery(story.url) ? fingerprints.titledPath : fingerprints.path,
        ...editionKeys,
      ];
  insertTombstones(
    db,
    [
      getRowKey(db, story.id),
      fingerprints.recordUrl,
      fingerprints.entry,
      fingerprints.titledId,
      fingerprints.datedTitle,
      fingerprints.text,
      hasOwnId(story) ? guidKey : !hasCounterId(story) && fingerprints.datedId,
      ...(ownsUrl ? urlKeys : []),
    ],
    'takedown',
  );
}

/** The keys that a takedown of `url` alone creates. */
export function getUrlKeys(url: string): (number | null)[] {
  const { address, canonicalUrl, recordUrl, path } = getUrlFingerprints(url);
  return isListPageRecord(url) ? [recordUrl] : [address, canonicalUrl, hasQuery(url) ? null : path];
}

/** The keys that an item at `url` is checked against, whatever its content. */
export function getUrlLookupKeys(url: string): (number | null)[] {
  const { address, canonicalUrl, recordUrl, path } = getUrlFingerprints(url);
  return [address, canonicalUrl, recordUrl, path];
}

/** Recognises an earlier takedown in a request that gives only a title. It is never a tombstone. */
export const getTitleKey = (title: string | null): number | null =>
  hashFingerprint('title', getFingerprintText(title));

const coversUrl = (takenDownUrl: string, url: string): boolean => {
  const lookupKeys = getUrlLookupKeys(url);
  return getUrlKeys(takenDownUrl).some((key) => key !== null && lookupKeys.includes(key));
};

/** The stories, newest first, that a takedown of `url` would cover, or whose own takedown would cover `url`. */
export function findStoriesMatchingUrl(db: Db, url: string, limit: number): number[] {
  if (isHomePage(url)) return [];
  // Escapes are skipped, as their case varies between spellings of one URL.
  const parts = getCanonicalIdentity(url)
    .replace(/^[^/?#]*/, '')
    .split(/%[\da-f]{2}|[^\w-]/i);
  const [longestPart = ''] = parts.sort((a, b) => b.length - a.length);
  const ids = new Set<number>();
  for (const row of findStoryUrls(db, getUrlSite(url), longestPart))
    if (coversUrl(url, row.url) || coversUrl(row.url, url)) ids.add(row.id);
  return [...ids].sort((a, b) => b - a).slice(0, limit);
}

/**
 * Creates tombstones for a `url` that matches no stored item. Returns false for a home page, which many stories may
 * link to.
 */
export function createUrlTombstones(db: Db, url: string): boolean {
  if (isHomePage(url)) return false;
  insertTombstones(db, [...getUrlKeys(url), !isListPageRecord(url) && getAllEditionsKey(url)], 'takedown');
  return true;
}

export function isUrlTakenDown(db: Db, url: string): boolean {
  return hasTakedownKey(db, getUrlLookupKeys(url));
}

/** Prevents a cleaned-up story from being imported again, without blocking a later story at the same URL. */
export function createCleanupTombstones(db: Db, story: StoredStory): void {
  const others = findStoriesByKeys(db, getStoryKeys(story.sourceId, story)).filter(
    ({ id }) => id !== story.id,
  );
  const fingerprints = getUniqueFingerprints(story, others);
  insertTombstones(
    db,
    [
      fingerprints.entry,
      fingerprints.datedAddress,
      hasOwnId(story) ? fingerprints.id : fingerprints.datedTitle,
    ],
    'cleanup',
  );
}
