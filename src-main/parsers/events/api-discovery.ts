import { decodeText } from '../decode.ts';
import { iterateTags, parseAttributes } from '../markup.ts';
import type { AnnouncedFeed, ParserInput } from '../model/feed.ts';
import { resolveUrl } from '../resolve-url.ts';

const MAX_APIS = 4;
/** The plugin links every page to its API root or, on an archive page, to the matching list of events. */
const EVENTS_CALENDAR_ROUTE = /\/tribe\/events\/v1\/?(?:events\/?)?$/;
const EVENTS_CALENDAR_MAX_PAGE_SIZE = '50';
const OPEN_AGENDA_JSON = /^\/(?:agendas\/\d+\/events(?:\.v2)?\.json|v2\/agendas\/\d+\/events)$/;
/** An agenda or its embed, but not one of its events. */
const OPEN_AGENDA_PAGE = /^(?:\/[a-z]{2})?(?:\/embed)?(\/agendas\/\d+)(?:\/embeds\/\d+\/events)?\/?$/;
const OPEN_AGENDA_QUERY = 'detailed=1&includeLabels=1&relative[]=current&relative[]=upcoming&size=50';

function toEventsCalendarUrl(url: URL): string | undefined {
  const toListRoute = (route: string): string =>
    route.replace(EVENTS_CALENDAR_ROUTE, '/tribe/events/v1/events');
  // Without permalinks, WordPress takes the route as a parameter.
  const routeParameter = url.searchParams.get('rest_route');
  if (!EVENTS_CALENDAR_ROUTE.test(routeParameter ?? url.pathname)) return undefined;
  if (routeParameter) url.searchParams.set('rest_route', toListRoute(routeParameter));
  else url.pathname = toListRoute(url.pathname);
  url.searchParams.set('per_page', EVENTS_CALENDAR_MAX_PAGE_SIZE);
  return url.href;
}

function toOpenAgendaUrl(url: URL): string | undefined {
  if (OPEN_AGENDA_JSON.test(url.pathname)) return url.href;
  const agendaPath = url.hostname === 'openagenda.com' && OPEN_AGENDA_PAGE.exec(url.pathname)?.[1];
  return agendaPath ? `https://openagenda.com${agendaPath}/events.v2.json?${OPEN_AGENDA_QUERY}` : undefined;
}

/** Returns the event APIs that a page links to or embeds, or none if there are more than `MAX_APIS`. */
export function discoverEventApis(input: ParserInput): AnnouncedFeed[] {
  const titleByUrl = new Map<string, string>();
  for (const tag of iterateTags(decodeText(input, 'html'))) {
    if (!/^(?:a|link|iframe)$/i.test(tag.name) || !/tribe|agendas/.test(tag.attributes)) continue;
    const attributes = parseAttributes(tag);
    const link = resolveUrl(attributes.get('href') ?? attributes.get('src'), input.url);
    if (!link) continue;
    const eventsCalendarUrl = toEventsCalendarUrl(new URL(link));
    const url = eventsCalendarUrl ?? toOpenAgendaUrl(new URL(link));
    if (url) titleByUrl.set(url, eventsCalendarUrl ? 'The Events Calendar' : 'OpenAgenda');
  }
  return titleByUrl.size > MAX_APIS ? [] : [...titleByUrl].map(([url, title]) => ({ url, title }));
}
