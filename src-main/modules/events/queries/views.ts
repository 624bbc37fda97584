import { getNameKey } from '../model/names.ts';
import type { EventRow } from '../model/vetting.ts';
import { getEventEnd, type EventDate } from '../model/event.ts';
import { listChanges, getEventState } from '../vetting/rules/changes.ts';
import {
  listEventAttributions,
  overridesSourceStarts,
  resolveEvent,
  type ComposedEvent,
  type ResolvedEvent,
} from '../vetting/rules/compose.ts';
import { hasEdits } from '../vetting/rules/edits.ts';
import { getRepeatKey } from '../vetting/rules/repeats.ts';
import { findOtherTownId, resolveTownId } from '../vetting/rules/town.ts';
import { listSourceDates } from '../vetting/rules/source-values.ts';
import type { EventRecord, TownContext } from '../vetting/rules/record.ts';
import { isFromLayout, listEventWarnings } from '../vetting/rules/warnings.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { indexEvents } from '../search/queries.ts';
import { hashToKey } from '../../../shared/hash-keys.ts';
import { listCategories, saveExample, type StoredExample } from '../categories/queries.ts';
import {
  listRowsNearExamples,
  listRowsWithOtherNames,
  listUpcomingRows,
  type CategorizedRow,
} from '../queries/category-usage.ts';
import { createTownContextCache } from './context.ts';
import { loadEventRecords, saveEventTown } from './records.ts';

/** The date-independent fields of an event's list row. */
export interface EventViewSummary extends Pick<
  EventRow,
  'version' | 'title' | 'location' | 'price' | 'category' | 'warnings' | 'fromLayout' | 'edited' | 'dateCount'
> {
  url: string | null;
  /** Source ids (not names, which may change), and the credit text of a manually entered event. */
  credits: (number | string)[];
  distinct?: number[];
  venueId?: number;
}

export type DateOverrides = Partial<Pick<EventRow, 'title' | 'location' | 'price' | 'category' | 'status'>>;

function serializeDateOverrides({ status, details }: EventDate): string | null {
  if (status === 'scheduled' && !details) return null;
  const { title, location, price, category } = details ?? {};
  return JSON.stringify({ title, location, price, category, status } satisfies DateOverrides);
}

function serializeLinkHosts({ members }: EventRecord): string {
  const links = members.flatMap(({ listing, decision: { seen, edits, dateEdits = {} } }) => [
    ...[listing, seen].flatMap((each) =>
      each ? [each.details.url, each.page?.url, ...each.dates.map((date) => date.details?.url)] : [],
    ),
    ...[edits, ...Object.values(dateEdits)].map((each) => each?.url?.value),
  ]);
  return [...new Set(links.flatMap((link) => link?.split('/', 3)[2] ?? []))].join(' ');
}

/** An event stays in its queue while it has a date that is shown, published, or listed by any of its sources. */
function getLastEnd({ current, published }: ResolvedEvent, shown: EventDate[], zone: string): number {
  const listed = current.dates
    .filter((date) => !date.skipped && !overridesSourceStarts(date, zone))
    .flatMap(({ source }) => listSourceDates(source));
  const publishedDates = published?.dates.filter(({ skipped }) => !skipped) ?? [];
  return Math.max(...[...shown, ...listed, ...publishedDates].map(getEventEnd));
}

function writeView(db: Db, record: EventRecord, resolved: ResolvedEvent, context: TownContext): void {
  const event = resolved.current;
  const { decision } = record.members[0];
  const { title, description, location, price, category, url } = event.details;
  const kept = event.dates.filter(({ skipped }) => !skipped);
  // An event whose dates are all skipped must stay listed, so that a date can be restored.
  const dates = kept.length > 0 ? kept : event.dates;
  const start = dates[0]?.start;
  const summary: EventViewSummary = {
    version: record.version,
    title,
    location,
    price,
    category,
    url,
    warnings: listEventWarnings(
      event,
      context.town.timeZone,
      findOtherTownId(record, event, context) !== null,
    ),
    fromLayout: isFromLayout(event),
    edited: hasEdits(record),
    dateCount: dates.length,
    credits: listEventAttributions(event).map(({ sourceId, name }) => sourceId ?? name),
    distinct: decision.distinct,
    venueId: event.shared.venue?.id,
  };
  db.run(
    `insert into event_views (event_id, town_id, state, snoozed_until, missing, series, first_start, last_end,
       identity, matched, words, summary, repeat_key) values (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?) on conflict do update set
       (town_id, state, snoozed_until, missing, series, first_start, last_end, identity, words, summary, repeat_key) =
       (excluded.town_id, excluded.state, excluded.snoozed_until, excluded.missing, excluded.series,
        excluded.first_start, excluded.last_end, excluded.identity, excluded.words, excluded.summary,
        excluded.repeat_key)`,
    record.id,
    record.townId,
    getEventState(record, listChanges(resolved)),
    decision.snoozedUntil ?? 0,
    Number(summary.warnings.includes('missing')),
    Number(dates.length > 1),
    start,
    getLastEnd(resolved, dates, context.town.timeZone),
    hashToKey(
      `${title}\n${location}\n${event.series || start}${summary.venueId ? `\n${summary.venueId}` : ''}`,
    ),
    getNameKey(`${title} ${location ?? ''} ${category ?? ''}`),
    JSON.stringify(summary),
    getRepeatKey(event, context),
  );
  db.deferUntilCommit(indexEvents, [
    record.id,
    [title, description, location, context.town.name, decision.note].join('\n'),
  ]);
  if (record.version > 1) db.run('delete from event_dates where event_id = ?', record.id);
  for (const date of dates) {
    db.run(
      'insert into event_dates (event_id, start, key, end, all_day, own) values (?, ?, ?, ?, ?, ?)',
      record.id,
      date.start,
      date.key,
      date.end,
      Number(date.allDay),
      serializeDateOverrides(date),
    );
  }
}

/**
 * Derives what the classifier learns from an event, so that an undo, a revert or an exclusion also unlearns it. Pass no
 * `event` for members that are hidden or about to be erased.
 */
export function updateExamples(db: Db, members: { id: number }[], event?: ComposedEvent): void {
  const edit = event?.shared.edits.category;
  const example = edit?.value
    ? { category: edit.value, title: event!.shared.source.facts.title, at: edit.at }
    : undefined;
  for (const [index, { id }] of members.entries()) {
    for (const changed of saveExample(db, id, index === 0 ? example : undefined))
      db.deferUntilCommit(refreshLearnedCategories, changed);
  }
}

/** Moves an event to the town that it belongs in, rebuilds its `event_views` row, and increments its version. */
export function refreshRecord(db: Db, stored: EventRecord, context: TownContext): void {
  let event = resolveEvent(stored, context);
  const townId = event ? resolveTownId(stored, event.current, context) : stored.townId;
  const record = { ...stored, townId, version: stored.version + 1 };
  const townContext = townId === stored.townId ? context : context.region.getContext(townId);
  if (townId !== stored.townId) {
    saveEventTown(
      db,
      record.members.map(({ id }) => id),
      townId,
    );
    event = resolveEvent(record, townContext);
  }
  db.run(
    'update events set version = ?, hosts = ? where id = ?',
    record.version,
    serializeLinkHosts(record),
    record.id,
  );
  if (event) writeView(db, record, event, townContext);
  if (stored.version > 0) updateExamples(db, record.members, event?.current);
  const unlisted = record.members.slice(event ? 1 : 0).map(({ id }) => id);
  for (const id of unlisted) db.deferUntilCommit(indexEvents, [id, null]);
  if (unlisted.length > 0)
    db.run(`delete from event_views where event_id in ${JSON_LIST_SQL}`, JSON.stringify(unlisted));
}

/** Call it after every write to a listing, a decision or a town's settings, with the affected member ids. */
export function refreshEvents(db: Db, ids: number[]): void {
  if (ids.length === 0) return;
  const contextOf = createTownContextCache(db);
  for (const record of loadEventRecords(db, ids)) refreshRecord(db, record, contextOf(record.townId));
  markChanged(db, 'events');
}

/** Refreshes those of `rows` whose category has changed. The others keep their version, so an open form still saves. */
function refreshCategories(db: Db, rows: CategorizedRow[]): void {
  const getContext = createTownContextCache(db);
  const rowsById = new Map(rows.map((row) => [row.id, row]));
  const staleRecords = loadEventRecords(db, [...rowsById.keys()]).filter((record) => {
    const { category, dateCategories } = rowsById.get(record.id)!;
    const event = resolveEvent(record, getContext(record.townId))?.current;
    const names = event?.dates.flatMap(({ details, skipped }) => (!skipped && details?.category) || []) ?? [];
    return event?.details.category !== category || names.join('\n') !== (dateCategories ?? '');
  });
  for (const record of staleRecords) refreshRecord(db, record, getContext(record.townId));
  if (staleRecords.length > 0) markChanged(db, 'events');
}

function refreshLearnedCategories(db: Db, examples: StoredExample[]): void {
  refreshCategories(db, listRowsNearExamples(db, examples));
}

/** Call it after a change to the category list, the label mapping or the category rules. */
export function refreshUpcomingCategories(db: Db, now: number): void {
  refreshCategories(db, listUpcomingRows(db, now));
}

/** Call it if a category's name may have changed or left the list. It also covers the past events that show it. */
export function refreshAfterListChange(db: Db, now: number): void {
  const names = listCategories(db).map(({ name }) => name);
  refreshCategories(db, listRowsWithOtherNames(db, names));
  refreshUpcomingCategories(db, now);
}
