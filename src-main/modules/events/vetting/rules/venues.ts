import {
  isSameLocation,
  getNameKey,
  tokenizeName,
  getLocationKeys,
  splitLocation,
} from '../../model/names.ts';
import { ROOM_WORD, splitRooms } from '../../model/rooms.ts';
import { ProblemError } from '../../../../shared/problem.ts';
import type { Town, Venue } from '../../model/town.ts';

type VenueNames = Pick<Venue, 'name' | 'aliases'>;

export const listVenueNames = ({ name, aliases }: VenueNames): string[] => [name, ...aliases];

/** Throws `venueNameTaken` if one of `others` has a name or an alias of `venue`. */
export function checkVenueNames(venue: VenueNames, others: Venue[]): void {
  const keys = new Set(listVenueNames(venue).map(getNameKey));
  for (const other of others) {
    const name = listVenueNames(other).find((each) => keys.has(getNameKey(each)));
    if (name) throw new ProblemError('venueNameTaken', { name, venue: other.name });
  }
}

/**
 * Returns a function that finds the venue for a location. The same name with another postal address is a different
 * venue.
 */
export function createVenueMatcher(town: Town, venues: Venue[]): (location: string) => Venue | undefined {
  const townWords = tokenizeName(town.name);
  const names = venues.flatMap((venue) =>
    [venue.name, ...venue.aliases].map((name) => ({
      venue,
      parts: getLocationKeys(name, townWords),
      withAddress: getLocationKeys(`${name}, ${venue.address ?? ''}`, townWords),
    })),
  );
  const byFirstPart = Map.groupBy(names, ({ parts }) => parts[0]);
  const byKey = new Map(names.map(({ parts, venue }) => [parts.join(''), venue]));

  function findVenue(location: string): Venue | undefined {
    const parts = getLocationKeys(location, townWords);
    const exactMatch = byKey.get(parts.join(''));
    const venue =
      exactMatch ??
      byFirstPart.get(parts[0])?.find(({ withAddress }) => isSameLocation(parts, withAddress))?.venue;
    return venue && !exactMatch
      ? { ...venue, address: venue.address ?? splitLocation(location).address }
      : venue;
  }

  /** "Meeting Room at X Library" is at the venue "X Library", with the room after its address. */
  function findVenueOfRoom(location: string): Venue | undefined {
    const { parts, rooms } = splitRooms(location);
    const venue = rooms.length > 0 ? findVenue(parts.join(', ')) : undefined;
    const addedRooms = rooms.filter((room) => !venue?.address?.includes(room));
    return venue && { ...venue, address: [venue.address, ...addedRooms].filter(Boolean).join(', ') };
  }

  /** `appendRooms` keeps only the rooms after a comma, so a location without one is first tried as a room. */
  function matchVenue(location: string): Venue | undefined {
    const isKnownName = byKey.has(getLocationKeys(location, townWords).join(''));
    return isKnownName || location.includes(',')
      ? (findVenue(location) ?? findVenueOfRoom(location))
      : (findVenueOfRoom(location) ?? findVenue(location));
  }

  const cache = new Map<string, Venue | undefined>();
  return (location) => {
    if (venues.length > 0 && !cache.has(location)) cache.set(location, matchVenue(location));
    return cache.get(location);
  };
}

/**
 * Appends to the venue's address the parts of `location` that the venue lacks: all of them if an editor typed it,
 * else those that name a room. A source's other additions, such as a country, are dropped.
 */
export function appendRooms(venue: Venue, location: string, town: Town, isTyped: boolean): Venue {
  if (!location.includes(',') || !(isTyped || ROOM_WORD.test(location))) return venue;
  const knownWords = new Set(
    tokenizeName([venue.name, ...venue.aliases, venue.address, town.name].join(' ')),
  );
  const rooms = location
    .split(',')
    .slice(1)
    .map((part) => part.trim())
    .filter((part) => isTyped || ROOM_WORD.test(part))
    .filter((part) => tokenizeName(part).some((word) => !knownWords.has(word)));
  return { ...venue, address: [venue.address, ...rooms].filter(Boolean).join(', ') || null };
}
