import { parseUrlInput } from '../../../shared/url.ts';
import type { AgendaOptions } from '../model/agenda-source.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { DEFAULT_TOWN_NAME, REGION_ID, type AgendaSettings, type Town } from '../model/town.ts';
import { resolveTimeZone } from '../../../shared/typed-time-zone.ts';
import { canonicalizeTimeZone, getTimeZoneCountry } from '../../../shared/time-zones.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { reassignRegionalEvents } from '../queries/regions.ts';
import { refreshSourceEvents } from '../queries/removal.ts';
import { moveSourceEvents } from '../queries/rezoning.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { isSecretSourceUrl } from '../../sources/queries/sources.ts';
import {
  findTownByName,
  findTownSource,
  getRegion,
  getTown,
  saveRegionDefaults,
  insertTown,
  listTowns,
  saveTownSource,
} from './queries.ts';

export const DEFAULT_AGENDA_SETTINGS: AgendaSettings = {
  publicPage: null,
  defaultVenue: null,
  defaultCategory: null,
  localTimes: false,
};

export function validateTimeZone(zone: string): string {
  const timeZone = resolveTimeZone(zone);
  if (!timeZone) throw new ProblemError('townBadZone', { zone });
  return timeZone;
}

export function validateCountry(input: string): string {
  const country = input.trim().toUpperCase();
  const isKnown =
    /^[A-Z]{2}$/.test(country) &&
    new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(country);
  if (!isKnown) throw new ProblemError('townBadCountry', { country: input });
  // Canonicalizes the code: "UK" becomes "GB".
  return new Intl.Locale('en', { region: country }).region ?? country;
}

function resolveRegion(db: Db, { timeZone }: AgendaOptions): Town {
  const region = getRegion(db);
  if (timeZone && validateTimeZone(timeZone) !== region.timeZone)
    throw new ProblemError('regionOtherZone', { zone: region.timeZone });
  return region;
}

/** The town that `options` refers to. A result without `id` does not exist yet. */
export function resolveTown(
  db: Db,
  options: AgendaOptions = {},
): Omit<Town, 'id' | 'slug'> & { id?: number } {
  if (options.region) return resolveRegion(db, options);
  const name = options.town?.trim().normalize();
  const towns = listTowns(db);
  const existingTown = !name && towns.length === 1 ? towns[0] : findTownByName(db, name || DEFAULT_TOWN_NAME);
  const zone = options.timeZone ? validateTimeZone(options.timeZone) : undefined;
  if (existingTown && zone && zone !== existingTown.timeZone)
    throw new ProblemError('townOtherZone', { name: existingTown.name, zone: existingTown.timeZone });
  return existingTown ?? describeNewTown(db, options);
}

export function describeNewTown(db: Db, options: AgendaOptions): Omit<Town, 'id' | 'slug'> {
  const timeZone = options.timeZone
    ? validateTimeZone(options.timeZone)
    : canonicalizeTimeZone(getSettings(db)['desk.timeZone']);
  return {
    name: options.town?.trim().normalize() || DEFAULT_TOWN_NAME,
    timeZone,
    country: options.country ? validateCountry(options.country) : getTimeZoneCountry(timeZone),
  };
}

export function getOrCreateTown(db: Db, options: AgendaOptions | undefined): Town {
  const town = resolveTown(db, options);
  if (town.id !== undefined) return getTown(db, town.id);
  const insertedTown = insertTown(db, town);
  reassignRegionalEvents(db);
  return insertedTown;
}

/** Validates a URL that will be published. P23: throws `eventCalendarLink` for a calendar URL. */
export function validatePublicLink(db: Db, input: string): string {
  const url = parseUrlInput(input);
  const isCalendar =
    /^\s*webcal/i.test(input) || /\.ics$/i.test(new URL(url).pathname) || isSecretSourceUrl(db, url);
  if (isCalendar) throw new ProblemError('eventCalendarLink');
  return url + (URL.parse(input.trim(), url)?.hash ?? '');
}

/** Saves the fields set in `changes` and applies them to the source's events without refetching. */
export function saveAgendaSettings(
  db: Db,
  sourceId: number,
  townId: number,
  changes: Partial<AgendaSettings>,
): void {
  if (townId === REGION_ID) saveRegionDefaults(db);
  const previousSettings = findTownSource(db, sourceId);
  const resolveText = (name: 'publicPage' | 'defaultVenue' | 'defaultCategory'): string | null =>
    changes[name] === undefined ? (previousSettings?.[name] ?? null) : changes[name]?.trim() || null;
  const page = resolveText('publicPage');
  saveTownSource(db, {
    sourceId,
    townId,
    publicPage: page && validatePublicLink(db, page),
    defaultVenue: resolveText('defaultVenue'),
    defaultCategory: resolveText('defaultCategory'),
    localTimes: changes.localTimes ?? previousSettings?.localTimes ?? false,
  });
  if (previousSettings && previousSettings.townId !== townId)
    moveSourceEvents(db, sourceId, getTown(db, previousSettings.townId), getTown(db, townId));
  refreshSourceEvents(db, sourceId);
}
