import type { AgendaSource, RegionContext, TownContext } from '../vetting/rules/record.ts';
import { hasSameClock, REGION_ID } from '../model/town.ts';
import { createTownMatcher } from '../vetting/rules/town-matcher.ts';
import { createVenueMatcher } from '../vetting/rules/venues.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getExclusionMatcher } from '../../../crawler/queries/exclusions.ts';
import { findSource } from '../../sources/queries/sources.ts';
import {
  getRegion,
  getTown,
  getTownArea,
  listAllTownSources,
  listTowns,
  listVenues,
} from '../towns/queries.ts';
import { getCategorizer } from '../categories/queries.ts';
import { listActiveRules } from '../standing-rules/queries.ts';
import { getCapabilities } from '../../../crawler/source-kind.ts';

/** P23: an agenda page URL is public, but a calendar URL may be secret except for its host. */
function getFallbackLink(url: string, hasSecretUrl: boolean): string | null {
  const home = new URL('/', url).href;
  return !hasSecretUrl ? url : home === url ? null : home;
}

function loadActiveSources(db: Db, isExcluded: (url: string | null) => boolean): Map<number, AgendaSource> {
  const sources = listAllTownSources(db).flatMap((settings): AgendaSource | [] => {
    const source = findSource(db, settings.sourceId);
    if (!source || isExcluded(source.url) || isExcluded(settings.publicPage)) return [];
    const { hasSecretUrl = false } = getCapabilities(source.kind);
    const isFallbackLink = settings.publicPage === null && hasSecretUrl;
    // P23: the URL of an API or feed may hold a key, so its `siteUrl` stands for it.
    const link = settings.publicPage ?? source.siteUrl ?? getFallbackLink(source.url, hasSecretUrl);
    return { ...settings, id: source.id, name: source.title, link, isFallbackLink };
  });
  return new Map(sources.map((source) => [source.id, source]));
}

/** Omits a town on another clock than the region, in whose zone a regional source's events are stored. */
function loadTownMatcher(db: Db): (location: string) => number {
  const region = getRegion(db);
  const definitions = listTowns(db)
    .filter((town) => hasSameClock(town, region))
    .map((town) => ({ ...town, ...getTownArea(db, town.id), venues: listVenues(db, town.id) }));
  return createTownMatcher(definitions, region.country);
}

/** Loads the current `TownContext` of `townId` from the database, and those of other towns when they are needed. */
export function loadTownContext(db: Db, townId: number): TownContext {
  const findExclusion = getExclusionMatcher(db);
  const isExcluded = (url: string | null): boolean => url !== null && findExclusion(url) !== undefined;
  const sources = loadActiveSources(db, isExcluded);
  const [categories, rules] = [getCategorizer(db), listActiveRules(db)];
  const townIds = new Set(db.column<number>('select id from towns'));
  const contexts = new Map<number, TownContext>();
  let findTownId: RegionContext['findTownId'] | undefined;
  const region: RegionContext = {
    hasTown: (id) => townIds.has(id),
    findTownId: (location) => (findTownId ??= loadTownMatcher(db))(location),
    getContext: (id) => contexts.get(id) ?? contexts.set(id, createContext(id)).get(id)!,
  };

  function createContext(id: number): TownContext {
    // A town's name is ignored in locations and fingerprints; the region's must not be.
    const town = { ...getTown(db, id), ...(id === REGION_ID && { name: '' }) };
    const findVenue = createVenueMatcher(town, listVenues(db, id));
    return { town, region, sources, findVenue, isExcluded, categories, rules };
  }

  return region.getContext(townId);
}

/** For work on events of several towns: builds each town's context once. */
export function createTownContextCache(db: Db): (townId: number) => TownContext {
  let region: RegionContext | undefined;
  return (townId) => (region ??= loadTownContext(db, townId).region).getContext(townId);
}
