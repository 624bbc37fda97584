import { formatDateInZone, isLongRunning } from '../../../modules/events/model/event.ts';
import { getNameKey } from '../../../modules/events/model/names.ts';
import type { EventParseResult, ParsedEvent } from '../../model/events.ts';
import type { ParserInput } from '../../model/feed.ts';
import { parseProgrammePage, type ProgrammeOptions } from './index.ts';

/** Bounds the comparisons per layout event. */
const MAX_EVENTS_PER_DAY = 200;

/** Returns a predicate that is true for a layout event that one of `markupEvents` describes. */
function createMarkupMatcher(markupEvents: ParsedEvent[], timeZone: string): (event: ParsedEvent) => boolean {
  const occurrences = markupEvents.flatMap(({ details, dates }) => {
    const titleKey = getNameKey(details.title);
    return dates.map(({ start }) => ({ start, titleKey, url: details.url }));
  });
  const occurrencesByDay = Map.groupBy(occurrences, ({ start }) => formatDateInZone(start, timeZone));
  const titleKeys = new Set(occurrences.map(({ titleKey }) => titleKey));
  const urls = new Set(occurrences.flatMap(({ url }) => url ?? []));
  return ({ details, dates }) => {
    const layoutStart = dates[0]?.start ?? 0;
    const layoutKey = getNameKey(details.title);
    // The markup of a run of performances may start on any of its days.
    if (dates.some(isLongRunning) && (titleKeys.has(layoutKey) || urls.has(details.url ?? ''))) return true;
    const sameDay = occurrencesByDay.get(formatDateInZone(layoutStart, timeZone)) ?? [];
    return sameDay
      .slice(0, MAX_EVENTS_PER_DAY)
      .some(
        ({ start, titleKey, url }) =>
          titleKey.includes(layoutKey) ||
          layoutKey.includes(titleKey) ||
          (url && details.url ? url === details.url : start === layoutStart),
      );
  };
}

/**
 * Adds to `markup` the events that only the page's layout has. A guessed list that shares no event with `markup` is
 * ignored: it is a sidebar, such as the related events on one event's page.
 */
export function addLayoutEvents(
  markup: EventParseResult,
  input: ParserInput,
  options: ProgrammeOptions,
): EventParseResult {
  const hasMarkup = markup.events.length + markup.skipped.length + markup.past > 0;
  const programme = parseProgrammePage(input, {
    ...options,
    isKnownProgramme: options.isKnownProgramme && !hasMarkup,
  });
  if (!hasMarkup) return { ...programme, cutOff: markup.cutOff };
  const isMarkedUp = createMarkupMatcher(markup.events, input.timeZone);
  const additions = programme.events.filter((event) => !isMarkedUp(event));
  const isSidebar =
    !options.selectors &&
    (markup.events.length > 0 || markup.past === 1) &&
    additions.length === programme.events.length;
  if (isSidebar || additions.length === 0)
    return {
      ...markup,
      layout: { ...programme.layout, selectors: options.selectors ?? null, needsScripts: false },
    };
  const events = [...markup.events, ...additions];
  const titles = new Set(events.map(({ details }) => details.title));
  const skipped = [...markup.skipped, ...programme.skipped].filter(({ title }) => !titles.has(title ?? ''));
  return {
    ...markup,
    events,
    skipped,
    past: Math.max(markup.past, programme.past),
    layout: programme.layout,
  };
}
