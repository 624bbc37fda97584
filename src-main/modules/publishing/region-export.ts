import type { Db } from '../../platform/database/connection.ts';
import { createTranslator } from '../../platform/i18n/index.ts';
import { joinNonEmpty } from '../../shared/join-text.ts';
import { parseAddress } from '../events/model/localities.ts';
import { getNameKey } from '../events/model/names.ts';
import { REGION_ID, type Town } from '../events/model/town.ts';
import { listTowns } from '../events/towns/queries.ts';
import { keepLocalTime } from '../events/vetting/rules/rezoning.ts';
import { getAgendaForRange } from './agenda.ts';
import type { Agenda, ApprovedDate, DayRange } from './model.ts';

/** Adds the town's name to a location that lacks it, and keeps the town's clock time in the region's zone. */
function toRegionDate(date: ApprovedDate, town: Town, region: Town): ApprovedDate {
  const isTownNamed = parseAddress(date.location ?? '', town.country).some(({ localityKeys }) =>
    localityKeys.includes(getNameKey(town.name)),
  );
  return {
    ...(town.timeZone === region.timeZone
      ? date
      : keepLocalTime(date, { from: town.timeZone, to: region.timeZone })),
    location: isTownNamed ? date.location : joinNonEmpty([date.location, town.name], ', '),
  };
}

/** The agenda that an export renders: a town's, or for the region those of all towns as one list. */
export function getExportAgenda(db: Db, scope: Town, range: DayRange): Agenda {
  const agenda = getAgendaForRange(db, scope, range);
  if (scope.id !== REGION_ID) return agenda;
  const dates = listTowns(db)
    .flatMap((town) =>
      getAgendaForRange(db, town, range).dates.map((date) => toRegionDate(date, town, scope)),
    )
    .sort((a, b) => a.start - b.start || a.title.localeCompare(b.title) || a.eventId - b.eventId);
  return { ...agenda, town: scope.name || createTranslator(agenda.language)('regions.name'), dates };
}
