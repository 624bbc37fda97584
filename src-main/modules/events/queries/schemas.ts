import { problemSchema, schema, type FieldSchemas } from '../../../platform/database/stored-json.ts';
import type { EventDetails, SkippedEvent, When } from '../model/event.ts';
import type {
  EventPageMetadata,
  Override,
  RepeatingEntry,
  Schedule,
  ScheduleEntry,
} from '../../../parsers/model/events.ts';
import type { Decision, Listing, ListingDate } from '../vetting/rules/record.ts';
import type { DateOverrides, EventViewSummary } from './views.ts';

const { array, asStored, nullable, object, optional, withDefault } = schema;

const detailsSchema = object<EventDetails>({
  title: withDefault(''),
  description: nullable(),
  location: nullable(),
  price: nullable(),
  category: nullable(),
  url: nullable(),
  doors: nullable(),
  practical: nullable(),
});
const whenFields: FieldSchemas<When> = { start: asStored, end: nullable(), allDay: withDefault(false) };

export const listingSchema = object<Listing>({
  details: detailsSchema,
  series: withDefault(false),
  dates: array(
    object<ListingDate>({ ...whenFields, key: withDefault(''), status: withDefault('scheduled') }),
  ),
  cutAt: nullable(),
  oddOffset: withDefault(false),
});

/** A new field has the same default in a listing and in its approved copy, so it is not reported as a change. */
export const decisionSchema = object<Decision>({ seen: optional(listingSchema) });

const scheduleEntryFields: FieldSchemas<ScheduleEntry> = {
  start: asStored,
  end: nullable(),
  status: withDefault('scheduled'),
  details: detailsSchema,
};

export const scheduleSchema = object<Schedule>({
  entries: array(
    object<RepeatingEntry>({ ...scheduleEntryFields, rules: array(), added: array(), excluded: array() }),
  ),
  overrides: array(
    object<Override>({ ...scheduleEntryFields, replaces: asStored, andFuture: withDefault(false) }),
  ),
});

export const pageMetadataSchema = object<EventPageMetadata>({
  events: array(object({ ...whenFields, details: detailsSchema, status: withDefault('scheduled') })),
  headings: array(),
  labelled: object({ price: nullable(), doors: nullable(), practical: nullable(), begins: nullable() }),
});

export const viewSummarySchema = object<EventViewSummary>({
  version: asStored,
  title: asStored,
  location: nullable(),
  price: nullable(),
  category: nullable(),
  url: nullable(),
  warnings: array(),
  fromLayout: withDefault(false),
  edited: withDefault(false),
  dateCount: asStored,
  credits: array(),
});

export const dateOverridesSchema = object<DateOverrides>({});

export const skippedEventsSchema = array(
  object<SkippedEvent>({ uid: nullable(), title: nullable(), problem: problemSchema }),
);
