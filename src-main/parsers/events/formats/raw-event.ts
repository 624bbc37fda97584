import type { DetailField, EventStatus, SkippedEvent } from '../../../modules/events/model/event.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { toShareableUrl } from '../../../shared/url-redaction.ts';
import type { EventParseResult, EventsOptions, ScheduleSlot } from '../../model/events.ts';
import type { ParserInput } from '../../model/feed.ts';
import { cleanDetails, cleanLine, hashUid, isStableUid } from '../details.ts';
import { expandEvents, toSkippedEvent, type EventDefinition } from '../expand.ts';

/** One entry of an event API or feed, before its text is cleaned. It has no field for organisers or contacts (P8). */
export interface RawEvent {
  id: string | null;
  details: Partial<Record<DetailField, string | null>>;
  /** All of the source's categories, followed by its tags or keywords. */
  categories: string[];
  image: string | null;
  status: EventStatus;
  isPrivate: boolean;
  /** Null stands for a date that could not be parsed. */
  slots: (ScheduleSlot | null)[];
  /** RRULE values. */
  rules?: string[];
  isUtcSuspect?: boolean;
}

function toEventDefinition(raw: RawEvent, input: ParserInput, country: string | null): EventDefinition {
  if (raw.isPrivate) throw new ProblemError('eventPrivate');
  const [first, ...added] = raw.slots.filter((slot) => slot !== null);
  if (!first) throw new ProblemError(raw.slots.length > 0 ? 'eventBadStart' : 'eventNoStart');
  const { url = null } = raw.details;
  const details = cleanDetails(
    {
      ...raw.details,
      category: [...new Set(raw.categories)].join(', '),
      url: input.url ? toShareableUrl(url, input.url) : url,
    },
    country,
  );
  const image = input.url ? toShareableUrl(raw.image, input.url) : raw.image;
  const entry = { ...first, status: raw.status, details, rules: raw.rules ?? [], added, excluded: [] };
  return {
    uid: hashUid(raw.id),
    schedule: { entries: [{ ...entry, ...(image && { image }) }], overrides: [] },
    isUtcSuspect: raw.isUtcSuspect ?? false,
  };
}

/** Cleans and expands `rawEvents`. An entry that is private or has no valid date is skipped and reported. */
export function expandRawEvents(
  rawEvents: RawEvent[],
  input: ParserInput,
  options: EventsOptions,
): Pick<EventParseResult, 'events' | 'skipped' | 'past'> {
  const eventsById = Map.groupBy(rawEvents, ({ id }) => id);
  const definitions: EventDefinition[] = [];
  const skipped: SkippedEvent[] = [];
  for (const raw of rawEvents) {
    try {
      const hasStableUid = raw.id !== null && eventsById.get(raw.id)?.length === 1 && isStableUid(raw.id);
      definitions.push({ ...toEventDefinition(raw, input, options.country), hasStableUid });
    } catch (error) {
      const title = raw.isPrivate ? null : cleanLine(raw.details.title, options.country);
      skipped.push(toSkippedEvent(error, hashUid(raw.id), title));
    }
  }
  const expanded = expandEvents(definitions, input.timeZone, options);
  return { ...expanded, skipped: [...skipped, ...expanded.skipped] };
}
