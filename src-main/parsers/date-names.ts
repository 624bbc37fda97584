/** The unaccented prefixes of each month's name in English, German, French and Spanish. */
const MONTH_PATTERNS = [
  /^(jan|jaen|ene)/,
  /^(feb|fev)/,
  /^(mar(?!di|tes)|mrz|maer)/,
  /^(apr|avr|abr)/,
  /^ma[iy]/,
  /^(jun|juin)/,
  /^(jul|juil)/,
  /^(aug|aou|ago)/,
  /^(sep|set)/,
  /^o[ck]t/,
  /^nov/,
  /^(de[cz]|dic)/,
];

/** Returns 1 to 12, or 0 if `word` is not a month name. */
export function parseMonthName(word: string): number {
  return MONTH_PATTERNS.findIndex((pattern) => pattern.test(word)) + 1;
}

/** UTC offsets in hours. An ambiguous abbreviation takes its RFC 822 meaning, else its European one. */
const ZONE_NAMES: [hours: number, names: string][] = [
  [-10, 'hst'],
  [-9, 'akst'],
  [-8, 'pst akdt'],
  [-7, 'mst pdt'],
  [-6, 'cst mdt'],
  [-5, 'est cdt cot pet ect'],
  [-4, 'edt ast clt bot vet'],
  [-3, 'adt art brt clst uyt'],
  [0, 'z ut utc gmt wet wez'],
  [1, 'cet met mez hnec bst west wesz wat'],
  [2, 'cest cedt mest mesz haec eet oez sast'],
  [3, 'eest oesz msk eat'],
  [8, 'awst hkt sgt'],
  [9, 'jst kst'],
  [9.5, 'acst'],
  [10, 'aest'],
  [10.5, 'acdt'],
  [11, 'aedt'],
  [12, 'nzst'],
  [13, 'nzdt'],
];

export const ZONE_OFFSET_HOURS: ReadonlyMap<string, number> = new Map(
  ZONE_NAMES.flatMap(([hours, names]) => names.split(' ').map((name) => [name, hours] as const)),
);

/** IANA zones for abbreviations that do not specify standard or daylight saving time. */
export const ZONE_REGIONS: ReadonlyMap<string, string> = new Map([
  ['et', 'America/New_York'],
  ['ct', 'America/Chicago'],
  ['mt', 'America/Denver'],
  ['pt', 'America/Los_Angeles'],
]);
