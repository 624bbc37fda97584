import { getCategorizer, getOrCreateCategoryReference } from '../categories/queries.ts';
import type { SkippedEvent } from '../model/event.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { allocateSlug } from '../../../shared/slug.ts';
import { canonicalizeTimeZone, getTimeZoneCountry } from '../../../shared/time-zones.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import {
  REGION_ID,
  REGION_SLUG,
  type AgendaSettings,
  type Town,
  type TownArea,
  type Venue,
} from '../model/town.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';
import { skippedEventsSchema } from '../queries/schemas.ts';

const SELECT_TOWNS_SQL = 'select id, name, slug, time_zone as timeZone, country from towns';

/** Omits the region. */
export function listTowns(db: Db): Town[] {
  return db
    .all<Town>(`${SELECT_TOWNS_SQL} where id <> ${REGION_ID}`)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Until its zone is saved, the region has the zone and country of the first town, else of the app. `name` may be empty. */
export function getRegion(db: Db): Town {
  const [region, firstTown] = db.all<Town>(`${SELECT_TOWNS_SQL} order by id limit 2`) as [Town, Town?];
  const template = region.timeZone ? region : firstTown;
  const timeZone = template?.timeZone ?? canonicalizeTimeZone(getSettings(db)['desk.timeZone']);
  return {
    ...region,
    slug: REGION_SLUG,
    timeZone,
    country: template ? template.country : getTimeZoneCountry(timeZone),
  };
}

/** Call it before events are stored in the region's zone, which must then not follow another town's. */
export function saveRegionDefaults(db: Db): void {
  saveTown(db, getRegion(db));
}

export function listTownsAndRegion(db: Db): Town[] {
  return [...listTowns(db), getRegion(db)];
}

export function findTown(db: Db, id: number): Town | undefined {
  return id === REGION_ID ? getRegion(db) : db.get<Town>(`${SELECT_TOWNS_SQL} where id = ?`, id);
}

export function getTownArea(db: Db, id: number): TownArea {
  const row = db.get<Record<keyof TownArea, string>>('select aliases, postcodes from towns where id = ?', id);
  return {
    aliases: decodeJson(row?.aliases, schema.array<string>()),
    postcodes: decodeJson(row?.postcodes, schema.array<string>()),
  };
}

export function saveTownArea(db: Db, id: number, { aliases, postcodes }: TownArea): void {
  markChanged(db, 'events');
  const sql = 'update towns set aliases = ?, postcodes = ? where id = ?';
  db.run(sql, JSON.stringify(aliases), JSON.stringify(postcodes), id);
}

export function getTown(db: Db, id: number): Town {
  const town = findTown(db, id);
  if (!town) throw new ProblemError('townUnknown');
  return town;
}

export function findTownByName(db: Db, name: string): Town | undefined {
  return listTowns(db).find((town) => town.name.localeCompare(name, 'en', { sensitivity: 'accent' }) === 0);
}

export function insertTown(db: Db, { name, timeZone, country }: Omit<Town, 'id' | 'slug'>): Town {
  markChanged(db, 'events');
  const sql = 'insert into towns (name, slug, time_zone, country) values (?, ?, ?, ?)';
  const isTaken = (slug: string): boolean =>
    slug === REGION_SLUG || db.value('select 1 from towns where slug = ?', slug) !== undefined;
  return getTown(
    db,
    Number(db.run(sql, name, allocateSlug(name, 'town', isTaken), timeZone, country).lastInsertRowid),
  );
}

export function saveTown(db: Db, town: Town): void {
  markChanged(db, 'events');
  db.run('update towns set name = :name, time_zone = :timeZone, country = :country where id = :id', town);
}

export function deleteTown(db: Db, id: number): void {
  markChanged(db, 'events');
  db.run('delete from towns where id = ?', id);
}

export function listVenues(db: Db, townId: number): Venue[] {
  const sql =
    'select id, town_id as townId, name, address, aliases from venues where town_id = ? order by name collate nocase';
  return db
    .all<Venue & { aliases: string }>(sql, townId)
    .map((row) => ({ ...row, aliases: decodeJson(row.aliases, schema.array<string>()) }));
}

export function getVenueTownId(db: Db, id: number): number {
  const townId = db.value<number>('select town_id from venues where id = ?', id);
  if (townId === undefined) throw new ProblemError('venueUnknown');
  return townId;
}

/** Inserts the venue if `venue.id` is null, else replaces it. Returns its id. */
export function saveVenue(db: Db, venue: Omit<Venue, 'id'> & { id: number | null }): number {
  markChanged(db, 'events');
  const sql = `replace into venues (id, town_id, name, address, aliases)
   values (:id, :townId, :name, :address, :aliases)`;
  return Number(db.run(sql, { ...venue, aliases: JSON.stringify(venue.aliases) }).lastInsertRowid);
}

export function deleteVenue(db: Db, id: number): void {
  markChanged(db, 'events');
  db.run('delete from venues where id = ?', id);
}

export interface TownSource extends AgendaSettings {
  sourceId: number;
  townId: number;
}

const SELECT_TOWN_SOURCES_SQL = `select source_id as sourceId, town_id as townId, public_page as publicPage,
  default_venue as defaultVenue, default_category as defaultCategory, local_times as localTimes from agenda_sources`;

function selectTownSources(db: Db, conditionSql: string, ...params: number[]): TownSource[] {
  return db.all<TownSource>(`${SELECT_TOWN_SOURCES_SQL} where ${conditionSql}`, ...params).map((row) => ({
    ...row,
    defaultCategory:
      row.defaultCategory && (getCategorizer(db).findByReference(row.defaultCategory)?.name ?? null),
    localTimes: Boolean(row.localTimes),
  }));
}

export function listTownSources(db: Db, townId: number): TownSource[] {
  return selectTownSources(db, 'town_id = ?', townId);
}

export function listAllTownSources(db: Db): TownSource[] {
  return selectTownSources(db, 'true');
}

export function findTownSource(db: Db, sourceId: number): TownSource | undefined {
  return selectTownSources(db, 'source_id = ?', sourceId)[0];
}

export function saveTownSource(db: Db, source: TownSource): void {
  markChanged(db, 'events', 'sources');
  db.run(
    `insert into agenda_sources (source_id, town_id, public_page, default_venue, default_category, local_times)
     values (:sourceId, :townId, :publicPage, :defaultVenue, :defaultCategory, :localTimes)
     on conflict do update set town_id = :townId, public_page = :publicPage, default_venue = :defaultVenue,
       default_category = :defaultCategory, local_times = :localTimes`,
    {
      ...source,
      defaultCategory: source.defaultCategory && getOrCreateCategoryReference(db, source.defaultCategory),
      localTimes: Number(source.localTimes),
    },
  );
}

export function listSkippedEvents(db: Db, sourceId: number): SkippedEvent[] {
  return decodeJson(
    db.value<string>('select skipped from agenda_sources where source_id = ?', sourceId),
    skippedEventsSchema,
  );
}

export function saveSkippedEvents(db: Db, sourceId: number, skipped: SkippedEvent[]): void {
  db.run('update agenda_sources set skipped = ? where source_id = ?', JSON.stringify(skipped), sourceId);
}

/** Whether a calendar or agenda page source with `url` was removed, so that adding the URL would restore it. */
export function isRemovedAgendaSource(db: Db, url: string): boolean {
  const sql =
    'select 1 from sources join agenda_sources on source_id = id where url = ? and removed_at is not null';
  return db.value(sql, url) !== undefined;
}
