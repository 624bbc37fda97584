import type {
  EventDetail,
  EventSourceEntry,
  EventPageState,
  EventRow,
  FieldOrigin,
  OutdatedEdit,
  DisplayAttribution,
} from '../model/vetting.ts';
import { diffEventDetails, EVENT_FIELDS, type EventField, type EventStatus } from '../model/event.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { listChanges, summarizeChanges } from './rules/changes.ts';
import type { SourceCategory } from './rules/category.ts';
import { isReadablePage } from './rules/completion.ts';
import { getEventLink, resolveEvent, type ComposedEvent, type ComposedValues } from './rules/compose.ts';
import { findRegularDate } from './rules/editing.ts';
import { digestValue } from './rules/edits.ts';
import { getListingAttribution, pickWhen, type EffectiveListing } from './rules/listing.ts';
import { findOtherTownId, getChosenTown } from './rules/town.ts';
import type { Attribution } from './rules/record.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { loadTownContext } from '../queries/context.ts';
import { getEventRows } from '../queries/lists.ts';
import { findPage, isPageDone } from '../queries/pages.ts';
import { getVisibleEventRecord } from '../queries/records.ts';
import { loadRepeatRows } from '../queries/repeats.ts';
import { listRepeatDates, listSuggestions } from './repeat-details.ts';
import { getPageKey } from '../../../shared/hash-keys.ts';
import { getUser } from '../../../platform/database/users.ts';
import type { AppContext } from '../../../app-context.ts';

function toStamp(db: Db, { userId, at, ruleId }: Attribution): DisplayAttribution {
  return {
    by: userId === null ? null : getUser(db, userId).name || null,
    at,
    ...(ruleId && { isRule: true }),
  };
}

function getFieldOrigin(
  db: Db,
  field: EventField,
  { edits, venue, source: values }: ComposedValues,
  { choice, defaultOwner: categoryOwner }: SourceCategory,
): FieldOrigin | undefined {
  const edit = edits[field];
  if (edit) return { kind: 'editor', ...toStamp(db, edit) };
  if (field === 'location' && venue) return { kind: 'venue', venueId: venue.id };
  if (values.facts[field] === null) return undefined;
  const defaultOwner = field === 'category' ? categoryOwner : values.defaults[field];
  if (field === 'category' && !defaultOwner && choice && choice.origin !== 'label')
    return choice.origin === 'rule'
      ? { kind: 'rule', ...toStamp(db, choice.rule!) }
      : { kind: choice.origin };
  const { source, listing, fromPage } = defaultOwner ?? values.owners[field].version;
  if (listing.page && fromPage.includes(field)) return { kind: 'page', url: listing.page.url };
  if (source) return { kind: defaultOwner ? 'default' : 'source', sourceId: source.id, name: source.name };
  return listing.entered && { kind: 'editor', ...toStamp(db, listing.entered) };
}

/** Returns the status common to all dates, else `scheduled`: one cancelled date does not cancel a series. */
function getSharedStatus(statuses: EventStatus[]): EventStatus {
  return statuses.every((status) => status === statuses[0]) ? statuses[0]! : 'scheduled';
}

/** A series edit that hides the same source value on several dates is listed once. */
function listOutdatedEdits({ dates, series }: ComposedEvent, zone: string): OutdatedEdit[] {
  const outdated = dates
    .filter(({ skipped }) => !skipped)
    .flatMap((date) => date.outdatedFields.map((field) => ({ date, field })));
  const groups = Map.groupBy(outdated, ({ date, field }) =>
    date.ownFields.includes(field)
      ? `${field} ${date.key}`
      : `${field} = ${digestValue(date.source.facts[field], zone, ['time', 'end'])}`,
  );
  return [...groups.values()].map((group) => {
    const { date, field } = group[0]!;
    const dateKey = series && group.length === 1 ? date.key : null;
    return { field, dateKey, source: date.source.facts[field], edited: date.facts[field] };
  });
}

function toEventListing(db: Db, version: EffectiveListing, row: EventRow): EventSourceEntry {
  const { id, missingSince, decision } = version.member;
  const date = version.dates.find(({ start }) => start >= row.start) ?? version.dates.at(-1) ?? row;
  return {
    ...getListingAttribution(version),
    id,
    title: version.details.title,
    location: version.details.location,
    when: pickWhen(date),
    missingSince,
    merged: decision.merged
      ? { ...toStamp(db, decision.merged), automatic: decision.merged.userId === null }
      : null,
  };
}

/** If several listings have pages, a `moved` one takes precedence, because it needs an editor's action. */
function getEventPageState(db: Db, { versions }: ComposedEvent): EventPageState | null {
  const pages = versions.flatMap(({ member, source, listing: { details } }): EventPageState | [] => {
    if (!source || details.url === null) return [];
    const page = findPage(db, getPageKey(details.url));
    if (page)
      return {
        url: page.url || details.url,
        state: page.state,
        movedTo: page.movedTo,
        problem: page.problem,
      };
    if (isPageDone(db, member.id)) return [];
    return {
      url: details.url,
      state: isReadablePage(details.url) ? 'waiting' : 'never',
      movedTo: null,
      problem: null,
    };
  });
  return pages.find(({ state }) => state === 'moved') ?? pages[0] ?? null;
}

/** If `id` is a merged listing, returns the event that it was merged into. */
export function getEventDetail({ db, clock }: AppContext, id: number): EventDetail {
  const record = getVisibleEventRecord(db, id);
  const eventContext = loadTownContext(db, record.townId);
  const [row] = getEventRows(db, [record.id], clock.now());
  const resolved = resolveEvent(record, eventContext);
  if (!row || !resolved) throw new ProblemError('eventUnknown', { id });

  const event = resolved.current;
  const { timeZone } = eventContext.town;
  const { decided, note = null } = record.members[0].decision;
  const chosenTown = getChosenTown(record);
  const regularDate = findRegularDate(event, clock.now(), timeZone);
  const repeatRow = loadRepeatRows(db, [record.id], clock.now()).get(record.id);
  const shared = event.dates.length === 1 ? regularDate : event.shared;
  return {
    ...row,
    timeZone,
    townChosen: chosenTown ? toStamp(db, chosenTown) : null,
    otherTownId: findOtherTownId(record, event, eventContext),
    facts: {
      ...shared.facts,
      when: regularDate.facts.when,
      status: shared.edits.status
        ? shared.facts.status
        : getSharedStatus(event.dates.map(({ status }) => status)),
    },
    sourceFacts: {
      ...shared.source.facts,
      when: regularDate.source.facts.when,
      status: getSharedStatus(event.dates.map(({ source }) => source.facts.status)),
    },
    origins: Object.fromEntries(
      EVENT_FIELDS.map((field) => [field, getFieldOrigin(db, field, shared, event.sourceCategory)]),
    ),
    link: getEventLink(event, event.details),
    dates: event.dates.map(({ key, facts, status, skipped, ownFields }) => ({
      ...facts.when,
      key,
      status,
      details: diffEventDetails(shared.facts, facts),
      skipped,
      edited: event.series ? ownFields : [],
    })),
    repeats: repeatRow ? listRepeatDates(db, repeatRow, regularDate.facts, eventContext) : [],
    changes: summarizeChanges(listChanges(resolved), event.series, timeZone),
    outdatedEdits: listOutdatedEdits(event, timeZone),
    listings: event.versions.map((version) => toEventListing(db, version, row)),
    suggestions: listSuggestions(db, row, repeatRow, clock.now()),
    page: getEventPageState(db, event),
    decided: decided ? toStamp(db, decided) : null,
    isInherited: decided?.isInherited ?? false,
    note,
  };
}
