import { listCategories } from '../events/categories/queries.ts';
import { getEventDayRange } from '../events/model/times.ts';
import type { Agenda, ApprovedDate, DayRange } from './model.ts';
import type { Town } from '../events/model/town.ts';
import { DAY } from '../../shared/units.ts';
import { toInstant, parseLocalDate } from '../../shared/time-zones.ts';
import { listApprovedDates } from '../events/queries/approved-dates.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getPublication, getTownLanguage } from './queries/publication.ts';

/** Returns the approved dates of `town` on the days `from` to `to`, with categories in the town's language. */
export function getAgendaForRange(db: Db, town: Town, { from, to }: DayRange): Agenda<ApprovedDate> {
  const { name, slug, timeZone, country } = town;
  const { address: baseUrl } = getPublication(db);
  const language = getTownLanguage(db, town.id);
  const [start, end] = [
    toInstant(parseLocalDate(from), timeZone),
    toInstant(parseLocalDate(to) + DAY, timeZone),
  ];
  const translations = listCategories(db, language);
  const categoryNames = new Map<string | null, string>(
    listCategories(db).map((category, index) => [category.name, translations[index]!.name]),
  );
  const dates = listApprovedDates(db, town.id, start, end)
    // Drops dates of the previous day that merely run past midnight into `from`.
    .filter((date) => getEventDayRange(date, timeZone).last >= parseLocalDate(from))
    .map((date) => ({ ...date, category: categoryNames.get(date.category) ?? date.category }));
  return {
    town: name,
    timeZone,
    country,
    language,
    from,
    to,
    address: baseUrl && `${baseUrl}${slug}/`,
    dates,
  };
}
