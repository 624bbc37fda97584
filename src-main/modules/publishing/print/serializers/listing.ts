import { joinNonEmpty } from '../../../../shared/join-text.ts';
import { parseLocalDate } from '../../../../shared/time-zones.ts';
import { DAY } from '../../../../shared/units.ts';
import { getNameKey } from '../../../events/model/names.ts';
import { parseTitleStatus } from '../../../events/model/title-status.ts';
import { getEventDayRange } from '../../../events/model/times.ts';
import type { Agenda, ApprovedDate } from '../../model.ts';
import { capitalizeFirst, type AgendaFormatter } from '../../serializers/agenda-formatter.ts';
import type { ListingOptions } from '../model.ts';
import { selectWithinBudget, type Candidate } from './budget.ts';
import { measureParagraphs, renderEntryParagraphs, renderTitleParagraphs } from './paragraphs.ts';

const LONG_RUNNING_MS = 7 * DAY;
const MAX_SHORT_DATE_MS = 180 * DAY;
/** Alone, or after a state's abbreviation. */
const POSTCODE_PATTERN = /(?:^|(?<=^[A-Z]{2}) )\d{5}(?:-\d{4})?$/;
/** A budget includes entries in this order. */
const TIERS = { oneOff: 0, recurring: 1, longRunning: 2, laterRepeat: 3, cancelled: 4 };

export interface ListingEntry {
  /** Several dates only outside a day's section, and only if they differ in nothing but their time. */
  dates: [ApprovedDate, ...ApprovedDate[]];
  /** Includes the days, except in a day's section. */
  timing: string;
  /** The venue's name, and in a region's listing its town. */
  place: string;
  /** The location, without the postcode and the country. */
  address: string;
  isLine: boolean;
  isPick: boolean;
}

interface ListingSection {
  heading: string;
  isDay: boolean;
  entries: ListingEntry[];
}

export interface Listing {
  sections: ListingSection[];
  /** The entries that the budget left out. */
  omitted: ListingEntry[];
  /** Of the print document, in the options' unit. */
  length: number;
}

export interface ListingInput {
  agenda: Agenda;
  formatter: AgendaFormatter;
  options: ListingOptions;
  pickedIds: Set<number>;
  /** The events that have a repeat, in the range or outside it. */
  recurringIds: Set<number>;
  /** By event id. */
  townNames: Map<number, string>;
  isRegion: boolean;
}

const getRepeatId = ({ repeatKey, eventId }: ApprovedDate): string =>
  repeatKey ? `repeat ${repeatKey}` : `event ${eventId}`;

const isCancelled = ({ status, title }: ApprovedDate): boolean =>
  status === 'cancelled' || parseTitleStatus(title) === 'cancelled';

function getEntryKey(date: ApprovedDate): string {
  const { title, location, description, price, doors, practical, status, detailsChanged, credits } = date;
  const sourceNames = credits.map(({ name }) => name);
  return JSON.stringify([
    getRepeatId(date),
    title,
    location,
    description,
    price,
    doors,
    practical,
    status,
    detailsChanged,
    sourceNames,
  ]);
}

/** `isShort` gives only the start time, and a near last day without its year. */
function formatTiming(date: ApprovedDate, { agenda, formatter }: ListingInput, isShort: boolean): string {
  if (!isShort) return formatter.formatTiming(date).join(', ');
  const { first, last } = getEventDayRange(date, agenda.timeZone);
  if (first === last) return formatter.formatTiming({ ...date, end: null }).join(', ');
  const isNear = last - parseLocalDate(agenda.from) < MAX_SHORT_DATE_MS;
  const day = isNear ? formatter.formatShortDay(last) : formatter.formatDate(last);
  return [...formatter.formatTiming(date).slice(0, -1), formatter.t('publishing.until', { day })].join(', ');
}

function formatAddress(location: string | null, countryNames: Set<string>): string {
  const [name = '', ...parts] = location?.split(/,\s+/) ?? [];
  const localParts = parts
    .filter((part) => !countryNames.has(part))
    .map((part) => part.replace(POSTCODE_PATTERN, ''));
  return joinNonEmpty([name, ...localParts], ', ');
}

/** The names by which a source may call the agenda's own country. */
function listCountryNames({ country, language }: Agenda): Set<string> {
  if (!country) return new Set();
  return new Set(
    [language, 'en'].flatMap((locale) => new Intl.DisplayNames(locale, { type: 'region' }).of(country) ?? []),
  );
}

/** Names the hours once for all the days that share them. */
export function formatDatedTiming(dates: ApprovedDate[], input: ListingInput, isShort = true): string {
  const { agenda, formatter } = input;
  const datesByTiming = Map.groupBy(dates, (date) => formatTiming(date, input, isShort));
  const formatDays = (group: ApprovedDate[]): string[] =>
    group
      .map((date) => getEventDayRange(date, agenda.timeZone).first)
      .filter((day) => day >= parseLocalDate(agenda.from))
      .map(formatter.formatShortDay);
  return [...datesByTiming].map(([timing, group]) => [...formatDays(group), timing].join(', ')).join('; ');
}

function createSections(input: ListingInput): ListingSection[] {
  const { agenda, formatter, options, pickedIds, townNames, isRegion } = input;
  const isPicked = ({ eventId }: ApprovedDate): boolean => pickedIds.has(eventId);
  const countryNames = listCountryNames(agenda);

  function createEntry(dates: ApprovedDate[], isDay: boolean): ListingEntry {
    const [date, ...otherDates] = dates as ListingEntry['dates'];
    const isPick = isPicked(date);
    const town = isRegion && (isPick || options.sections !== 'town') && townNames.get(date.eventId);
    const isLine = options.style === 'line' && !isPick;
    const venue = date.venueName ?? '';
    return {
      dates: [date, ...otherDates],
      timing: capitalizeFirst(
        isDay ? formatTiming(date, input, isLine) : formatDatedTiming(dates, input, isLine),
      ),
      address: formatAddress(date.location, countryNames),
      place: joinNonEmpty([venue !== date.title && venue, town && !venue.includes(town) && town], ', '),
      isLine,
      isPick,
    };
  }

  const createSection = (heading: string, dates: ApprovedDate[], isDay = false): ListingSection => ({
    heading,
    isDay,
    entries: (isDay ? dates.map((date) => [date]) : [...Map.groupBy(dates, getEntryKey).values()]).map(
      (group) => createEntry(group, isDay),
    ),
  });

  const picks = createSection(formatter.t('print.picks'), agenda.dates.filter(isPicked));
  if (options.sections === 'day')
    return [
      picks,
      ...formatter.getSections().map(({ heading, dates }) =>
        createSection(
          heading,
          dates.filter((date) => !isPicked(date)),
          true,
        ),
      ),
    ];
  const groups = Map.groupBy(
    agenda.dates.filter((date) => !isPicked(date)),
    (date) => (options.sections === 'town' ? townNames.get(date.eventId) : date.category) ?? '',
  );
  const { compare } = new Intl.Collator(agenda.language);
  const sortedGroups = [...groups].sort(([a], [b]) => Number(!a) - Number(!b) || compare(a, b));
  return [
    picks,
    ...sortedGroups.map(([name, dates]) => createSection(name || formatter.t('print.otherEvents'), dates)),
  ];
}

function listCandidates(
  sections: ListingSection[],
  input: ListingInput,
): (Candidate & { entry: ListingEntry })[] {
  const { agenda, formatter, options, townNames } = input;
  // By title, which also covers duplicates that no editor has merged, and one film on several screens.
  const getTitleKey = ({ eventId, title }: ApprovedDate): string =>
    `${townNames.get(eventId)}/${getNameKey(title)}`;
  const firstDates = new Map(
    agenda.dates
      .filter((date) => !isCancelled(date))
      .reverse()
      .map((date) => [getTitleKey(date), date]),
  );

  function getTier(date: ApprovedDate, duration: number): number {
    if (isCancelled(date)) return TIERS.cancelled;
    if (firstDates.get(getTitleKey(date)) !== date) return TIERS.laterRepeat;
    if (duration >= LONG_RUNNING_MS) return TIERS.longRunning;
    return date.key !== '' || input.recurringIds.has(date.eventId) ? TIERS.recurring : TIERS.oneOff;
  }

  return sections.flatMap(({ heading, entries }) => {
    const section = { headingLength: measureParagraphs([{ text: heading }], options.unit) };
    return entries.map((entry) => {
      const [date] = entry.dates;
      const { first, last } = getEventDayRange(date, agenda.timeZone);
      return {
        entry,
        section,
        isPick: entry.isPick,
        length: measureParagraphs(renderEntryParagraphs(entry, formatter), options.unit),
        tier: getTier(date, last - first),
        day: first < parseLocalDate(agenda.from) || isCancelled(date) ? null : first,
        town: townNames.get(date.eventId) ?? '',
        category: date.category,
        venue: date.venueName,
      };
    });
  });
}

/** Arranges an agenda's dates in sections, picks first, and applies the length budget. */
export function createListing(input: ListingInput): Listing {
  const { budget, unit } = input.options;
  const sections = createSections(input);
  const candidates = listCandidates(sections, input);
  const titleLength = measureParagraphs(renderTitleParagraphs(input.formatter), unit);
  const selected = budget > 0 ? [...selectWithinBudget(candidates, budget - titleLength)] : candidates;
  const includedEntries = new Set(selected.map(({ entry }) => entry));
  const headingLengths = [...new Set(selected.map(({ section }) => section))].map(
    ({ headingLength }) => headingLength,
  );
  return {
    sections: sections
      .map((section) => ({
        ...section,
        entries: section.entries.filter((entry) => includedEntries.has(entry)),
      }))
      .filter(({ entries }) => entries.length > 0),
    omitted: candidates.map(({ entry }) => entry).filter((entry) => !includedEntries.has(entry)),
    length: [...headingLengths, ...selected.map(({ length }) => length)].reduce(
      (sum, each) => sum + each,
      titleLength,
    ),
  };
}
