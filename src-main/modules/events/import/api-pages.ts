import { getPolicy } from '../../../crawler/queries/policy.ts';
import type { EventParseResult } from '../../../parsers/model/events.ts';
import type { ParserInput } from '../../../parsers/model/feed.ts';
import { toParserInput, type Services } from '../../../platform/services.ts';
import { ProblemError, type Problem } from '../../../shared/problem.ts';

type PageParser = (input: ParserInput) => Promise<EventParseResult>;

/** Returns undefined if the request was refused or failed, or if the response is not a page of an event API. */
async function fetchApiPage(
  services: Services,
  sourceId: number,
  url: string,
  parsePage: PageParser,
): Promise<EventParseResult | undefined> {
  const result = await services.policyClient.request({ purpose: 'event-api-page', url, sourceId });
  if (result.type !== 'response') return undefined;
  try {
    const page = await parsePage(toParserInput(services, result));
    return page.paging && page;
  } catch (error) {
    services.signal.throwIfAborted();
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}

function mergePages(pages: [EventParseResult, ...EventParseResult[]], problem?: Problem): EventParseResult {
  const [first] = pages;
  // If the list changes between two requests, an event may appear on both pages or on neither.
  const listedEvents = pages.flatMap((page) => page.events);
  const events = [...new Map(listedEvents.map((event) => [event.uid ?? event, event])).values()];
  const hasShifted =
    events.length < listedEvents.length ||
    pages.some((page) => page.events.length > 0 && page.paging?.totalCount !== first.paging?.totalCount);
  return {
    ...first,
    events,
    skipped: pages.flatMap((page) => page.skipped),
    past: pages.reduce((sum, page) => sum + page.past, 0),
    warning: problem ?? pages.find((page) => page.warning)?.warning,
    isPartial: problem !== undefined || hasShifted,
  };
}

/** Fetches the further pages that an event API names, at most `maxApiPages` (P3), and merges them into `firstPage`. */
export async function addApiPages(
  services: Services,
  sourceId: number,
  firstPage: EventParseResult,
  parsePage: PageParser,
): Promise<EventParseResult> {
  let url = firstPage.paging?.nextUrl;
  if (!url) return firstPage;
  const { maxApiPages } = getPolicy(services.db);
  const pages: Parameters<typeof mergePages>[0] = [firstPage];
  const requestedUrls = new Set<string>();
  while (url) {
    if (pages.length > maxApiPages)
      return mergePages(pages, { code: 'eventsPageLimit', params: { pages: pages.length } });
    const page: EventParseResult | undefined = requestedUrls.has(url)
      ? undefined
      : await fetchApiPage(services, sourceId, url, parsePage);
    if (!page) return mergePages(pages, { code: 'eventsPageFailed', params: { page: pages.length + 1 } });
    requestedUrls.add(url);
    pages.push(page);
    url = page.paging?.nextUrl;
  }
  return mergePages(pages);
}
