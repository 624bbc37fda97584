import type { EventsOptions, EventParseResult, Override, RepeatingEntry, Schedule } from '../model/events.ts';
import type { SkippedEvent } from '../../modules/events/model/event.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { ParserInput } from '../model/feed.ts';
import { cleanLine, isStableUid, hashUid } from '../events/details.ts';
import { expandEvents, toSkippedEvent, type EventDefinition } from '../events/expand.ts';
import { parseCalendarComponents, type Component } from './components.ts';
import { parseCalendarEntry, parseDateTimeProperty, type CalendarContext } from './entry.ts';
import { TzidResolver } from './tzid-resolver.ts';

interface VEvent {
  component: Component;
  context: CalendarContext;
}

const getSequence = ({ component }: VEvent): number =>
  Number.parseInt(component.getText('SEQUENCE') ?? '') || 0;
const isPrivate = ({ component }: VEvent): boolean =>
  /^(?:private|confidential)$/i.test(component.getText('CLASS') ?? '');

/**
 * Keeps the revisions with the highest SEQUENCE. Those with an equal SEQUENCE but different starts are separate dates.
 */
function parseLatestRevisions(masters: VEvent[]): [VEvent, RepeatingEntry][] {
  const maxSequence = masters.reduce((max, each) => Math.max(max, getSequence(each)), -Infinity);
  const entries = new Map<string, [VEvent, RepeatingEntry]>();
  for (const master of masters.filter((each) => getSequence(each) === maxSequence)) {
    const entry = parseCalendarEntry(master.component, master.context, null);
    entries.set(`${entry.start.wall} ${entry.details.title} ${entry.details.location}`, [master, entry]);
  }
  return [...entries.values()];
}

/** Builds a schedule from `entries` and their overrides. A private override excludes its date. */
function buildSchedule(entries: RepeatingEntry[], definitions: VEvent[]): Schedule {
  const series = entries[0];
  const overrides = new Map<string, Override>();
  for (const each of definitions.toSorted((a, b) => getSequence(a) - getSequence(b))) {
    const { component, context } = each;
    const id = component.findProperty('RECURRENCE-ID');
    const replaces = parseDateTimeProperty(
      id,
      context.zones,
      series?.start.zone ?? context.zones.floatingZone,
    );
    if (!replaces) throw new ProblemError('eventBadStart');
    if (isPrivate(each)) {
      series?.excluded.push(replaces);
      continue;
    }
    const { start, end, status, details } = parseCalendarEntry(component, context, replaces);
    const andFuture = String(id?.params['RANGE']).toUpperCase() === 'THISANDFUTURE';
    // An override without a title, such as a minimal cancellation, inherits the details of its series.
    const overrideDetails = details.title || !series ? details : series.details;
    overrides.set(JSON.stringify(replaces), {
      start,
      end,
      status,
      details: overrideDetails,
      replaces,
      andFuture,
    });
  }
  return { entries, overrides: [...overrides.values()] };
}

/** Builds the schedules of one UID: one series, or one schedule per title if the exporter reuses the UID. */
function buildSchedules(group: VEvent[]): Schedule[] {
  const { masters = [], overrides = [] } = Object.groupBy(group, ({ component }) =>
    component.findProperty('RECURRENCE-ID') ? 'overrides' : 'masters',
  );
  const latestRevisions = parseLatestRevisions(masters);
  const entries = latestRevisions.filter(([master]) => !isPrivate(master)).map(([, entry]) => entry);
  if (entries.length === 0 && (latestRevisions.length > 0 || overrides.every(isPrivate)))
    throw new ProblemError('eventPrivate');
  const [first = [], ...others] = Map.groupBy(entries, (entry) => entry.details.title).values();
  const schedules = [buildSchedule(first, overrides), ...others.map((each) => buildSchedule(each, []))];
  const zones = [...new Set(group.map(({ context }) => context))].flatMap((each) => [
    ...each.zones.customZones,
  ]);
  return zones.length > 0
    ? schedules.map((each) => ({ ...each, zones: Object.fromEntries(zones) }))
    : schedules;
}

/** Parses iCalendar (RFC 5545). The result does not depend on the system time zone. */
export function parseCalendar(input: ParserInput, options: EventsOptions): EventParseResult {
  const { country } = options;
  const calendars = parseCalendarComponents(input);
  if (calendars.length === 0) throw new ProblemError('notCalendar');

  const vevents = calendars.flatMap((calendar) => {
    const context = {
      zones: new TzidResolver(calendar),
      url: URL.parse(input.url ?? ''),
      country,
    };
    // The last event of a truncated file may lack any of its properties.
    const isComplete = (child: Component): boolean =>
      child.isComplete || calendar.isComplete || child !== calendar.children.at(-1);
    const events = calendar.children.filter((child) => child.name === 'VEVENT' && isComplete(child));
    return events.map((component): VEvent => ({ component, context }));
  });

  const definitions: EventDefinition[] = [];
  const skipped: SkippedEvent[] = [];
  for (const group of Map.groupBy(vevents, (each) => each.component.getText('UID') ?? each).values()) {
    const rawUid = group[0]?.component.getText('UID') ?? '';
    const uid = hashUid(rawUid);
    try {
      const schedules = buildSchedules(group);
      const hasStableUid = schedules.length === 1 && isStableUid(rawUid);
      for (const schedule of schedules)
        definitions.push({ uid, hasStableUid, schedule, isUtcSuspect: false });
    } catch (error) {
      const title = group.some(isPrivate) ? null : cleanLine(group[0]?.component.getText('SUMMARY'), country);
      skipped.push(toSkippedEvent(error, uid, title));
    }
  }

  const expanded = expandEvents(definitions, input.timeZone, options);
  return {
    ...expanded,
    title: cleanLine(calendars[0]?.getText('X-WR-CALNAME') ?? calendars[0]?.getText('NAME'), country),
    skipped: [...skipped, ...expanded.skipped],
    cutOff: calendars.at(-1)?.isComplete === false,
  };
}
