import { removeAccents } from './search-text.ts';
import { canonicalizeTimeZone, isTimeZone } from './time-zones.ts';

const AREAS = ['Europe', 'America', 'Africa', 'Asia', 'Atlantic', 'Australia', 'Indian', 'Pacific'];

/** Unaccented city names in the four languages that differ from the last segment of their IANA zone. */
const CITY_ALIASES: Record<string, string[]> = {
  'Europe/Berlin': ['hamburg', 'munchen', 'munich', 'koln', 'cologne', 'frankfurt', 'stuttgart', 'leipzig'],
  'Europe/Vienna': ['wien', 'vienne', 'viena'],
  'Europe/Zurich': ['zuerich', 'bern', 'berne', 'basel', 'genf', 'geneve', 'geneva', 'ginebra', 'lausanne'],
  'Europe/Paris': ['lyon', 'marseille', 'toulouse', 'bordeaux', 'lille', 'nantes', 'strasbourg'],
  'Europe/Brussels': ['brussel', 'bruxelles', 'bruselas'],
  'Europe/Luxembourg': ['luxemburg', 'luxemburgo'],
  'Europe/Madrid': ['barcelona', 'sevilla', 'bilbao'],
  'Europe/London': ['londres'],
  'Europe/Lisbon': ['lissabon', 'lisbonne', 'lisboa'],
  'Europe/Rome': ['rom', 'roma'],
  'America/Santiago': ['santiago_de_chile', 'valparaiso'],
  'America/Mexico_City': ['ciudad_de_mexico'],
  'America/New_York': ['nueva_york'],
};

/** `BST` is Bangladesh to Intl and `EST` has no summer time; Córdoba and Mérida are also cities in Spain. */
const AMBIGUOUS_NAME = /^(?:(?!utc|gmt|[cew]et|rom)[a-z]{3}|cordoba|merida)$/;

/** Resolves an IANA name or a city, such as `europe/berlin`, `New York` or `Wien`. Undefined if unknown or ambiguous. */
export function resolveTimeZone(input: string): string | undefined {
  const name = removeAccents(input).trim().toLowerCase().replace(/\s+/g, '_');
  if (AMBIGUOUS_NAME.test(name)) return undefined;
  const zone =
    Object.entries(CITY_ALIASES).find(([, cities]) => cities.includes(name))?.[0] ??
    [name, ...AREAS.map((area) => `${area}/${name}`)].find(isTimeZone);
  return zone && canonicalizeTimeZone(zone);
}
