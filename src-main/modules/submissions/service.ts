import type { AppContext } from '../../app-context.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { Language } from '../../shared/language.ts';
import type { Town } from '../events/model/town.ts';
import { findTown, getTown, listTowns } from '../events/towns/queries.ts';
import { findSourceByUrl } from '../sources/queries/sources.ts';
import { deleteExpiredContacts, isContactExpired, readContact } from './contacts.ts';
import type { AnnouncementFields, CalendarSubmission, Submission } from './model.ts';
import * as queries from './queries.ts';

export interface FormSettings {
  newsroomName: string;
  defaultLanguage: Language;
  towns: Town[];
}

export function isFormEnabled({ db }: AppContext): boolean {
  return queries.isFormEnabled(db);
}

export function setFormEnabled({ db }: AppContext, isEnabled: boolean): void {
  db.transaction(() => queries.saveFormEnabled(db, isEnabled));
}

/** Null while the form is off, or there is no town to send anything to. */
export function findFormSettings({ db }: AppContext): FormSettings | null {
  const towns = listTowns(db);
  if (!queries.isFormEnabled(db) || towns.length === 0) return null;
  const settings = getSettings(db);
  return { newsroomName: settings['newsroom.name'], defaultLanguage: settings['desk.language'], towns };
}

function toSubmission(context: AppContext, row: queries.SubmissionRow): Submission {
  const { id, organiser, receivedAt, contactKey } = row;
  return {
    id,
    organiser,
    receivedAt,
    sender: isContactExpired(context, row) ? null : readContact(context, contactKey),
  };
}

export function listEventSubmissions(context: AppContext, eventId: number): Submission[] {
  return queries.listEventRows(context.db, eventId).map((row) => toSubmission(context, row));
}

export function listCalendarSubmissions(context: AppContext): CalendarSubmission[] {
  return queries.listCalendarRows(context.db).map((row) => ({
    ...toSubmission(context, row),
    url: row.calendarUrl,
    town: row.townId === null ? null : (findTown(context.db, row.townId)?.name ?? null),
  }));
}

/** Deletes the URL and its sender's contact. There is no undo, whose record would keep them. */
export function removeCalendarSubmission(context: AppContext, id: number): void {
  const { db } = context;
  if (queries.listCalendarRows(db).some((row) => row.id === id))
    db.transaction(() => queries.deleteSubmission(db, id));
  deleteExpiredContacts(context);
}

/** Deletes the calendar URLs that have become sources, and every contact that is due. */
export function purgeSubmissions(context: AppContext): void {
  const { db } = context;
  for (const { id, calendarUrl } of queries.listCalendarRows(db))
    if (findSourceByUrl(db, calendarUrl)) db.transaction(() => queries.deleteSubmission(db, id));
  deleteExpiredContacts(context);
}

export function parseTownAnnouncement(
  { db, clock, workers }: AppContext,
  townId: number,
  text: string,
): Promise<AnnouncementFields> {
  const { timeZone, country } = getTown(db, townId);
  return workers.run('parseAnnouncement', text, { timeZone, country, now: clock.now() });
}
