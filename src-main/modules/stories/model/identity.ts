import { getPageIdentity, getRecordNumber, getStoryUrlIdentity } from '../../../shared/url.ts';
import { extractDateWords } from '../../../shared/date-words.ts';
import type { Item } from '../../../parsers/model/feed.ts';
import type { StoredStory } from './story.ts';
import { HOUR } from '../../../shared/units.ts';

/**
 * This module matches feed entries to stored stories. Guids, URLs, titles and dates can each change, and each can be
 * shared by different stories, so no single field decides. An ambiguous entry is a new story: a duplicate costs one
 * verdict, while a wrong match hides news.
 */

const toWordSet = (text: string): Set<string> =>
  new Set(
    text
      .slice(0, 1000)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );

/** True if the texts share more than 60% of the words of the longer one. */
function isSimilarText(one: string | null, other: string | null): boolean {
  if (one === null || other === null) return false;
  if (one === other) return true;
  const [words, others] = [toWordSet(one), toWordSet(other)];
  return words.intersection(others).size > 0.6 * Math.max(words.size, others.size);
}

const areKnownAndEqual = <Value>(one: Value | null, other: Value | null): boolean =>
  one !== null && one === other;
const areCompatible = <Value>(one: Value | null, other: Value | null): boolean =>
  one === null || other === null || one === other;

const areConflicting = <Value>(one: Value | null, other: Value | null): boolean => !areCompatible(one, other);

const getItemUrlIdentity = (item: Item): string | null => item.url && getStoryUrlIdentity(item.url);
const getItemPath = (item: Item): string | null =>
  item.url && getPageIdentity(item.url).replace(/^[^/?#]*/, '');

/**
 * True if the path has a long number or a multi-word slug, as an article URL does and a section or home page URL does
 * not.
 */
export const hasOwnPage = (item: Item): boolean =>
  /\d{5}|(?:[^\W_]+[-_]){3}/.test(getItemPath(item)?.slice(0, 500) ?? '');

/** True if the URL has a database id: `/story-48151.html`, `/news/17` or `/?p=17`, but not `/covid-19` or `/2026`. */
const hasArticleId = (item: Item): boolean =>
  getRecordNumber(item.url) !== null || /\d{5}|[/=](?!20\d\d$)\d+(?:\.\w+)?$/.test(getItemPath(item) ?? '');

const sharesContent = (item: Item, story: Item): boolean =>
  isSimilarText(item.title, story.title) || isSimilarText(item.summary, story.summary);

/** A recurring headline ("Police report") on another day, with other text, is another story. */
const isRecurringHeadline = (item: Item, story: Item): boolean =>
  !areCompatible(item.published, story.published) &&
  item.summary !== null &&
  story.summary !== null &&
  !isSimilarText(item.summary, story.summary);

/** Entries dated at least this far apart can be two editions of a daily column. */
export const MIN_EDITION_INTERVAL_MS = 12 * HOUR;
const MIN_SPECIFIC_SUMMARY_WORDS = 10;

const areDaysApart = (item: Item, story: Item): boolean =>
  item.published !== null &&
  story.published !== null &&
  Math.abs(item.published - story.published) >= MIN_EDITION_INTERVAL_MS;

/** True if each title has a token, as returned by `extractTokens`, that the other title lacks. */
function doTitlesConflict(item: Item, story: Item, extractTokens: (title: string) => Set<string>): boolean {
  if (areCompatible(item.title, story.title)) return false;
  const [tokens, otherTokens] = [extractTokens(item.title ?? ''), extractTokens(story.title ?? '')];
  return !tokens.isSubsetOf(otherTokens) && !otherTokens.isSubsetOf(tokens);
}

const extractNumbers = (title: string): Set<string> => new Set(title.match(/\d+/g));

/** Similar titles, except for one template with different numbers ("Application 24/01", "Application 24/02"). */
const hasEditedTitle = (item: Item, story: Item): boolean =>
  isSimilarText(item.title, story.title) && !doTitlesConflict(item, story, extractNumbers);

const getSlugWords = (item: Item): Set<string> => toWordSet(getItemPath(item)?.split('/').at(-1) ?? '');

/**
 * True if the summary is unchanged and is not boilerplate: it has two words that only one of the titles has, or
 * one such word that is in the slug too.
 */
function hasSameSpecificSummary(item: Item, story: Item): boolean {
  if (!areKnownAndEqual(item.summary, story.summary)) return false;
  const summaryWords = toWordSet(item.summary ?? '');
  const changedWords = toWordSet(item.title ?? '').symmetricDifference(toWordSet(story.title ?? ''));
  const subjectWords = [...changedWords].filter((word) => word.length > 4 && summaryWords.has(word));
  return (
    summaryWords.size >= MIN_SPECIFIC_SUMMARY_WORDS &&
    (subjectWords.length > 1 || subjectWords.some((word) => getSlugWords(story).has(word)))
  );
}

/** True if the last path segment has a word of the title, as a slug does and a section's URL does not. */
function hasTitleInSlug(story: Item): boolean {
  const titleWords = toWordSet(story.title ?? '');
  const slugWords = [...getSlugWords(story)].filter(({ length }) => length > 3);
  return slugWords.filter((word) => titleWords.has(word)).length * 2 > slugWords.length;
}

const hasArticleSlug = (story: Item): boolean => hasOwnPage(story) && hasTitleInSlug(story);

/** True if the URL may be a recurring column's, as it has no slug or database id that names this one article. */
export const mayHaveColumnUrl = (story: Item): boolean =>
  !hasOwnPage(story) && !hasArticleId(story) && !hasTitleInSlug(story);

/** A guid of one or two digits may be the entry's index in the feed. */
const mayBeFeedIndex = (guid: string | null): boolean => /^\d\d?$/.test(guid ?? '');

/** True if the titles name different dates, and the entries are dated on different days. */
const isOtherDatedEdition = (item: Item, story: Item): boolean =>
  areDaysApart(item, story) && doTitlesConflict(item, story, extractDateWords);

/** `isRevision` for an entry whose guid differs from the story's. Only the content can show that it is the same. */
function isRevisionUnderNewGuid(item: Item, story: Item): boolean {
  // A column's fixed page has a database id too (`/index.php?id=123`).
  const isNextEdition =
    isOtherDatedEdition(item, story) || (areDaysApart(item, story) && isRecurringHeadline(item, story));
  if (hasArticleId(item) && sharesContent(item, story) && !isNextEdition) return true;
  if (!areKnownAndEqual(item.published, story.published) && doTitlesConflict(item, story, extractDateWords))
    return false;
  if (item.title === story.title && areCompatible(item.summary, story.summary))
    return !areDaysApart(item, story) || (item.summary !== null && hasOwnPage(item));
  if (hasSameSpecificSummary(item, story)) return true;
  if (!areKnownAndEqual(item.published, story.published)) return false;
  return hasArticleSlug(story)
    ? sharesContent(item, story)
    : item.title === story.title && isSimilarText(item.summary, story.summary);
}

/** `isRevision` for an entry that is dated at least `MIN_EDITION_INTERVAL_MS` from the story. */
function isRevisionOnAnotherDay(item: Item, story: Item): boolean {
  if (doTitlesConflict(item, story, extractDateWords)) return false;
  if (item.summary === null || story.summary === null)
    return hasArticleSlug(story) && hasEditedTitle(item, story);
  if (hasArticleSlug(story)) return isSimilarText(item.summary, story.summary);
  return (
    (item.summary === story.summary && item.title === story.title) || hasSameSpecificSummary(item, story)
  );
}

/** Whether an entry is a version of `story`, which the same source listed at the same URL. */
export function isRevision(item: Item, story: Item): boolean {
  if (areConflicting(item.guid, story.guid)) return isRevisionUnderNewGuid(item, story);
  const guid = item.guid === story.guid ? item.guid : null;
  if (guid !== null && item.title === story.title && item.summary === story.summary) return true;
  // A guid that is a URL is judged as one: it often just repeats the link.
  const isUrlGuid = guid !== null && guid.startsWith('http') && URL.canParse(guid);
  const isOpaqueGuid = guid !== null && !isUrlGuid && !mayBeFeedIndex(guid);
  if (isOpaqueGuid && /\d/.test(guid)) return true;
  if (hasArticleId(item) || (isUrlGuid && hasArticleId({ ...item, url: guid })))
    return !isOtherDatedEdition(item, story);
  // An entry of a plain sitemap has no text to compare.
  if ([item, story].some(({ title, summary }) => title === null && summary === null)) return true;
  if (areDaysApart(item, story)) return isRevisionOnAnotherDay(item, story);
  if (isOpaqueGuid || hasArticleSlug(story))
    return areCompatible(item.published, story.published) || sharesContent(item, story);

  // The URL may be a section's or a column's.
  if (doTitlesConflict(item, story, extractDateWords) || doTitlesConflict(item, story, extractNumbers))
    return hasSameSpecificSummary(item, story);
  if (areKnownAndEqual(item.published, story.published) && hasTitleInSlug(story)) return true;
  if (areConflicting(item.summary, story.summary)) return isSimilarText(item.summary, story.summary);
  return (
    areCompatible(item.title, story.title) ||
    isSimilarText(item.title, story.title) ||
    (areKnownAndEqual(item.summary, story.summary) && !doTitlesConflict(item, story, toWordSet)) ||
    hasSameSpecificSummary(item, story)
  );
}

/**
 * For match rules that ignore the URL: entries with one URL must also pass `isRevision`, and record numbers must agree.
 */
const isUrlCompatible = (item: Item, story: Item): boolean =>
  areKnownAndEqual(getItemUrlIdentity(item), getItemUrlIdentity(story))
    ? isRevision(item, story)
    : areKnownAndEqual(item.guid, story.guid) ||
      areCompatible(getRecordNumber(item.url), getRecordNumber(story.url));

interface MatchRule {
  /** An entry and a story are paired only if their key is unique on both sides. */
  getKey(item: Item): string | null;
  isMatch(item: Item, story: Item): boolean;
  /** Whether the rule also matches stories that left the feed and returned, not only those of the last read. */
  includesEarlierStories: boolean;
}

const joinKeyParts = (...parts: (string | number | null)[]): string | null =>
  parts.includes(null) ? null : parts.join('\n');

/** Strongest first. */
const MATCH_RULES: MatchRule[] = [
  {
    getKey: (item) => JSON.stringify([getItemUrlIdentity(item), item.title, item.published, item.summary]),
    isMatch: () => true,
    includesEarlierStories: true,
  },
  {
    getKey: (item) => joinKeyParts(item.guid, getItemUrlIdentity(item)),
    isMatch: isRevision,
    includesEarlierStories: true,
  },
  { getKey: getItemUrlIdentity, isMatch: isRevision, includesEarlierStories: true },
  // Where several stories share a URL, the date selects the edition.
  {
    getKey: (item) => joinKeyParts(getItemUrlIdentity(item), item.published),
    isMatch: isRevision,
    includesEarlierStories: false,
  },
  {
    getKey: (item) => item.guid,
    isMatch: (item, story) =>
      isUrlCompatible(item, story) &&
      ((!isRecurringHeadline(item, story) && sharesContent(item, story)) ||
        (!mayBeFeedIndex(item.guid) &&
          (item.url === null || areKnownAndEqual(item.published, story.published))) ||
        (hasOwnPage(item) && isSimilarText(getItemPath(item), getItemPath(story))) ||
        (/[\da-f]{5}/i.test(item.guid ?? '') && !isRecurringHeadline(item, story))),
    includesEarlierStories: true,
  },
  {
    getKey: (item) => joinKeyParts(item.title, item.published),
    isMatch: (item, story) =>
      isUrlCompatible(item, story) &&
      (areCompatible(item.summary, story.summary) ||
        (isSimilarText(item.summary, story.summary) && areCompatible(getItemPath(item), getItemPath(story)))),
    includesEarlierStories: false,
  },
  {
    getKey: (item) => joinKeyParts(item.summary, item.published),
    isMatch: (item, story) => isUrlCompatible(item, story) && hasEditedTitle(item, story),
    includesEarlierStories: false,
  },
  {
    getKey: (item) => joinKeyParts(item.title, item.summary),
    isMatch: (item, story) =>
      isUrlCompatible(item, story) &&
      (areCompatible(getItemUrlIdentity(item), getItemUrlIdentity(story)) ||
        areCompatible(item.published, story.published)),
    includesEarlierStories: false,
  },
];

export interface MatchCandidates {
  /** Stories of the last read that are now missing or changed. */
  recent: StoredStory[];
  /** The source's earlier stories that share a URL or guid with an entry. */
  earlier: StoredStory[];
  /** Ids of stories that the feed still lists unchanged; no other entry can match them. */
  unchangedIds: ReadonlySet<number>;
}

/** Maps each matching entry of `items` to its stored story. No story is matched twice. */
export function matchStoredStories<Entry extends Item>(
  items: Entry[],
  { recent, earlier, unchangedIds }: MatchCandidates,
): Map<Entry, StoredStory> {
  const matches = new Map<Entry, StoredStory>();
  const matchedIds = new Set(unchangedIds);
  const all = [...new Map([...earlier, ...recent].map((story) => [story.id, story])).values()];
  if (all.length === 0) return matches;
  for (const rule of MATCH_RULES) {
    const getKey = (item: Item): string | null => rule.getKey(item);
    const stories = Map.groupBy(rule.includesEarlierStories ? all : recent, getKey);
    for (const [key, [item, ...otherItems]] of Map.groupBy(items, getKey)) {
      const [story, ...others] = stories.get(key) ?? [];
      if (key === null || !item || !story || otherItems.length + others.length > 0) continue;
      if (matches.has(item) || matchedIds.has(story.id) || !rule.isMatch(item, story)) continue;
      matches.set(item, story);
      matchedIds.add(story.id);
    }
  }
  return matches;
}

/** True if `item` and `other`, from another source or entry, are the same story at the same URL. */
export function isSameListing(item: Item, other: Item): boolean {
  if (getItemUrlIdentity(item) !== getItemUrlIdentity(other)) return false;
  if (item.url === null)
    return item.title === other.title && item.published === other.published && item.summary === other.summary;
  if (item.title === null || other.title === null) {
    // Any story may link to a home page, so for that URL a missing title or summary is not a match.
    if (getItemPath(item) === '' && item.title !== other.title)
      return areKnownAndEqual(item.summary, other.summary);
    return hasOwnPage(item) || areCompatible(item.summary, other.summary);
  }
  if (item.title === other.title) {
    const isOtherEdition =
      areDaysApart(item, other) && isRecurringHeadline(item, other) && !hasArticleId(item);
    return (hasOwnPage(item) && !isOtherEdition) || areCompatible(item.published, other.published);
  }
  return (
    hasOwnPage(item) &&
    areKnownAndEqual(item.guid, other.guid) &&
    areCompatible(item.published, other.published) &&
    sharesContent(item, other)
  );
}
