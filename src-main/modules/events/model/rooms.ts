import { getNameKey } from './names.ts';

/** Matches `words` whole, and `suffixes` also at the end of a compound. */
const createWordPattern = (suffixes: string, words: string): RegExp =>
  new RegExp(
    `(?:${suffixes.replaceAll(' ', '|')}|(?<!\\p{L})(?:${words.replaceAll(' ', '|')}))(?!\\p{L})`,
    'iu',
  );

export const ROOM_WORD = createWordPattern(
  'saal raum zimmer bühne geschoss foyer classroom ballrooms?',
  'rooms? rm floor studio lobby lounge auditorium atrium sanctuary lecture\\shall etage stock salle étage amphithéâtre sala sal[oó]n aula planta auditorio vestíbulo',
);

/** Names a kind of building or institution. */
const BUILDING_WORD = createWordPattern(
  'bibliothek bücherei haus halle kirche schule museum theater zentrum thèque teca',
  'library branch cent(?:er|re|ro) church school college university hall theatre théâtre teatro hotel hôtel building zweigstelle filiale schloss gymnasium mairie maison espace musée église école château annexe antenne ayuntamiento casa museo iglesia colegio palacio sucursal',
);

const PART_SEPARATOR = /\s*(?:[,;:()]|\s[-–|/]\s)\s*/;
/** Joins a room to its building: "Meeting Room at the Library", "Saal im Rathaus", "Salle de la Mairie". */
const CONNECTOR =
  /\s(?:(?:at|in|of)(?: the)?\s|@\s|(?:im|in der|der|des|du|au|del)\s|(?:à|de|dans|en) (?:l['’]|(?:la|le|el)\s)?)/giu;
const NUMBERED_ROOM = /\s(?=(?:room|rm\.?|raum|saal|salle|sala|aula)\s[a-z]?\d+[a-z]?$)/i;
/** The number in "University Hall 2002 - Classroom". */
const ROOM_NUMBER = /\s(?=\d[\da-z]{2,4}$)/i;

export const isRoom = (part: string): boolean =>
  ROOM_WORD.test(part) && !BUILDING_WORD.test(part.replace(ROOM_WORD, ''));

const splitLocationParts = (location: string): string[] => location.split(PART_SEPARATOR).filter(Boolean);

function splitAtConnector(part: string): string[] {
  const splits = [...part.matchAll(CONNECTOR)].map(({ index, 0: connector }) => [
    part.slice(0, index),
    part.slice(index + connector.length),
  ]);
  return splits.findLast(([room, building]) => isRoom(room!) && BUILDING_WORD.test(building!)) ?? [part];
}

/**
 * Separates the rooms in `location` from its other parts. A leading room is the venue itself, as in "Salle des fêtes,
 * Saint-Denis", unless a building follows.
 */
export function splitRooms(location: string): { parts: string[]; rooms: string[] } {
  const all = splitLocationParts(location)
    .flatMap((part) => (BUILDING_WORD.test(part) ? part.split(NUMBERED_ROOM) : part))
    .flatMap(splitAtConnector);
  const hasBuilding = all.some((part) => !isRoom(part) && !/^\d/.test(part) && BUILDING_WORD.test(part));
  const parts: string[] = [];
  const rooms: string[] = [];
  for (const [index, part] of all.entries()) {
    if (isRoom(part) && (index > 0 || hasBuilding)) {
      rooms.push(part);
      continue;
    }
    const hasNumber = BUILDING_WORD.test(part) && isRoom(all[index + 1] ?? '');
    const [name, ...numbers] = hasNumber ? part.split(ROOM_NUMBER) : [part];
    parts.push(name!);
    rooms.push(...numbers);
  }
  return { parts, rooms };
}

/** Returns a key for the rooms that `location` names, which is empty if there are none. */
export function getRoomKey(location: string | null): string {
  return splitRooms(location ?? '')
    .rooms.map(getNameKey)
    .sort()
    .join();
}
