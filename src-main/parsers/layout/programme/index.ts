import type { SkippedEvent } from '../../../modules/events/model/event.ts';
import { floorToDay, formatLocalDate, toLocalTime } from '../../../shared/time-zones.ts';
import { DAY, MINUTE } from '../../../shared/units.ts';
import { cleanDetails, cleanLine } from '../../events/details.ts';
import { expandEvents } from '../../events/expand.ts';
import {
  FLOATING_ZONE,
  type EventParseResult,
  type EventsOptions,
  type ScheduleSlot,
} from '../../model/events.ts';
import type { ParserInput } from '../../model/feed.ts';
import type { InspectedEvent } from '../../model/inspection.ts';
import { isScriptRendered, loadDocument, type LoadedDocument } from '../dom.ts';
import type { LayoutCandidate, LayoutResult, LayoutSelectors } from '../model.ts';
import { applySelectors, type FieldElements } from '../selection.ts';
import { countDistinctStarts, findRecordGroups, isCompleteRecord, type RecordGroup } from './candidates.ts';
import { parseUrlMonth } from './date-text.ts';
import { extractLink, extractLocation, extractPrice, extractStatus } from './details.ts';
import { extractPageText, type PageText } from './page-text.ts';
import { parseRecords, type ProgrammeRecord } from './records.ts';
import type { EventTimes } from './time-text.ts';
import { resolveDates, type ResolvedDate } from './years.ts';

export type ProgrammeOptions = EventsOptions & { now: number };

export type ProgrammeResult = EventParseResult & { layout: LayoutResult };

const MIN_PROGRAMME_RECORDS = 3;
const MIN_FUTURE_RECORDS = 2;
const MIN_SKIPPED_TITLE_CONFIDENCE = 0.3;
const MAX_CANDIDATES = 5;
const SAMPLE_TITLE_COUNT = 3;

function resolveRecordDates(records: ProgrammeRecord[], today: number): (ResolvedDate | null)[] {
  return resolveDates(
    records.map(({ date }) => date),
    today,
  );
}

/** Distinguishes a programme from a news list, whose dates are past and descend, and from prose that mentions dates. */
function isProgramme(allRecords: ProgrammeRecord[], today: number): boolean {
  const records = allRecords.filter(isCompleteRecord);
  const days = resolveRecordDates(records, today).flatMap((date) => date ?? []);
  const futureCount = days.filter(({ lastDay }) => lastDay > today).length;
  const trend = days.reduce(
    (sum, { firstDay }, index) => sum + Math.sign(firstDay - (days[index - 1]?.firstDay ?? firstDay)),
    0,
  );
  const hasExplicitYears = records.every(({ date }) => date?.first.year);
  const structuredCount = records.filter(
    ({ title, date, times, segments, isLine }) =>
      !title?.sharesDateSegment ||
      date?.start === 0 ||
      times.start !== null ||
      // A link or a line that ends with its date is an entry, not a sentence.
      ((isLine || title.element.name === 'a') && date?.end === segments[0]?.folded.length),
  ).length;
  return (
    structuredCount >= MIN_PROGRAMME_RECORDS &&
    countDistinctStarts(records) >= MIN_PROGRAMME_RECORDS &&
    futureCount >= MIN_FUTURE_RECORDS &&
    (trend >= 0 || hasExplicitYears || futureCount === days.length)
  );
}

/** On a page that is known to be a programme, a longer list of past events or news yields to the upcoming events. */
function guessGroup(groups: RecordGroup[], today: number, isKnownProgramme = false): RecordGroup | undefined {
  const [best] = groups;
  if (!best) return undefined;
  const programme = groups.find(({ records }) => isProgramme(records, today));
  if (programme && programme.score > best.score / 2) return programme;
  if (!isKnownProgramme) return undefined;
  const isPast = resolveRecordDates(best.records, today).every((date) => !date || date.lastDay < today);
  return (isPast && programme) || best;
}

function toScheduleSlot({ firstDay, lastDay }: ResolvedDate, { start, end }: EventTimes): ScheduleSlot {
  const toDateTime = (wall: number): ScheduleSlot['start'] => ({
    wall,
    zone: FLOATING_ZONE,
    allDay: start === null,
  });
  if (start === null) return { start: toDateTime(firstDay), end: toDateTime(lastDay + DAY) };
  const startWall = firstDay + start * MINUTE;
  if (end === null)
    return { start: toDateTime(startWall), end: lastDay > firstDay ? toDateTime(lastDay + DAY) : null };
  const endWall = lastDay + end * MINUTE;
  return { start: toDateTime(startWall), end: toDateTime(endWall > startWall ? endWall : endWall + DAY) };
}

function extractDetails(
  document: LoadedDocument,
  record: ProgrammeRecord,
  fields: FieldElements,
  country: string | null,
): ReturnType<typeof cleanDetails> {
  const { title, times, element } = record;
  return cleanDetails(
    {
      title: title?.text,
      location: extractLocation(record),
      price: extractPrice(record),
      url: extractLink(document, record, fields.link?.get(element)),
      doors: times.doors === null ? null : new Date(times.doors * MINUTE).toISOString().slice(11, 16),
    },
    country,
  );
}

function convertRecords(
  document: LoadedDocument,
  records: ProgrammeRecord[],
  fields: FieldElements,
  timeZone: string,
  options: ProgrammeOptions,
): Pick<EventParseResult, 'events' | 'skipped' | 'past'> {
  const dates = resolveRecordDates(records, floorToDay(toLocalTime(options.now, timeZone)));
  const skipped: SkippedEvent[] = [];
  const titleTags = new Set(records.filter(isCompleteRecord).map(({ title }) => title?.element.name));
  const keys = new Set<string>();
  const definitions = records.flatMap((record, index) => {
    const { title, times } = record;
    const date = dates[index];
    if (!title) return [];
    const details = extractDetails(document, record, fields, options.country);
    if (!date) {
      // A selector such as `ul > li` also matches menu entries and notes, which are not events.
      if (
        record.date ||
        times.start !== null ||
        (titleTags.has(title.element.name) && record.segments.length > 1) ||
        title.confidence > MIN_SKIPPED_TITLE_CONFIDENCE
      )
        skipped.push({
          uid: null,
          title: details.title,
          problem: { code: record.date ? 'eventBadStart' : 'eventNoStart' },
        });
      return [];
    }
    const slot = toScheduleSlot(date, times);
    // Responsive pages repeat a list for each screen size.
    const key = `${slot.start.wall} ${details.title} ${details.location}`;
    if (keys.has(key)) return [];
    keys.add(key);
    const entry = { ...slot, details, status: extractStatus(record), rules: [], added: [], excluded: [] };
    return {
      uid: null,
      schedule: { entries: [entry], overrides: [] },
      isUtcSuspect: false,
      layout: { hasWeekdayConflict: date.hasWeekdayConflict },
    };
  });
  const expanded = expandEvents(definitions, timeZone, options);
  return { ...expanded, skipped: [...skipped, ...expanded.skipped] };
}

function toCandidate({ selector, records }: RecordGroup, country: string | null): LayoutCandidate {
  const titles = records.filter(isCompleteRecord).map(({ title }) => title?.text);
  const sampleTitles = titles.slice(0, SAMPLE_TITLE_COUNT).map((title) => cleanLine(title, country) ?? '');
  return { selectors: { record: selector }, recordCount: titles.length, sampleTitles };
}

function listCandidates(groups: RecordGroup[], country: string | null): LayoutCandidate[] {
  const candidates = groups.map((group) => toCandidate(group, country));
  // Nested wrappers of one list yield the same entries.
  const equivalents = Map.groupBy(candidates, ({ recordCount, sampleTitles }) =>
    [recordCount, ...sampleTitles].join(),
  );
  return [...equivalents.values()].flatMap((group) => group.slice(0, 1)).slice(0, MAX_CANDIDATES);
}

export function loadProgrammePage(
  input: ParserInput,
  { country, now }: Pick<ProgrammeOptions, 'country' | 'now'>,
): { document: LoadedDocument; page: PageText } {
  const document = loadDocument(input);
  const language =
    /<html\s[^<>]{0,500}?\blang=["']?([a-z]{2})/i.exec(document.html)?.[1]?.toLowerCase() ?? 'en';
  const page = extractPageText(document.root, {
    language,
    isMonthFirst: country === 'US' && language === 'en',
    host: URL.parse(input.url ?? '')?.hostname.replace(/^www\./, '') ?? '',
    urlMonth: parseUrlMonth(input.url ?? ''),
    today: floorToDay(toLocalTime(now, input.timeZone)),
  });
  return { document, page };
}

/** What identifies an event in a takedown, and the offsets of its text. `start` is its first day. */
export type LocatedEvent = Pick<InspectedEvent, 'title' | 'start' | 'allDay' | 'location' | 'url'> & {
  offsets: number[];
};

/** Returns the events of the guessed list and of the list of `options.selectors`, with their positions in the page. */
export function locateEvents(
  input: ParserInput,
  options: Pick<ProgrammeOptions, 'country' | 'now' | 'selectors'>,
): LocatedEvent[] {
  const { document, page } = loadProgrammePage(input, options);
  const guess = guessGroup(findRecordGroups(page, { skipsUndated: true }), page.today, true);
  const { records: elements = [], fields = {} } = options.selectors
    ? applySelectors(document, options.selectors)
    : {};
  return [guess?.records ?? [], parseRecords(page, elements, { fields })].flatMap((records) => {
    const dates = resolveRecordDates(records, page.today);
    return records.flatMap((record, index) => {
      const date = dates[index];
      if (!date || !record.title) return [];
      const { title, location, url } = extractDetails(document, record, fields, options.country);
      const offsets = record.segments.map(({ offset }) => offset);
      return { title, location, url, start: formatLocalDate(date.firstDay), allDay: true, offsets };
    });
  });
}

/** Parses the events of a page from its repeated elements: those of `options.selectors`, or else the best group. */
export function parseProgrammePage(input: ParserInput, options: ProgrammeOptions): ProgrammeResult {
  const { document, page } = loadProgrammePage(input, options);
  const groups = findRecordGroups(page, { skipsUndated: true });
  const guess = guessGroup(groups, page.today, options.isKnownProgramme);
  const selectors: LayoutSelectors | null = options.selectors ?? (guess ? { record: guess.selector } : null);
  const {
    records: elements = [],
    fields = {},
    unmatchedSelector = null,
  } = selectors ? applySelectors(document, selectors) : {};
  const records = parseRecords(page, elements, { fields });
  return {
    ...convertRecords(document, records, fields, input.timeZone, options),
    title: cleanLine(document.$('title').first().text(), options.country),
    cutOff: false,
    layout: {
      selectors,
      guess: guess ? toCandidate(guess, options.country) : null,
      candidates: listCandidates(guess ? [guess, ...groups] : groups, options.country),
      unmatchedSelector,
      needsScripts: records.length === 0 && isScriptRendered(document),
    },
  };
}
