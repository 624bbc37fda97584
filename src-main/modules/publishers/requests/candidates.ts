import { extractTargetUrl, type RequestCandidate, type ItemExports, type ItemRef } from '../model/request.ts';
import { getUrlSite } from '../../../shared/site.ts';
import { getStoryUrlIdentity } from '../../../shared/url.ts';
import type { StoredStory } from '../../stories/model/story.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { findEvents } from '../../events/queries/find.ts';
import { findEventIdsByUrl, findEventsByCanonicalUrl } from '../../events/queries/removal.ts';
import { getExclusionMatcher } from '../../../crawler/queries/exclusions.ts';
import { listExportsContainingEvents } from '../../publishing/queries/exports.ts';
import { listStoryExports } from '../../briefings/queries/export-records.ts';
import { listCarriedAlerts } from '../../notifications/queries/outbox.ts';
import { findStoryIdsByTitle } from '../../search/queries/hits.ts';
import { findStoryIdsByUrl } from '../../articles/queries/pages.ts';
import { findSource } from '../../sources/queries/sources.ts';
import { loadStoredStories } from '../../stories/queries/stories.ts';
import { findStoriesByFormerTitle } from '../../stories/queries/revisions.ts';
import { findStoriesMatchingUrl } from '../../stories/queries/tombstones.ts';
import { listAttributedSources } from '../hosted-feeds.ts';

const MAX_CANDIDATES = 20;

export function listItemExports(db: Db, type: ItemRef['type'], ids: number[]): ItemExports {
  return type === 'story'
    ? { handouts: [...listCarriedAlerts(db, ids), ...listStoryExports(db, ids)], exports: [] }
    : { handouts: [], exports: listExportsContainingEvents(db, ids) };
}

function toStoryCandidate(db: Db, { id, title, url, published, sourceId }: StoredStory): RequestCandidate {
  const source = findSource(db, sourceId);
  const isShown = source && !getExclusionMatcher(db)(url ?? source.url);
  const screen = isShown ? `/news?view=all&story=${id}` : null;
  return {
    type: 'story',
    id,
    title,
    url,
    site: url
      ? getUrlSite(url)
      : (listAttributedSources(db).find((each) => each.id === sourceId)?.publisher ?? null),
    origin: source?.title ?? '',
    at: published,
    screen,
    handovers: listItemExports(db, 'story', [id]),
  };
}

function findEventCandidates(db: Db, filter: { ids: number[] } | { title: string }): RequestCandidate[] {
  return findEvents(db, filter, MAX_CANDIDATES).map(
    ({ id, title, link, town, townId, start, repeatCount }) => ({
      type: 'event',
      id,
      title,
      url: link,
      site: link && getUrlSite(link),
      origin: town,
      repeatCount,
      at: start,
      screen: `/events/${townId}?queue=all&event=${id}`,
      handovers: listItemExports(db, 'event', [id]),
    }),
  );
}

const getStoryCandidates = (db: Db, ids: number[]): RequestCandidate[] =>
  loadStoredStories(db, ids)
    .reverse()
    .map((story) => toStoryCandidate(db, story));

export function findCandidate(db: Db, { type, id }: ItemRef): RequestCandidate | undefined {
  return (type === 'story' ? getStoryCandidates(db, [id]) : findEventCandidates(db, { ids: [id] }))[0];
}

const toCandidates = (db: Db, storyIds: number[], eventIds: number[]): RequestCandidate[] => [
  ...getStoryCandidates(db, storyIds),
  ...findEventCandidates(db, { ids: eventIds }),
];

/** The items that a takedown of `url` would cover, under any URL that they have had. */
function findCoveredItems(db: Db, url: string): RequestCandidate[] {
  return toCandidates(db, findStoriesMatchingUrl(db, url, MAX_CANDIDATES), findEventsByCanonicalUrl(db, url));
}

/** The items at exactly `url` or, if there are none, at a variant of it. */
export function findCandidatesByUrl(db: Db, url: string): RequestCandidate[] {
  const storyIds = loadStoredStories(db, findStoryIdsByUrl(db, url))
    .filter((story) => story.url && getStoryUrlIdentity(story.url) === getStoryUrlIdentity(url))
    .map(({ id }) => id);
  const exact = toCandidates(db, storyIds, findEventIdsByUrl(db, url));
  const found = exact.length > 0 ? exact : findCoveredItems(db, url);
  return found.length > 0 || !url.includes('#') ? found : findCandidatesByUrl(db, url.replace(/#.*/, ''));
}

const TITLE_SEPARATOR = /\s[-|–—·•»:]\s/;

/** `typed`, then without the site or section names that browsers add after or before a headline, longest first. */
export function listTitleVariants(input: string): string[] {
  const parts = input.trim().split(TITLE_SEPARATOR, 6);
  const shortened = parts.slice(1).flatMap((_, index) => [parts.slice(0, index + 1), parts.slice(index + 1)]);
  const longestLength = Math.max(...parts.map((part) => part.length));
  // A site's name alone would match unrelated headlines, so a variant is the first part or has the longest one.
  const variants = [...shortened, ...parts.map((part) => [part])]
    .filter((each) => each[0] === parts[0] || each.some((part) => part.length === longestLength))
    .map((each) => each.join(' - '));
  return [...new Set([input.trim(), ...variants.sort((a, b) => b.length - a.length)])];
}

function findByTitle(db: Db, input: string): RequestCandidate[] {
  for (const title of listTitleVariants(input)) {
    const storyIds = [
      ...findStoryIdsByTitle(db, title, MAX_CANDIDATES),
      ...findStoriesByFormerTitle(db, title, MAX_CANDIDATES),
    ];
    const found = [...getStoryCandidates(db, storyIds), ...findEventCandidates(db, { title })];
    if (found.length > 0) return found;
  }
  return [];
}

/** Finds the stories and events that match a pasted URL or title. */
export function findCandidates(db: Db, input: string): RequestCandidate[] {
  const url = extractTargetUrl(input);
  const matches = url === null ? [] : [...findCandidatesByUrl(db, url), ...findCoveredItems(db, url)];
  if (matches.length > 0)
    return [...new Map(matches.map((each) => [`${each.type} ${each.id}`, each])).values()];
  // The user chooses among the results, so it is safe to retry without the query, which may hold unknown tracking
  // parameters.
  if (url?.includes('?')) return findCandidatesByUrl(db, url.replace(/\?.*/, ''));
  return findByTitle(db, input);
}
