import { getNameKey } from './names.ts';

/** One comma-separated part of a location, without its postcode and state code. */
export interface AddressPart {
  text: string;
  postcode: string | null;
  /** Name keys under which the part may refer to a town, the most complete first. */
  localityKeys: string[];
  /** True if a postcode or a state code marks the part as the locality of a postal address. */
  isLocality: boolean;
}

/** Longer than any address. The time to parse a part is quadratic in its length. */
const MAX_PARSED_LENGTH = 500;
const PART_SEPARATOR = /[,;()\n|·•]| [-–—/] /;
const ENGLISH_STREET_TYPES =
  'street|st|road|rd|avenue|ave|boulevard|blvd|drive|dr|lane|ln|way|parkway|pkwy|highway|hwy|court|ct|circle|cir|place|pl|square|plaza|terrace|trail|pike|turnpike';
const STREET_PATTERN = new RegExp(`\\S\\s+(?:${ENGLISH_STREET_TYPES})(?![\\p{L}-])`, 'iu');
const ROOM_PATTERN =
  /(?:^|\s)(?:room|rm|suite|ste|unit|box|hall|center|centre|raum|saal|zimmer|postfach|salle|bp|cs|sala|aula|no|nr|#)\.?$/i;
const STATE_CODES =
  'A[BKLRZ]|BC|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ABDEINOST]|N[BCDEHJLMSVY]|O[HKNR]|P[AE]|QC|RI|S[CDK]|T[NX]|UT|V[AT]|W[AIVY]|NSW|VIC|QLD';
const STATE_SUFFIX = new RegExp(`(?:^|\\s)(?:${STATE_CODES})$`);
/** Four or five digits with an optional country prefix or ZIP+4 suffix, or a British or Canadian postcode. */
const POSTCODE_PATTERN =
  /(?<=^|\s)(?:(?:[A-Z]{1,2}-)?(\d{4,5})(?:-\d{3,4})?|([A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d))(?=\s|$)/g;
/** What precedes a locality where an address has no comma: a street type, a house number or a preposition. */
const LOCALITY_PREFIX = new RegExp(
  `(?<=\\S\\s)(?:(?:${ENGLISH_STREET_TYPES})\\.?|\\d{1,4}[a-z]?)\\s|(?<=^|\\s)(?:in|à|en)\\s`,
  'giu',
);
const DISTRICT_SUFFIX = /\s+(?:cedex\b.*|\d{1,2}(?:e|er|ème)(?: arrondissement)?|OT .*|USA|UK)$/iu;

/** Public institutions, which are named after the town that they are in. A hotel, a hall or a club may not be. */
const INSTITUTION_PATTERNS = [
  /^(?:the )?(.+?) (?:(?:free |public |regional |main |community )*library|(?:town|city|village|borough) hall|high school|(?:community|senior) cent(?:er|re))\b/iu,
  /^(?:rathaus|bürgerhaus|volkshochschule|(?:stadt|gemeinde)(?:halle|bibliothek|bücherei|theater|museum|kirche)) (.+)$/iu,
  /^(?:mairie|hôtel de ville|médiathèque|bibliothèque|salle des fêtes|ayuntamiento|biblioteca|casa de (?:la )?cultura)(?: municipale?| pública)? (?:de |d['’]|du |del )(.+)$/iu,
];

/** Upper case, with the single space of a British or Canadian postcode and no ZIP+4 suffix. */
export function normalizePostcode(postcode: string): string {
  return postcode
    .toUpperCase()
    .replace(/\s+/g, '')
    .replace(/^(?:[A-Z]{1,2}-)?(\d{4,5})(?:-\d{3,4})?$/, '$1')
    .replace(/^([A-Z][A-Z\d]{1,3})(\d[A-Z][A-Z\d])$/, '$1 $2');
}

/** `pattern` is a normalized postcode, a prefix that ends in `*`, or the first half of a British postcode. */
export function matchesPostcode(pattern: string, postcode: string): boolean {
  return pattern.endsWith('*')
    ? postcode.startsWith(pattern.slice(0, -1))
    : postcode === pattern || postcode.startsWith(`${pattern} `);
}

export function isPostcodePattern(pattern: string): boolean {
  return /^(?:\d{4,5}|\d{1,4}\*|[A-Z][A-Z\d]{0,3}\*|[A-Z]{1,2}\d[A-Z\d]?(?: \d[A-Z][A-Z\d])?)$/.test(pattern);
}

/** Whether the digits between `before` and `after` are a postcode, as opposed to a house or room number or a year. */
function isNumericPostcode(digits: string, before: string, after: string, isFirstPart: boolean): boolean {
  if (STATE_SUFFIX.test(before)) return true;
  if (ROOM_PATTERN.test(before) || STREET_PATTERN.test(after)) return false;
  if (after === '') return before === '' ? !isFirstPart || digits.length === 5 : digits.length === 5;
  return /^\p{L}/u.test(after) && (digits.length === 5 || !isFirstPart || /(?:^|\d[a-z]?)$/.test(before));
}

function listLocalityKeys(text: string): string[] {
  const name = text.replace(DISTRICT_SUFFIX, '');
  const suffixes = [...name.matchAll(LOCALITY_PREFIX)].map((match) =>
    name.slice(match.index + match[0].length),
  );
  return [name, ...suffixes].filter(Boolean).map(getNameKey);
}

/** `isNumberFirst` is true in countries whose house numbers precede the street and whose postcodes follow the town. */
function parsePart(rawText: string, isFirstPart: boolean, isNumberFirst: boolean): AddressPart {
  let [text, postcode, isLocality] = [rawText, null as string | null, false];
  for (const match of rawText.matchAll(POSTCODE_PATTERN)) {
    const before = rawText.slice(0, match.index).trim();
    const after = rawText.slice(match.index + match[0].length).trim();
    const digits = match[1];
    if (digits && isNumberFirst && after !== '' && !STATE_SUFFIX.test(before)) continue;
    if (digits && !isNumericPostcode(digits, before, after, isFirstPart)) continue;
    isLocality = !!digits && after !== '' && !STATE_SUFFIX.test(before);
    [text, postcode] = [isLocality ? after : before, normalizePostcode(match[0])];
  }
  if (isNumberFirst && STATE_SUFFIX.test(text)) [text, isLocality] = [text.replace(STATE_SUFFIX, ''), true];
  return { text, postcode, localityKeys: listLocalityKeys(text), isLocality };
}

const NUMBER_FIRST_COUNTRIES = new Set(['US', 'CA', 'GB', 'IE', 'AU', 'NZ']);
/** Where "Köln-Ehrenfeld" is a district of Köln. Elsewhere a hyphenated name is another town's. */
const HYPHENATED_DISTRICT_COUNTRIES = new Set(['DE', 'AT', 'CH']);

/** Splits a free-text location into its parts, by the address conventions of `country`. */
export function parseAddress(location: string, country: string | null): AddressPart[] {
  const texts = location
    .slice(0, MAX_PARSED_LENGTH)
    .replace(/https?:\/\/\S+/g, ',')
    .split(PART_SEPARATOR);
  const parts = texts
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((text, index) => parsePart(text, index === 0, NUMBER_FIRST_COUNTRIES.has(country ?? '')));
  for (const [index, part] of parts.entries()) {
    const previous = parts[index - 1];
    // A state code on its own, as in "Cary, NC", marks the part before it.
    if (part.isLocality && part.text === '') {
      part.isLocality = false;
      if (previous && !/\bcounty$/i.test(previous.text)) previous.isLocality = true;
    }
    const district = /^(.+)-\p{Lu}\p{Ll}+$/u.exec(part.text);
    const isDistrict =
      district && !/(?:stra(?:ß|ss)e|platz|allee|weg|halle?|saal|haus|arena|zentrum)$/i.test(part.text);
    if (isDistrict && HYPHENATED_DISTRICT_COUNTRIES.has(country ?? ''))
      part.localityKeys.push(getNameKey(district[1]!));
  }
  return parts;
}

/** The name key of the town in the name of a public institution, such as "Stadtbibliothek Neustadt". */
export function findInstitutionTownKey(text: string): string | undefined {
  const name = INSTITUTION_PATTERNS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return name && getNameKey(name);
}
