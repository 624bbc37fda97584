import { ProblemError } from '../../shared/problem.ts';
import { MAX_EXPORT, type DayRange, type AgendaExportRecord, type ExportPreview } from './model.ts';
import { DAY } from '../../shared/units.ts';
import { parseLocalDate } from '../../shared/time-zones.ts';
import { listLatestExports, type NewExport } from './queries/exports.ts';
import { getRegion, getTown, listTowns } from '../events/towns/queries.ts';
import type { Town } from '../events/model/town.ts';
import { DEFAULT_LISTING_OPTIONS, type ListingOptions } from './print/model.ts';
import type { AppContext } from '../../app-context.ts';
import type { User } from '../../shared/user.ts';

const MAX_LISTED_EXPORTS = 10;

type ExportRequest = DayRange & Partial<ListingOptions>;

function validateRequest(request: ExportRequest): DayRange & ListingOptions {
  const { from, to } = request;
  const days = (parseLocalDate(to) - parseLocalDate(from)) / DAY + 1;
  if (days < 1 || days > MAX_EXPORT.days) throw new ProblemError('exportRange', { days: MAX_EXPORT.days });
  return { ...DEFAULT_LISTING_OPTIONS, ...request };
}

/** The only town, else the region. */
export function getDefaultScope({ db }: AppContext): Town {
  const towns = listTowns(db);
  return towns.length === 1 ? towns[0]! : getRegion(db);
}

export function listTownExports({ db }: AppContext, townId: number): AgendaExportRecord[] {
  return listLatestExports(db, townId, MAX_LISTED_EXPORTS);
}

export function previewTownExport(
  { db, dataDir, longJobs }: AppContext,
  townId: number,
  request: ExportRequest,
): Promise<ExportPreview> {
  return longJobs.run('previewExport', dataDir, getTown(db, townId), validateRequest(request));
}

/** Renders the export in a worker, which also records it as made by `user`. */
export function createTownExport(
  { db, clock, dataDir, longJobs }: AppContext,
  user: User,
  townId: number,
  { format, ...options }: ExportRequest & Pick<NewExport, 'format'>,
): Promise<Uint8Array<ArrayBuffer>> {
  const town = getTown(db, townId);
  const request = { ...validateRequest(options), format, townId, userId: user.id, at: clock.now() };
  return longJobs.run('createExport', dataDir, town, request);
}
