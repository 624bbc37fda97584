import { getOrCreateCategoryReference } from '../categories/queries.ts';
import { matchEvents } from '../import/matching.ts';
import { validatePublicLink } from '../towns/source-settings.ts';
import { type EventAction, type EventEdit, type EventVerdict, type NewEvent } from '../model/vetting.ts';
import {
  DETAIL_FIELDS,
  formatDateInZone,
  getDayStartInstant,
  type EventDetails,
  type EventFields,
  type When,
} from '../model/event.ts';
import { REGION_ID } from '../model/town.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { DAY, HOUR } from '../../../shared/units.ts';
import type { User } from '../../../shared/user.ts';
import { addVerdict } from './rules/decisions.ts';
import { skipDates, applyEventEdit } from './rules/editing.ts';
import { editRepeats } from './rules/repeats.ts';
import type { Listing, TownContext } from './rules/record.ts';
import { toSingleLine, normalizeText } from '../../../parsers/plain-text.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { saveDecisions } from '../queries/actions.ts';
import { loadTownContext } from '../queries/context.ts';
import { createImportedListing, insertListing } from '../queries/listings.ts';
import { markPagePending, findPage, savePage } from '../queries/pages.ts';
import { getHeadIds, getVisibleEventRecord } from '../queries/records.ts';
import { hasEventTombstone } from '../queries/tombstones.ts';
import { getPageKey } from '../../../shared/hash-keys.ts';
import type { AppContext } from '../../../app-context.ts';
import { runEventAction } from './action.ts';
import { listAffectedDates, resolveTargets, type RowSelection } from './rows.ts';

export interface VerdictForm extends RowSelection {
  verdict: EventVerdict;
  /** The end of a snooze; by default tomorrow. */
  until?: number;
  note?: string | null;
  /** With `reject`: by event id, the dates to decline. The rest of that series or row is unaffected. */
  dateKeys?: Record<string, string[]>;
}

export function applyEventVerdict(context: AppContext, user: User, form: VerdictForm): EventAction {
  const dateKeys = (form.verdict === 'reject' && form.dateKeys) || {};
  const isWithdrawal = form.verdict === 'reject' || form.verdict === 'reopen';
  return runEventAction(context, user, (stamp) => {
    const verdict = { ...form, until: form.until ?? stamp.at + DAY };
    const targets = resolveTargets(context.db, form, stamp, (row, id) =>
      dateKeys[id] ? null : isWithdrawal ? listAffectedDates(row) : row.dates,
    );
    return new Map(
      targets.flatMap(({ records, attribution, context: eventContext }) =>
        records.flatMap((record) => {
          if (form.verdict === 'approve' && record.townId === REGION_ID)
            throw new ProblemError('eventOutsideRegion');
          const keys = dateKeys[record.id];
          const skipped = keys && skipDates(record, keys, attribution, eventContext);
          return [...(skipped ?? addVerdict(record, verdict, attribution, eventContext))];
        }),
      ),
    );
  });
}

function validateWhen({ start, end, allDay }: When, zone: string): When {
  if (end !== null && end < start) throw new ProblemError('eventEndsEarly');
  if (!allDay) return { start, end: end === start ? null : end, allDay };
  const first = getDayStartInstant(start, zone);
  const lastDay = getDayStartInstant(Math.max(first, (end ?? 0) - 1), zone);
  return { start: first, end: getDayStartInstant(lastDay + DAY + 2 * HOUR, zone), allDay };
}

/**
 * Normalizes and validates editor input. Contact details, such as a box office number, are kept: the text is the
 * newsroom's own.
 */
function validateEventFields(
  db: Db,
  input: Partial<EventFields>,
  eventContext: TownContext,
): Partial<EventFields> {
  const fields = { ...input };
  for (const field of DETAIL_FIELDS) {
    const normalizeField = field === 'description' || field === 'practical' ? normalizeText : toSingleLine;
    if (input[field] !== undefined)
      Object.assign(fields, { [field]: normalizeField(input[field] ?? '') || null });
  }
  if (input.title !== undefined && !fields.title) throw new ProblemError('eventNeedsTitle');
  if (fields.url) fields.url = validatePublicLink(db, fields.url);
  if (fields.url && eventContext.isExcluded(fields.url)) throw new ProblemError('eventWithdrawn');
  if (fields.category) fields.category = getOrCreateCategoryReference(db, fields.category);
  if (fields.when) fields.when = validateWhen(fields.when, eventContext.town.timeZone);
  return fields;
}

export type EditForm = RowSelection & Omit<EventEdit, 'version'>;

/** Applies one edit to each of the rows `form.ids`, as one undo action. In a row of repeats, past dates are left alone. */
export function editEvents(context: AppContext, user: User, form: EditForm): EventAction {
  const { db } = context;
  return runEventAction(context, user, (stamp) => {
    const targets = resolveTargets(db, form, stamp, (row) =>
      form.dateKey === undefined ? listAffectedDates(row).filter(({ isUpcoming }) => isUpcoming) : null,
    );
    return new Map(
      targets.flatMap(({ named, records, attribution, context: eventContext }) => {
        const edit = { ...form, set: validateEventFields(db, form.set ?? {}, eventContext) };
        return [
          ...(records.length > 1
            ? editRepeats(named, records, edit, attribution, eventContext)
            : applyEventEdit(named, edit, attribution, eventContext)),
        ];
      }),
    );
  });
}

export function editEvent(
  context: AppContext,
  user: User,
  id: number,
  { version, ...edit }: EventEdit,
): EventAction {
  // If event `id` has since been merged into another, force a version conflict.
  const headId = getVisibleEventRecord(context.db, id).id;
  return editEvents(context, user, {
    ...edit,
    ids: [id],
    versions: { [headId]: headId === id ? version : -1 },
  });
}

/** Validates an event that has no source. Throws `eventWithdrawn` if it was taken down. */
export function buildManualListing(
  db: Db,
  { dates: input, credit, ...form }: NewEvent,
  eventContext: TownContext,
): Listing {
  const { timeZone } = eventContext.town;
  const { status = 'scheduled', ...fields } = validateEventFields(db, form, eventContext);
  const timeRanges = input.map((when) => validateWhen(when, timeZone)).sort((a, b) => a.start - b.start);
  const series = timeRanges.length > 1;
  const listing: Listing = {
    details: Object.fromEntries(DETAIL_FIELDS.map((field) => [field, fields[field] ?? null])) as EventDetails,
    series,
    dates: timeRanges.map((when, index) => ({
      ...when,
      status,
      key: series ? `${formatDateInZone(when.start, timeZone)}.${index + 1}` : '',
    })),
    cutAt: null,
    oddOffset: false,
    credit: toSingleLine(credit ?? ''),
  };
  if (hasEventTombstone(db, { listing, sourceId: null, uid: null }, eventContext))
    throw new ProblemError('eventWithdrawn');
  return listing;
}

/** The new event needs approval like an imported one. Undoing the action rejects it. */
export async function createManualEvent(
  context: AppContext,
  user: User,
  townId: number,
  form: NewEvent,
): Promise<EventAction> {
  const { db } = context;
  if (townId === REGION_ID) throw new ProblemError('townUnknown');
  const action = runEventAction(context, user, (attribution) => {
    const eventContext = loadTownContext(db, townId);
    const listing = { ...buildManualListing(db, form, eventContext), entered: attribution };
    const id = insertListing(db, townId, null, createImportedListing(listing, null, null));
    saveDecisions(db, new Map([[id, { verdict: 'rejected', decided: attribution }]]));
    return new Map([[id, {}]]);
  });
  await matchEvents(context, townId);
  return { ...action, ids: getHeadIds(db, action.ids) };
}

/** P20: the new `url` of a moved event page is fetched, in its source's next run, only after an editor confirms it. */
export function confirmEventPageUrl({ db }: AppContext, id: number, url: string): void {
  db.transaction(() => {
    const keys = getVisibleEventRecord(db, id).members.flatMap(({ listing }) =>
      listing?.details.url ? getPageKey(listing.details.url) : [],
    );
    const key = keys.find((each) => findPage(db, each)?.movedTo === url);
    if (key === undefined) throw new ProblemError('eventPageNotMoved');
    const existingPage = getPageKey(url) === key ? undefined : findPage(db, getPageKey(url));
    savePage(db, key, existingPage ?? { url, state: 'waiting', movedTo: null, problem: null, facts: null });
    markPagePending(db, key);
  });
}
