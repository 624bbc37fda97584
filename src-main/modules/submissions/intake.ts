import { isDeepStrictEqual } from 'node:util';
import type { AppContext } from '../../app-context.ts';
import { removeContacts, removeLineContacts } from '../../parsers/events/contacts.ts';
import { ProblemError } from '../../shared/problem.ts';
import { DAY } from '../../shared/units.ts';
import { parseUrlInput } from '../../shared/url.ts';
import { matchEvents } from '../events/import/matching.ts';
import type { Town } from '../events/model/town.ts';
import { parseWhenDraft } from '../events/model/when-draft.ts';
import { loadTownContext } from '../events/queries/context.ts';
import { createImportedListing, insertListing } from '../events/queries/listings.ts';
import { refreshEvents } from '../events/queries/views.ts';
import { listTowns } from '../events/towns/queries.ts';
import { buildManualListing } from '../events/vetting/service.ts';
import { readContact, saveContact } from './contacts.ts';
import { validateForm } from './form.ts';
import { SUBMISSION_LIMITS, type FormErrors, type FormKind, type FormValues } from './model.ts';
import * as queries from './queries.ts';
import { SubmissionThrottle } from './throttle.ts';

// Nothing here sends a request or resolves a host name. A submitted event has no source, so its page is never fetched.

export type SubmissionResult =
  { outcome: 'received' | 'throttled' | 'full' | 'refused' } | { outcome: 'invalid'; errors: FormErrors };

const throttles = new WeakMap<AppContext, SubmissionThrottle>();

/** P8: contact details in the text would be published, so they are removed as from a source's. */
function removeFormContacts(values: FormValues, country: string | null): FormValues {
  const cleaned = { ...values, description: removeContacts(values.description, country) };
  for (const field of ['title', 'location', 'price', 'organiser'] as const)
    cleaned[field] = removeLineContacts(values[field], country);
  return cleaned;
}

function storeSubmission(context: AppContext, kind: FormKind, values: FormValues, town: Town): void {
  const { db, clock } = context;
  const { title, location, price, url, description, organiser, contact, message } = values;
  const sender = { contact, message };
  // A form that is sent twice, as by a double click, is stored once.
  const isResent = (contactKeys: string[]): boolean =>
    contactKeys.some((key) => isDeepStrictEqual(readContact(context, key), sender));
  const calendarUrl = kind === 'event' ? null : parseUrlInput(values.calendarUrl);
  let eventId: number | null = null;
  if (kind === 'event') {
    const event = {
      title,
      location,
      price,
      url,
      description,
      credit: organiser,
      dates: [parseWhenDraft(values, town.timeZone)!],
    };
    const listing = { ...buildManualListing(db, event, loadTownContext(db, town.id)), submitted: true };
    const imported = createImportedListing(listing, null, null);
    if (isResent(queries.listContactKeysByFingerprint(db, imported.fingerprint))) return;
    eventId = insertListing(db, town.id, null, imported);
    refreshEvents(db, [eventId]);
  } else {
    const rows = queries.listCalendarRows(db).filter((row) => row.calendarUrl === calendarUrl);
    if (isResent(rows.map(({ contactKey }) => contactKey))) return;
  }
  const contactKey = saveContact(context, sender);
  queries.insertSubmission(db, {
    eventId,
    calendarUrl,
    townId: town.id,
    organiser,
    receivedAt: clock.now(),
    contactKey,
  });
}

/** Puts a form from `client`, the key of its IP address, in the review queue. */
export async function receiveSubmission(
  context: AppContext,
  client: string,
  kind: FormKind,
  input: FormValues,
): Promise<SubmissionResult> {
  const { db, clock } = context;
  await db.resumeWrites();
  const now = clock.now();
  const throttle = throttles.get(context) ?? throttles.set(context, new SubmissionThrottle()).get(context)!;
  if (!throttle.tryAttempt(client, now)) return { outcome: 'throttled' };
  const town = listTowns(db).find(({ id }) => String(id) === input.town);
  const inputErrors = validateForm(kind, input, town, now);
  if (!town || Object.keys(inputErrors).length > 0) return { outcome: 'invalid', errors: inputErrors };
  const values = removeFormContacts(input, town.country);
  const errors = validateForm(kind, values, town, now);
  if (Object.keys(errors).length > 0) return { outcome: 'invalid', errors };
  if (
    queries.countSubmissionsSince(db, now - DAY) >= SUBMISSION_LIMITS.dailyCount ||
    queries.countWaitingSubmissions(db, now) >= SUBMISSION_LIMITS.waitingCount
  )
    return { outcome: 'full' };

  try {
    db.transaction(() => storeSubmission(context, kind, values, town));
  } catch (error) {
    const code = error instanceof ProblemError && error.problem.code;
    if (code === 'eventCalendarLink') return { outcome: 'invalid', errors: { url: 'badUrl' } };
    if (code === 'eventWithdrawn') return { outcome: 'refused' };
    throw error;
  }
  throttle.countSubmission(client);
  await db.syncToDisk();
  await matchEvents(context, town.id);
  return { outcome: 'received' };
}
