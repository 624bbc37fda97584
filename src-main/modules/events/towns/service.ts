import { matchRegionEvents } from '../import/matching.ts';
import { writeInBatches } from '../import/batches.ts';
import { validateCountry, validateTimeZone, resolveTown } from './source-settings.ts';
import type { AgendaSourceStatus } from '../model/agenda-source.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { isPostcodePattern, normalizePostcode } from '../model/localities.ts';
import { getNameKey } from '../model/names.ts';
import {
  hasSameClock,
  MAX_AREA_ENTRIES,
  REGION_ID,
  type Town,
  type TownArea,
  type TownSummary,
  type Venue,
} from '../model/town.ts';
import type { User } from '../../../shared/user.ts';
import { checkVenueNames, listVenueNames } from '../vetting/rules/venues.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { countEvents, findEventIdsByVenueNames } from '../queries/lists.ts';
import { listTownEventIds, loadEventRecords, saveEventTown } from '../queries/records.ts';
import { listLinkedTownIds, listVisitingEventIds, reassignRegionalEvents } from '../queries/regions.ts';
import { eraseListings } from '../queries/removal.ts';
import { rezoneEvents } from '../queries/rezoning.ts';
import { refreshEvents } from '../queries/views.ts';
import { findSource, getSource } from '../../sources/queries/sources.ts';
import { findSourceSizeLimit } from '../../../crawler/queries/source-size-limits.ts';
import * as towns from './queries.ts';
import type { AppContext } from '../../../app-context.ts';
import { recordUndo } from '../../../platform/undo/record.ts';
import { venueUndo } from '../vetting/undo.ts';
import { listSourceStatuses } from '../../sources/status.ts';

export interface TownForm extends Partial<TownArea> {
  name: string;
  timeZone?: string;
  country?: string | null;
}

export type VenueForm = Pick<Venue, 'name' | 'address' | 'aliases'>;

function listActiveTownSources(db: Db, townId: number): towns.TownSource[] {
  return towns.listTownSources(db, townId).filter(({ sourceId }) => findSource(db, sourceId));
}

function summarizeTown({ db, clock }: AppContext, town: Town): TownSummary {
  const regionalSources = town.id === REGION_ID ? [] : listActiveTownSources(db, REGION_ID);
  return {
    ...town,
    ...towns.getTownArea(db, town.id),
    sources: listActiveTownSources(db, town.id).length + regionalSources.length,
    counts: countEvents(db, town, clock.now()),
  };
}

export function listTownSummaries(context: AppContext): TownSummary[] {
  return towns.listTowns(context.db).map((town) => summarizeTown(context, town));
}

/** Its `sources` are the regional ones, and its `counts` those of the events outside every town. */
export function getRegionSummary(context: AppContext): TownSummary {
  return summarizeTown(context, towns.getRegion(context.db));
}

export function getTownByName({ db }: AppContext, name: string): Town {
  const town = towns.findTownByName(db, name.trim().normalize());
  if (!town) throw new ProblemError('townNameUnknown', { name });
  return town;
}

function assertTownNameAvailable(db: Db, name: string, id?: number): void {
  const existingTown = towns.findTownByName(db, name);
  if (existingTown && existingTown.id !== id)
    throw new ProblemError('townExists', { name: existingTown.name });
}

/** Saves the lists that `form` has. Throws if a postcode is malformed, or an alias is a name of another town. */
function saveArea(db: Db, id: number, form: Partial<TownArea>): void {
  const stored = towns.getTownArea(db, id);
  const normalizeList = (values: string[], normalize: (value: string) => string): string[] => [
    ...new Set(values.map(normalize).filter(Boolean)),
  ];
  const aliases = normalizeList(form.aliases ?? stored.aliases, (alias) => alias.trim().normalize());
  const postcodes = normalizeList(form.postcodes ?? stored.postcodes, normalizePostcode);
  if (Math.max(aliases.length, postcodes.length) > MAX_AREA_ENTRIES)
    throw new ProblemError('townAreaTooLarge', { max: MAX_AREA_ENTRIES });
  const postcode = postcodes.find((each) => !isPostcodePattern(each));
  if (postcode !== undefined) throw new ProblemError('townBadPostcode', { postcode });
  for (const other of towns.listTowns(db).filter((town) => town.id !== id)) {
    const keys = new Set([other.name, ...towns.getTownArea(db, other.id).aliases].map(getNameKey));
    const name = aliases.find((alias) => !stored.aliases.includes(alias) && keys.has(getNameKey(alias)));
    if (name) throw new ProblemError('townAliasTaken', { name, town: other.name });
  }
  towns.saveTownArea(db, id, { aliases, postcodes });
}

/** A town that is added to a region in use has the region's zone and country by default. */
export function createTown({ db }: AppContext, form: TownForm): Town {
  return db.transaction(() => {
    assertTownNameAvailable(db, form.name);
    const region =
      !form.timeZone && listActiveTownSources(db, REGION_ID).length > 0 ? towns.getRegion(db) : null;
    const [timeZone, country] = [
      form.timeZone ?? region?.timeZone,
      form.country ?? region?.country ?? undefined,
    ];
    const town = towns.insertTown(db, resolveTown(db, { town: form.name, timeZone, country }));
    saveArea(db, town.id, form);
    reassignRegionalEvents(db);
    return town;
  });
}

/**
 * Converts the events of a town whose new zone is already saved. The region takes along the towns that hold its events.
 * Throws `townSharesEvents` if an event would stay in a town whose clock differs from its source's.
 */
function applyTimeZone(db: Db, town: Town, previousZone: string): void {
  const listLinkedTowns = ({ id }: Town): Town[] =>
    listLinkedTownIds(db, id).map((each) => towns.getTown(db, each));
  const followers =
    town.id === REGION_ID ? listLinkedTowns(town).filter((each) => !hasSameClock(each, town)) : [];
  for (const follower of followers) towns.saveTown(db, { ...follower, timeZone: town.timeZone });
  const changedTowns = [town, ...followers];
  const listIds = (): Set<number> => new Set(changedTowns.flatMap(({ id }) => listTownEventIds(db, id)));
  const previousIds = listIds();
  // Events that leave or join the town now are in the region's zone, and need no conversion.
  if (town.id !== REGION_ID) reassignRegionalEvents(db);
  const ids = [...previousIds.intersection(listIds())];
  if (changedTowns.flatMap(listLinkedTowns).some((linked) => !hasSameClock(linked, town)))
    throw new ProblemError('townSharesEvents');
  rezoneEvents(db, ids, previousZone, town.timeZone);
  refreshEvents(db, ids);
}

/** `id` may be `REGION_ID`. */
export function editTown({ db }: AppContext, id: number, form: Partial<TownForm>): Town {
  return db.transaction(() => {
    const before = towns.getTown(db, id);
    const { name = before.name, timeZone = before.timeZone, country = before.country } = form;
    if (id !== REGION_ID) {
      assertTownNameAvailable(db, name, id);
      saveArea(db, id, form);
    }
    const town = {
      ...before,
      name,
      timeZone: validateTimeZone(timeZone),
      country: country ? validateCountry(country) : null,
    };
    towns.saveTown(db, town);
    if (town.timeZone !== before.timeZone) applyTimeZone(db, town, before.timeZone);
    reassignRegionalEvents(db);
    return town;
  });
}

/**
 * Throws `townInUse` if the town has a source, or an upcoming event that is approved, or is its own and not rejected.
 * The events of other towns' and regional sources are assigned anew, and keep their decisions.
 */
export function removeTown({ db, clock }: AppContext, id: number): void {
  if (id === REGION_ID) throw new ProblemError('townUnknown');
  db.transaction(() => {
    const town = towns.getTown(db, id);
    const { approved, changed } = countEvents(db, town, clock.now());
    const visitingIds = loadEventRecords(db, listVisitingEventIds(db, id)).flatMap(({ members }) =>
      members.map((member) => member.id),
    );
    saveEventTown(db, visitingIds, REGION_ID);
    const { all, rejected } = countEvents(db, town, clock.now());
    if (listActiveTownSources(db, id).length > 0 || approved + changed > 0 || all > rejected)
      throw new ProblemError('townInUse', { name: town.name });
    eraseListings(db, listTownEventIds(db, id));
    towns.deleteTown(db, id);
    refreshEvents(db, visitingIds);
  });
}

export function getAgendaSourceStatus(context: AppContext, id: number): AgendaSourceStatus {
  const [status] = listSourceStatuses(context, [getSource(context.db, id)]);
  const settings = towns.findTownSource(context.db, id);
  if (!status || !settings) throw new ProblemError('noSuchSource', { id });
  return {
    ...status,
    ...settings,
    maxBytes: findSourceSizeLimit(context.db, id),
    skipped: towns.listSkippedEvents(context.db, id),
  };
}

/** The sources that feed a town: its own, then the regional ones. All sources feed the region. */
export function listTownSourceStatuses(context: AppContext, townId: number): AgendaSourceStatus[] {
  const { db } = context;
  const feedingTowns =
    townId === REGION_ID
      ? [towns.getRegion(db), ...towns.listTowns(db)]
      : [towns.getTown(db, townId), towns.getRegion(db)];
  return feedingTowns
    .flatMap(({ id }) => listActiveTownSources(db, id))
    .map(({ sourceId }) => getAgendaSourceStatus(context, sourceId));
}

export function listTownVenues({ db }: AppContext, townId: number): Venue[] {
  return towns.listVenues(db, towns.getTown(db, townId).id);
}

/** Applies `change`, refreshes the events that mention `names`, and merges any that now match. */
async function changeVenue<Result>(
  context: AppContext,
  townId: number,
  names: string[],
  change: () => Result,
): Promise<Result> {
  const result = context.db.transaction(() => {
    const changeResult = change();
    reassignRegionalEvents(context.db);
    return changeResult;
  });
  const town = towns.getTown(context.db, townId);
  await writeInBatches(context, findEventIdsByVenueNames(context.db, town, names), (ids) =>
    refreshEvents(context.db, ids),
  );
  await matchRegionEvents(context);
  return result;
}

/** Returns the venue to store for `form`. `id` is null for a new venue. */
export function validateVenue(db: Db, townId: number, id: number | null, form: VenueForm): Omit<Venue, 'id'> {
  if (townId === REGION_ID) throw new ProblemError('townUnknown');
  checkVenueNames(
    form,
    towns.listVenues(db, townId).filter((venue) => venue.id !== id),
  );
  return {
    townId: towns.getTown(db, townId).id,
    name: form.name,
    address: form.address || null,
    aliases: [...new Set(form.aliases)],
  };
}

/** `id` is null for a new venue. */
export function saveVenue(
  context: AppContext,
  townId: number,
  id: number | null,
  form: VenueForm,
): Promise<Venue> {
  const venue = validateVenue(context.db, townId, id, form);
  const stored = towns.listVenues(context.db, townId).filter((each) => each.id === id);
  const names = [form, ...stored].flatMap(listVenueNames);
  return changeVenue(context, townId, names, () => ({
    ...venue,
    id: towns.saveVenue(context.db, { ...venue, id }),
  }));
}

export function editVenue(context: AppContext, id: number, form: VenueForm): Promise<Venue> {
  return saveVenue(context, towns.getVenueTownId(context.db, id), id, form);
}

export function removeVenue(context: AppContext, user: User, id: number): Promise<{ undo: number }> {
  const townId = towns.getVenueTownId(context.db, id);
  const names = towns
    .listVenues(context.db, townId)
    .filter((venue) => venue.id === id)
    .flatMap(listVenueNames);
  return changeVenue(context, townId, names, () => {
    const { undo } = recordUndo(context, user, venueUndo, (tracker) => {
      tracker.track([id]);
      towns.deleteVenue(context.db, id);
    });
    return { undo };
  });
}
