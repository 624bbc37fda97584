import { getNameKey, tokenizeName } from '../../model/names.ts';
import { isRoom, splitRooms } from '../../model/rooms.ts';
import type { VenueSuggestion } from '../../model/suggestions.ts';
import type { Town, Venue } from '../../model/town.ts';
import { createVenueMatcher, listVenueNames } from './venues.ts';

const toWordSet = (words: string): Set<string> => new Set(tokenizeName(words));

/** Words that one source adds to a name and another omits. "Central" or "Nord" tell branches apart, and are not here. */
const OPTIONAL_WORDS = toWordSet(
  `regional public branch municipal of at city städtische städt öffentliche zweigstelle filiale von
   municipale publique intercommunale annexe antenne de du des d pública sucursal del`,
);
const SYNONYMS = new Map(
  [
    'bibliothek bücherei stadtbibliothek stadtbücherei stadtteilbibliothek stadtteilbücherei gemeindebücherei',
    'center centre ctr',
    'theater theatre',
    'evangelische ev evang',
    'katholische kath',
    'vhs volkshochschule',
    'av ave',
  ].flatMap((line) => tokenizeName(line).map((word, _, [first]): [string, string] => [word, first!])),
);
/** A postcode, or a street with its house number. */
const ADDRESS_PART = /\b\d{4,5}\b|^\d\S*\s\p{L}|\p{L}\.?\s\d+\s?[a-z]?$/iu;
const MAX_NAME_PARTS = 3;
const BRANCH_WORD = /\b(?:branch|zweigstelle|filiale|annexe|antenne|sucursal)\b/i;
const STREET_WORDS = toWordSet(
  'street st road rd avenue ave drive dr lane ln boulevard blvd north south east west n s e w rue calle c de du des del',
);

interface ParsedLocation {
  /** Without rooms and postal address. */
  name: string;
  /** Equal for the names of one venue. Empty if `name` is only a room, or lists several places. */
  key: string;
  address: string | null;
  /** House number and street, and the postcode, each if given. */
  streetKey: string | undefined;
  postcode: string | undefined;
}

function parseLocation(location: string, townWords: string[]): ParsedLocation {
  const { parts } = splitRooms(location);
  const addressIndex = parts.findIndex(
    (part, index) => index > 0 && ADDRESS_PART.test(part) && !BRANCH_WORD.test(part),
  );
  const nameParts = addressIndex < 0 ? parts : parts.slice(0, addressIndex);
  const addressParts = parts.slice(nameParts.length);
  const words = tokenizeName(nameParts.join(' '))
    .filter((word) => !OPTIONAL_WORDS.has(word) && !townWords.includes(word))
    .map((word) => SYNONYMS.get(word) ?? word);
  const street = tokenizeName(addressParts[0] ?? '').filter((word) => !STREET_WORDS.has(word));
  return {
    name: nameParts.join(', '),
    key:
      isRoom(nameParts[0] ?? '') || nameParts.length > MAX_NAME_PARTS
        ? ''
        : [...new Set(words)].sort().join(' '),
    address: addressParts.join(', ') || null,
    streetKey: street.some((word) => /^\d{1,4}[a-z]?$/.test(word)) ? street.sort().join(' ') : undefined,
    postcode: addressParts
      .join(' ')
      .match(/\b\d{5}\b/g)
      ?.at(-1),
  };
}

/** Whether `locations` give at most one postal address. The same name at two addresses is two venues. */
function hasOneAddress(locations: ParsedLocation[]): boolean {
  return (['streetKey', 'postcode'] as const).every(
    (field) => new Set(locations.flatMap((each) => each[field] ?? [])).size <= 1,
  );
}

/** Groups the locations that no venue matches yet. `counts` has the number of events at each. */
export function suggestVenues(counts: Map<string, number>, town: Town, venues: Venue[]): VenueSuggestion[] {
  const townWords = tokenizeName(town.name);
  const knownNames = venues.flatMap((venue) =>
    listVenueNames(venue).map((name) => ({
      venue,
      ...parseLocation(`${name}, ${venue.address ?? ''}`, townWords),
    })),
  );
  const knownByKey = Map.groupBy(knownNames, ({ key }) => key);
  const locations = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([location, count]) => ({ location, count, ...parseLocation(location, townWords) }));
  const suggestions = [...Map.groupBy(locations, ({ key }) => key)].flatMap(
    ([key, group]): VenueSuggestion | [] => {
      const known = knownByKey.get(key) ?? [];
      const [venue, ...otherVenues] = new Set(known.map((each) => each.venue));
      const hasVariants = venue || new Set(group.map(({ location }) => getNameKey(location))).size > 1;
      if (key === '' || !hasVariants || otherVenues.length > 0 || !hasOneAddress([...known, ...group]))
        return [];
      const shortestName = group.map(({ name }) => name).reduce((a, b) => (b.length < a.length ? b : a));
      return {
        townId: town.id,
        venueId: venue?.id ?? null,
        name: venue?.name ?? shortestName,
        address: venue?.address ?? group.find(({ address }) => address)?.address ?? null,
        locations: group.map(({ location }) => location),
        eventCount: group.reduce((sum, { count }) => sum + count, 0),
      };
    },
  );
  return suggestions.sort((a, b) => b.eventCount - a.eventCount);
}

/** Returns `venue` with the aliases that it needs to match `locations`. They name no room, so an event keeps its own. */
export function addAliases<Form extends Pick<Venue, 'name' | 'address' | 'aliases'>>(
  venue: Form,
  locations: string[],
  town: Town,
): Form {
  const aliases = [...venue.aliases];
  const isMatched = (location: string, names: string[]): boolean =>
    createVenueMatcher(town, [{ ...venue, id: 0, townId: town.id, aliases: names }])(location) !== undefined;
  for (const location of locations) {
    if (isMatched(location, aliases)) continue;
    const { name } = parseLocation(location, []);
    aliases.push(isMatched(location, [name]) ? name : splitRooms(location).parts.join(', '));
  }
  return { ...venue, aliases };
}
