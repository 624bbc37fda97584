import { setImmediate } from 'node:timers/promises';
import { parseUrlInput } from '../../shared/url.ts';
import { getHostSite } from '../../shared/site.ts';
import { getDayStartInstant } from '../events/model/event.ts';
import { parseScope } from '../../crawler/model/scope-input.ts';
import { getProductToken } from '../../crawler/model/identity.ts';
import type { Identity } from '../../crawler/policy.ts';
import {
  sumTraffic,
  type LedgerPage,
  type LedgerSearch,
  type Publisher,
  type RobotsView,
  type TrafficSpan,
  type RobotsTestResult,
} from './model/publisher.ts';
import { DAY, HOUR } from '../../shared/units.ts';
import { parseRobots } from '../../parsers/robots.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findEventsInScope } from '../events/queries/removal.ts';
import { getExclusionMatcher, findCoveringExclusion } from '../../crawler/queries/exclusions.ts';
import { getActiveHostPauses } from '../../crawler/queries/rate-limits.ts';
import { countSiteContent, listRobotsOrigins, searchLedger, listSiteTraffic } from './queries.ts';
import { findRobotsCopy } from '../../crawler/queries/robots.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { getSource } from '../sources/queries/sources.ts';
import type { AppContext } from '../../app-context.ts';
import { listSourceStatuses } from '../sources/status.ts';
import { listAttributedSources } from './hosted-feeds.ts';
import { groupExclusionsBySite } from './list.ts';

const IDENTITIES: Identity[] = ['bot', 'person'];
const CHART_RANGE = { hours: 48, days: 90 };
const ROBOTS_DISPLAY_LIMITS = { origins: 10, characters: 20_000 };
const LEDGER_PAGE_SIZE = 100;

export const parseSiteName = (input: string): string => getHostSite(parseScope(input).domain);

/** Sums `hours` into spans that begin at `starts`, including spans without traffic. */
function aggregateTrafficSpans(starts: number[], hours: TrafficSpan[]): TrafficSpan[] {
  const bySpan = Map.groupBy(hours, ({ from }) => starts.findLast((start) => start <= from));
  return starts.map((from) => ({ from, ...sumTraffic(bySpan.get(from) ?? []) }));
}

const listSpanStarts = (length: number, getStartTime: (offset: number) => number): number[] =>
  Array.from({ length }, (_, index) => getStartTime(length - 1 - index));

function listRobotsViews(db: Db, site: string): RobotsView[] {
  return listRobotsOrigins(db, site, ROBOTS_DISPLAY_LIMITS.origins).flatMap((origin) =>
    IDENTITIES.flatMap((identity) => {
      const copy = findRobotsCopy(db, origin, identity);
      if (!copy) return [];
      const token = getProductToken(identity, getSettings(db));
      const rules = parseRobots(copy.text ?? '');
      const { checkedAt, unreachable, crawlDelayMs } = copy;
      const text = copy.text?.slice(0, ROBOTS_DISPLAY_LIMITS.characters) ?? null;
      const allowsHome = rules.isAllowed(`${origin}/`, token);
      return {
        origin,
        identity,
        token,
        checkedAt,
        unreachable,
        crawlDelayMs,
        text,
        allowsHome,
        named: rules.hasGroup(token),
      };
    }),
  );
}

export function describePublisher(context: AppContext, site: string): Publisher {
  const { db } = context;
  const now = context.clock.now();
  const zone = getSettings(db)['desk.timeZone'];
  const noon = getDayStartInstant(now, zone) + DAY / 2;
  const hours = listSiteTraffic(db, site, now - CHART_RANGE.days * DAY);
  const sources = listAttributedSources(db).filter(
    (source) => source.site === site || source.publisher === site,
  );
  const siteScope = { domain: site, section: '' };
  return {
    site,
    sources: listSourceStatuses(
      context,
      sources.map(({ id }) => getSource(db, id)),
    ),
    held: { ...countSiteContent(db, site), events: findEventsInScope(db, siteScope).ids.length },
    exclusion: findCoveringExclusion(db, siteScope) ?? null,
    exclusions: groupExclusionsBySite(db).get(site) ?? [],
    pauses: [...getActiveHostPauses(db, now)]
      .filter(([host]) => getHostSite(host) === site)
      .map(([host, until]) => ({ host, until })),
    robots: listRobotsViews(db, site),
    hours: aggregateTrafficSpans(
      listSpanStarts(CHART_RANGE.hours, (offset) => (Math.floor(now / HOUR) - offset) * HOUR),
      hours,
    ),
    days: aggregateTrafficSpans(
      listSpanStarts(CHART_RANGE.days, (offset) => getDayStartInstant(noon - offset * DAY, zone)),
      hours,
    ),
  };
}

/**
 * Checks whether each identity may fetch a URL, without requesting it. robots.txt may be fetched as an interactive
 * request; the bot's result uses its own cached copy if there is one.
 */
export async function checkUrlAccess(
  { db, policyClient }: AppContext,
  input: string,
): Promise<RobotsTestResult[]> {
  const url = parseUrlInput(input);
  const { origin } = new URL(url);
  const isExcluded = getExclusionMatcher(db)(url) !== undefined;
  if (!isExcluded) await policyClient.loadRobots({ purpose: 'reader', url });
  const [botRobotsText, userRobotsText] = IDENTITIES.map(
    (identity) => findRobotsCopy(db, origin, identity)?.text ?? null,
  );
  return IDENTITIES.map((identity) => {
    const token = getProductToken(identity, getSettings(db));
    const text =
      (identity === 'bot' ? (botRobotsText ?? userRobotsText) : (userRobotsText ?? botRobotsText)) ?? null;
    if (isExcluded || text === null) return { identity, token, verdict: isExcluded ? 'excluded' : 'unknown' };
    return { identity, token, verdict: parseRobots(text).isAllowed(url, token) ? 'allowed' : 'barred' };
  });
}

/** Returns `length` entries, or fewer on the last page. Yields to the event loop between queries. */
export async function getLedgerPage(
  { db, signal }: AppContext,
  search: LedgerSearch,
  length = LEDGER_PAGE_SIZE,
): Promise<LedgerPage> {
  const page = searchLedger(db, search, length);
  while (page.next !== null && page.entries.length < length) {
    await setImmediate(undefined, { signal });
    const nextPage = searchLedger(db, { ...search, before: page.next }, length - page.entries.length);
    page.entries.push(...nextPage.entries);
    page.next = nextPage.next;
  }
  return page;
}
