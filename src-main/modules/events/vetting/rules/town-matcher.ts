import {
  findInstitutionTownKey,
  matchesPostcode,
  parseAddress,
  type AddressPart,
} from '../../model/localities.ts';
import { getNameKey } from '../../model/names.ts';
import { REGION_ID, type Town, type TownArea, type Venue } from '../../model/town.ts';
import { createVenueMatcher, listVenueNames } from './venues.ts';

export type TownDefinition = Town & TownArea & { venues: Venue[] };

interface IndexedTown extends TownDefinition {
  nameKeys: Set<string>;
  findVenue: (location: string) => Venue | undefined;
}

/** Postcodes that share this many leading characters are in the same area. */
const POSTAL_AREA_LENGTH = 2;

function indexTown(town: TownDefinition): IndexedTown {
  return {
    ...town,
    nameKeys: new Set([town.name, ...town.aliases].map(getNameKey)),
    // Without the town's name, which the matcher would ignore: "Library" is not the venue "Cary Library".
    findVenue: createVenueMatcher({ ...town, name: '' }, town.venues),
  };
}

/** False for a namesake: the town lists postcodes, and `postcode` is far from all of them. */
function isPlausiblePostcode({ postcodes }: IndexedTown, postcode: string | undefined): boolean {
  if (postcode === undefined || postcodes.length === 0) return true;
  return postcodes.some((each) => postcode.startsWith(each.replace('*', '').slice(0, POSTAL_AREA_LENGTH)));
}

function findTownByName(towns: IndexedTown[], parts: AddressPart[]): IndexedTown | undefined {
  const localityIndex = parts.findIndex(({ isLocality }) => isLocality);
  // Before the postal locality may be a village of that municipality, but the first part is then a venue's name.
  const candidates = localityIndex < 0 ? parts : [parts[localityIndex]!, ...parts.slice(1, localityIndex)];
  return candidates
    .flatMap(({ localityKeys }) => localityKeys)
    .map((key) => towns.find(({ nameKeys }) => nameKeys.has(key)))
    .find(Boolean);
}

/** If the address names a locality, the venue must name it too: every village has a "Rathaus, Hauptstraße 1". */
function hasVenue(town: IndexedTown, location: string, parts: AddressPart[]): boolean {
  const locality = parts.find(({ isLocality }) => isLocality);
  return [location, ...parts.map(({ text }) => text)].some((text) => {
    const venue = town.venues.find(({ id }) => id === town.findVenue(text)?.id);
    if (!venue || !locality) return !!venue;
    const venueKey = getNameKey([...listVenueNames(venue), venue.address].join(' '));
    return locality.localityKeys.some((key) => venueKey.includes(key));
  });
}

/**
 * Returns a function that gives the id of the town that a location is in, or `REGION_ID` if it is in none or is
 * ambiguous. The postcode decides first, then the town's name as a part of the address, then a town's venue, and last
 * the name of a public institution. A town's name within any other street or venue name is ignored.
 */
export function createTownMatcher(
  definitions: TownDefinition[],
  country: string | null,
): (location: string) => number {
  const towns = definitions.map(indexTown);

  function findTown(location: string): IndexedTown | undefined {
    const parts = parseAddress(location, country);
    const postcode = parts.findLast((part) => part.postcode !== null)?.postcode ?? undefined;
    const owners = towns.filter(
      ({ postcodes }) => postcode && postcodes.some((pattern) => matchesPostcode(pattern, postcode)),
    );
    if (owners.length === 1) return owners[0];
    const candidates =
      owners.length > 0 ? owners : towns.filter((town) => isPlausiblePostcode(town, postcode));
    const namedTown = findTownByName(candidates, parts);
    if (namedTown) return namedTown;

    const venueTowns = candidates.filter((town) => hasVenue(town, location, parts));
    if (venueTowns.length === 1) return venueTowns[0];
    if (parts.some(({ isLocality }) => isLocality)) return undefined;
    const keys = parts.flatMap(({ text }) => findInstitutionTownKey(text) ?? []);
    return candidates.find(({ nameKeys }) => keys.some((key) => nameKeys.has(key)));
  }

  const cache = new Map<string, number>();
  return (location) =>
    cache.get(location) ?? cache.set(location, findTown(location)?.id ?? REGION_ID).get(location)!;
}
