import type { AgendaOptions } from '../model/agenda-source.ts';
import type { EventParseResult } from '../../../parsers/model/events.ts';
import { getDayStartInstant, getEventEnd, type EventsPreview } from '../model/event.ts';
import { assertSelectorsMatched } from '../../../parsers/layout/selector-engine.ts';
import type { InspectedEvent } from '../../../parsers/model/inspection.ts';
import type { AnnouncedFeed, InputKind, ParserInput } from '../../../parsers/model/feed.ts';
import type { Preview, PreviewRequest, Source } from '../../sources/model/source.ts';
import { REGION_ID, type Town } from '../model/town.ts';
import { composeEventStage } from '../vetting/rules/compose.ts';
import { pickWhen } from '../vetting/rules/listing.ts';
import type { Listing, TownContext } from '../vetting/rules/record.ts';
import { createVenueMatcher } from '../vetting/rules/venues.ts';
import { isFromLayout, listEventWarnings } from '../vetting/rules/warnings.ts';
import { loadTownContext } from '../queries/context.ts';
import { listUpcomingListings } from '../queries/listings.ts';
import { hasEventTombstone } from '../queries/tombstones.ts';
import { findTownSource, listVenues, listSkippedEvents } from '../towns/queries.ts';
import type { Services } from '../../../platform/services.ts';
import { skipUntitledEvents, MAX_SKIPPED } from './untitled-events.ts';
import { describeNewTown, DEFAULT_AGENDA_SETTINGS, resolveTown } from '../towns/source-settings.ts';

const MAX_PREVIEW_EVENTS = 200;

function toPreviewEvents(
  listings: Listing[],
  sourceId: number,
  context: TownContext,
  todayStart: number,
): EventsPreview['events'] {
  return listings.flatMap((listing) => {
    const member = { id: 0, sourceId, listing, missingSince: null, decision: {} };
    const event = composeEventStage(
      { id: 0, townId: context.town.id, version: 0, members: [member] },
      context,
      'current',
    );
    const nextDate = event?.dates.find((date) => getEventEnd(date) > todayStart);
    if (!event || !nextDate) return [];
    const warnings = listEventWarnings(event, context.town.timeZone);
    return {
      ...event.details,
      when: pickWhen(nextDate),
      status: nextDate.status,
      dateCount: event.dates.length,
      warnings,
      fromLayout: isFromLayout(event),
    };
  });
}

/** The town and the source as they would be after the source is created. */
function createPreviewContext(
  { db }: Services,
  format: 'calendar' | 'page',
  options: AgendaOptions = {},
): TownContext {
  // `timeZone` with an empty `town` describes a new town whose name is not entered yet, so no existing town is looked
  // up.
  const isUnnamedTown = !options.region && options.timeZone !== undefined && options.town?.trim() === '';
  const town: Town = {
    id: 0,
    slug: '',
    ...(isUnnamedTown ? describeNewTown(db, options) : resolveTown(db, options)),
  };
  const { publicPage, defaultVenue, defaultCategory, localTimes } = {
    ...DEFAULT_AGENDA_SETTINGS,
    ...options,
  };
  const settings = {
    publicPage,
    defaultVenue: defaultVenue || null,
    defaultCategory: defaultCategory || null,
    localTimes,
  };
  const source = {
    ...settings,
    id: 0,
    townId: town.id,
    name: '',
    link: null,
    isFallbackLink: format === 'calendar' && !publicPage,
  };
  return {
    ...loadTownContext(db, REGION_ID),
    town,
    sources: new Map([[0, source]]),
    findVenue: createVenueMatcher(town, listVenues(db, town.id)),
  };
}

/** Returns a predicate that is true if an inspected event's page is not excluded and the event was not taken down. */
export function createEventVisibilityFilter(
  services: Services,
): (event: Pick<InspectedEvent, 'title' | 'start' | 'allDay' | 'location' | 'url'>) => boolean {
  const context = createPreviewContext(services, 'page');
  return ({ title, start, allDay, location, url }) => {
    // 12:00 UTC falls on the all-day event's date in the app's time zone too.
    const instant = Date.parse(allDay ? `${start}T12:00:00Z` : start);
    const listing = {
      details: { title: title ?? '', location, url },
      dates: [{ start: instant }],
      series: false,
    };
    return (
      !(url && context.isExcluded(url)) &&
      !hasEventTombstone(services.db, { listing, sourceId: null, uid: null }, context)
    );
  };
}

function isLayoutOnly({ events }: EventParseResult): boolean {
  return events.length > 0 && events.every(({ layout }) => layout);
}

async function hasLinkedCalendarOrApi({ workers }: Services, page: ParserInput): Promise<boolean> {
  return (
    (await workers.run('discoverCalendars', page)).length > 0 ||
    (await workers.run('discoverEventApis', page)).length > 0
  );
}

/** Offers a programme page as an alternative to the calendar or API that it links to, which is more reliable. */
async function discoverProgramme(services: Services, page: ParserInput): Promise<AnnouncedFeed[]> {
  if (!page.url || !(await hasLinkedCalendarOrApi(services, page))) return [];
  const now = services.clock.now();
  const parsed = await services.workers.run('parseEvents', page, 'page', { country: null, from: now, now });
  return isLayoutOnly(parsed) ? [{ url: page.url, title: parsed.title }] : [];
}

/** Offers the event APIs that a page links to, ahead of its layout, or a feed itself if it has event dates. */
export async function discoverAgendas(
  services: Services,
  input: ParserInput,
  format: InputKind,
): Promise<AnnouncedFeed[]> {
  const { workers } = services;
  if (format === 'feed')
    return input.url && (await workers.run('hasEventDates', input)) ? [{ url: input.url, title: null }] : [];
  return [...(await workers.run('discoverEventApis', input)), ...(await discoverProgramme(services, input))];
}

/** The first events that a URL would import, and the entries that would be skipped. Stores nothing. */
export async function previewEvents(
  services: Services,
  format: 'calendar' | 'page',
  input: ParserInput,
  request: PreviewRequest,
): Promise<Partial<Preview> | undefined> {
  const context = createPreviewContext(services, format, request.agenda);
  const { timeZone, country } = context.town;
  const todayStart = getDayStartInstant(services.clock.now(), timeZone);
  const parsed: EventParseResult = skipUntitledEvents(
    await services.workers.run('parseEvents', { ...input, timeZone }, format, {
      country,
      from: todayStart,
      now: todayStart,
      isKnownProgramme: request.kind !== undefined,
      selectors: request.selectors ?? undefined,
    }),
  );
  assertSelectorsMatched(parsed.layout?.unmatchedSelector);
  const { title, skipped, past: pastCount, cutOff } = parsed;
  const isEmpty = parsed.events.length + skipped.length + pastCount === 0;
  if (format === 'page' && !parsed.paging && isEmpty && !request.kind) return undefined;
  if (!request.kind && isLayoutOnly(parsed) && (await hasLinkedCalendarOrApi(services, input)))
    return { kind: null };
  const upcomingListings = parsed.events
    .sort((a, b) => (a.dates[0]?.start ?? 0) - (b.dates[0]?.start ?? 0))
    .slice(0, MAX_PREVIEW_EVENTS)
    .filter((listing) => !hasEventTombstone(services.db, { listing, sourceId: null, uid: null }, context));
  const events = toPreviewEvents(upcomingListings, 0, context, todayStart);
  // A preview follows redirects and the bot does not (P20), so the source must be created with the final URL.
  return {
    ...(input.url && { url: input.url }),
    title,
    warning: parsed.warning ?? (parsed.layout?.needsScripts ? { code: 'eventsNeedScripts' } : null),
    events: {
      title,
      timeZone,
      events,
      total: parsed.events.length,
      skipped: skipped.slice(0, MAX_SKIPPED),
      past: pastCount,
      cutOff,
      hasMorePages: Boolean(parsed.paging?.nextUrl),
    },
  };
}

export function previewStoredEvents({ db, clock }: Services, source: Source): Partial<Preview> {
  const townId = findTownSource(db, source.id)?.townId;
  if (townId === undefined) return {};
  const context = loadTownContext(db, townId);
  const { timeZone } = context.town;
  const todayStart = getDayStartInstant(clock.now(), timeZone);
  const { listings, total } = listUpcomingListings(db, source.id, todayStart, MAX_PREVIEW_EVENTS);
  const events = toPreviewEvents(listings, source.id, context, todayStart);
  return {
    events: {
      title: source.title,
      timeZone,
      events,
      total,
      skipped: listSkippedEvents(db, source.id),
      past: 0,
      cutOff: false,
    },
  };
}
