import { normalizeForIndex, removeAccents } from '../../../shared/search-text.ts';

/** Words that some sources omit or write as a symbol. */
const STOP_WORDS = new Set('and und et y the der die das le la les l el los las'.split(' '));
/** Keyed by the folded word. */
const ABBREVIATIONS = new Map([
  ['saint', 'st'],
  ['sainte', 'st'],
  ['ste', 'st'],
  ['sankt', 'st'],
  ['avenu', 'av'],
  ['avenida', 'av'],
  ['avda', 'av'],
  ['boulevard', 'bd'],
]);

/** Splits a title or location into words, ignoring case, accents and punctuation. `ü`, `ue` and `u` are equivalent. */
export function tokenizeName(name: string): string[] {
  const unaccentedName = /[^ -~]/.test(name) ? removeAccents(normalizeForIndex(name)) : name;
  const folded = unaccentedName
    .toLowerCase()
    .replace(/([aou])e/g, '$1')
    .replace(/strasse\b/g, 'str');
  const words = folded.match(/[\p{L}\p{N}]+/gu) ?? [];
  const significant = words.filter((word) => !STOP_WORDS.has(word));
  return (significant.length > 0 ? significant : words).map((word) => ABBREVIATIONS.get(word) ?? word);
}

/** Returns a key that is equal for spelling variants of `name`. */
export function getNameKey(name: string): string {
  return tokenizeName(name).join('') || name.trim();
}

/** Splits a location such as "Stadthalle, Hauptstraße 1, 12345 Neustadt" at the first comma. */
export function splitLocation(location: string): { name: string; address: string | null } {
  const comma = location.indexOf(',');
  if (comma <= 0) return { name: location, address: null };
  return { name: location.slice(0, comma).trim(), address: location.slice(comma + 1).trim() || null };
}

/** Returns a key for each part of `location`, omitting postcodes and `townWords`, which sources add inconsistently. */
export function getLocationKeys(location: string, townWords: string[]): string[] {
  const parts = location.split(/[,;(]| [-–|/] /).map((part) => tokenizeName(part));
  const significant = parts.map((words) =>
    words.filter((word) => !/^\d{4,5}$/.test(word) && !townWords.includes(word)).join(''),
  );
  return significant.some(Boolean) ? significant.filter(Boolean) : [getNameKey(location)];
}

/**
 * Compares two results of `getLocationKeys`. One may extend the other with a postal address, but not with a branch
 * name.
 */
export function isSameLocation(a: string[], b: string[]): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.join('') === long.join('')) return true;
  const hasAddress = /\d/.test(long[short.length] ?? '') || /\d/.test(short.slice(1).join(''));
  return hasAddress && short.every((part, index) => part === long[index]);
}
