import { getHostname } from '../../../shared/url.ts';
import {
  listDomainSuffixes,
  isInSection,
  createScopeMatcher,
  type Scope,
} from '../../../crawler/model/exclusion.ts';
import { deduplicateIds, subtractIds } from '../../../shared/ids.ts';
import { hideStories, QUEUE_ROWS_SQL, withCountUpdate } from './counts.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { getExclusionMatcher, listExclusions } from '../../../crawler/queries/exclusions.ts';
import { RETENTION_EXEMPT_SQL } from './retention-exempt.ts';

export function listStoryIdsBySources(db: Db, sourceIds: number[]): number[] {
  return db.column<number>(
    `select story_id from listings where source_id in ${JSON_LIST_SQL}`,
    JSON.stringify(sourceIds),
  );
}

/** Each matching URL must contain `requiredSubstring`, which avoids parsing the other URLs. */
function filterSourceIdsByUrl(db: Db, matches: (url: string) => unknown, requiredSubstring = ''): number[] {
  const sources = db.all<{ id: number; url: string }>(
    'select id, url from sources where instr(url, ?)',
    requiredSubstring,
  );
  return sources.filter(({ url }) => matches(url)).map(({ id }) => id);
}

/** Includes removed sources. */
export function listSourceIdsInScope(db: Db, scope: Scope): number[] {
  return filterSourceIdsByUrl(db, createScopeMatcher([scope]), scope.domain);
}

/** Returns the stories whose own URL is in the scope. */
function findStoryIdsByUrlScope(db: Db, { domain, section }: Scope): number[] {
  const onDomain = `from stories where host_id in
    (select id from hosts where name = :domain or substr(name, -length(:domain) - 1) = '.' || :domain)`;
  if (section === '') return db.column<number>(`select id ${onDomain}`, { domain });
  // Unless it has percent-escapes, a URL in the section contains the section's last segment.
  const mayMatch = "(instr(lower(url), :segment) or instr(url, '%'))";
  const segment = section.slice(section.lastIndexOf('/'));
  return db
    .all<{ id: number; url: string }>(`select id, url ${onDomain} and ${mayMatch}`, { domain, segment })
    .filter(({ url }) => isInSection(new URL(url).pathname, section))
    .map(({ id }) => id);
}

/** Stories whose page was read through a redirect into a scope. */
function findStoriesRedirectedTo(db: Db, scope: Scope): number[] {
  const isInScope = createScopeMatcher([scope]);
  return db
    .all<{ id: number; url: string }>(
      'select story_id as id, url from page_redirects where instr(url, ?)',
      scope.domain,
    )
    .filter(({ url }) => isInScope(url))
    .map(({ id }) => id);
}

/**
 * Returns those of `ids` that no active source lists: each of their sources is excluded, or is removed while the story
 * is not retention-exempt.
 */
function filterUnlistedStories(db: Db, ids: number[], alsoExcluded: number[] = []): number[] {
  if (ids.length === 0) return [];
  const excluded = [...filterSourceIdsByUrl(db, getExclusionMatcher(db)), ...alsoExcluded];
  return db.column<number>(
    `select story_id from ${QUEUE_ROWS_SQL} where not exists (
       select 1 from listings cross join sources on sources.id = source_id
       where listings.story_id = queue.story_id and +source_id not in ${JSON_LIST_SQL} and (removed_at is null or ${RETENTION_EXEMPT_SQL}))`,
    JSON.stringify(ids),
    JSON.stringify(excluded),
  );
}

/** Above this many stories, scanning the hosts is faster than reading each story's URL. */
const HOST_SCAN_THRESHOLD = 1000;

/** Returns those of `ids` whose URL or redirect target is excluded. */
function filterByExcludedUrl(db: Db, ids: number[]): number[] {
  const isExcluded = getExclusionMatcher(db);
  const candidateIds = ids.length > HOST_SCAN_THRESHOLD ? filterByExcludedDomain(db, ids) : ids;
  return db
    .all<{ id: number; url: string }>(
      `select id, url from stories where id in ${JSON_LIST_SQL} and url is not null
       union all select story_id, url from page_redirects where story_id in ${JSON_LIST_SQL}`,
      JSON.stringify(candidateIds),
      JSON.stringify(ids),
    )
    .filter(({ url }) => isExcluded(url))
    .map(({ id }) => id);
}

function filterByExcludedDomain(db: Db, ids: number[]): number[] {
  const domains = new Set(listExclusions(db).map(({ domain }) => domain));
  const hosts = db
    .all<{ id: number; name: string }>('select id, name from hosts')
    .filter(({ name }) => listDomainSuffixes(name).some((domain) => domains.has(domain)));
  const sql = `select id from stories where host_id in ${JSON_LIST_SQL}`;
  const matchingIds = new Set(db.column<number>(sql, JSON.stringify(hosts.map(({ id }) => id))));
  return ids.filter((id) => matchingIds.has(id));
}

/** Recomputes the visibility of `ids` after an exclusion was lifted or a source was removed or added. */
export function recomputeVisibility(db: Db, ids: number[]): void {
  const toHide = deduplicateIds(filterUnlistedStories(db, ids).concat(filterByExcludedUrl(db, ids)));
  hideStories(db, toHide);
  const toShow = subtractIds(ids, toHide);
  withCountUpdate(db, toShow, () =>
    db.run(`delete from hidden where story_id in ${JSON_LIST_SQL}`, JSON.stringify(toShow)),
  );
}

/** Returns the stories whose URL is in `scope`, and the other stories that sources in `scope` have listed. */
function findAffectedStories(db: Db, scope: Scope): { urlMatches: number[]; listed: number[] } {
  const urlMatches = deduplicateIds(
    findStoryIdsByUrlScope(db, scope).concat(findStoriesRedirectedTo(db, scope)),
  );
  return {
    urlMatches,
    listed: subtractIds(listStoryIdsBySources(db, listSourceIdsInScope(db, scope)), urlMatches),
  };
}

/** Returns the stories whose URL is in `scope`, and those that only sources in `scope` list. */
export function listStoryIdsInScope(db: Db, scope: Scope): number[] {
  const { urlMatches, listed } = findAffectedStories(db, scope);
  return urlMatches.concat(filterUnlistedStories(db, listed, listSourceIdsInScope(db, scope)));
}

/** Hides a newly excluded publisher's stories from every list, whichever source listed them (P21). */
export function hideStoriesInScope(db: Db, scope: Scope): void {
  hideStories(db, listStoryIdsInScope(db, scope));
}

/**
 * Returns every domain under which the database has a source, a story or an event. Excluding any other domain hides
 * nothing.
 */
export function getUsedDomains(db: Db): Set<string> {
  const urls = db.column<string>(
    `select url from sources union select site_url from sources where site_url is not null
     union select public_page from agenda_sources where public_page is not null union select url from page_redirects`,
  );
  const eventHosts = db
    .column<string>('select distinct hosts from events')
    .flatMap((hosts) => hosts.split(' '));
  const hosts = [...urls, ...eventHosts.map((host) => `http://${host}`)].flatMap((urlText) => {
    const url = URL.parse(urlText);
    return url ? getHostname(url) : [];
  });
  return new Set([...hosts, ...db.column<string>('select name from hosts')].flatMap(listDomainSuffixes));
}

export function showStoriesInScope(db: Db, scope: Scope): void {
  const { urlMatches, listed } = findAffectedStories(db, scope);
  recomputeVisibility(db, [...urlMatches, ...listed]);
}
