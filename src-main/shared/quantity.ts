import { removeAccents } from './search-text.ts';
import { DAY, HOUR, MEGABYTE, MINUTE, SECOND } from './units.ts';

export const UNITS = {
  ms: 1,
  s: SECOND,
  min: MINUTE,
  h: HOUR,
  d: DAY,
  B: 1,
  kB: 1024,
  MB: MEGABYTE,
  count: 1,
};
export type Unit = keyof typeof UNITS;

/** The units of each dimension, largest first. */
const DIMENSIONS: Unit[][] = [['d', 'h', 'min', 's', 'ms'], ['MB', 'kB', 'B'], ['count']];

/** Unaccented lower-case unit names in English, German, French and Spanish, with an optional multiplier. */
const UNIT_NAMES: [pattern: RegExp, unit: Unit, multiplier?: number][] = [
  [/^(?:ms|mill?i(?:se[ck][ou]nd(?:e[ns]?|s)?|segundos?))$/, 'ms'],
  [/^(?:s|se[ckg]s?|se[ck][ou]nd(?:e[ns]?|s)?|segundos?)$/, 's'],
  [/^(?:m|mn|mins?|minut(?:e[ns]?|os?))$/, 'min'],
  [/^(?:h|hr?s?|hours?|std|stunden?|heures?|horas?)$/, 'h'],
  [/^(?:[djt]|days?|tag(?:en?)?|jours?|dias?)$/, 'd'],
  [/^(?:weeks?|wochen?|semaines?|semanas?)$/, 'd', 7],
  [/^(?:[bo]|bytes?|octets?)$/, 'B'],
  [/^(?:ki?[bo]|kilo(?:byte|octet)s?)$/, 'kB'],
  [/^(?:mi?[bo]|mega(?:byte|octet)s?)$/, 'MB'],
];

const getDimension = (unit: Unit): Unit[] => DIMENSIONS.find((units) => units.includes(unit)) ?? [];

/** True for `1.500` or `1,500`, which is 1.5 or 1500 depending on the writer's locale. */
export function hasAmbiguousSeparator(input: string): boolean {
  return /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?!\d)/.test(input);
}

/**
 * Parses `2,5 Stunden`, `1h30` or `25 Mo` to milliseconds, bytes or a count, in the dimension of `unit`.
 * A bare number is in `unit` if `allowBareNumber` is set. Returns undefined for any other text.
 */
export function parseQuantity(input: string, unit: Unit, allowBareNumber: boolean): number | undefined {
  const text = removeAccents(input).trim().toLowerCase();
  if (unit === 'count') return /^\d{1,12}$/.test(text) ? Number(text) : undefined;
  const terms = [
    ...text.matchAll(
      /(\d{1,12}(?:[.,]\d{1,20})?|[.,]\d{1,20})\s*(?:([a-z]+)\.?\s*(?:(?:and|und|et|y)\s+)?|$)/gy,
    ),
  ];
  if (terms.length === 0 || terms.map(([term]) => term).join('') !== text) return undefined;

  let total = 0;
  let previousSize = Infinity;
  for (const [, digits = '', name] of terms) {
    // The minutes of `1h30` need no unit.
    const impliedUnit =
      previousSize === HOUR ? 'min' : allowBareNumber && terms.length === 1 ? unit : undefined;
    const [, termUnit, multiplier = 1] = name
      ? (UNIT_NAMES.find(([pattern]) => pattern.test(name)) ?? [])
      : [null, impliedUnit];
    if (!termUnit || !getDimension(unit).includes(termUnit)) return undefined;
    const size = UNITS[termUnit] * multiplier;
    if (size >= previousSize) return undefined;
    total += Number(digits.replace(',', '.')) * size;
    previousSize = size;
  }
  return Math.round(total);
}

/** Expresses `value` in `preferredUnit`, or in the next smaller unit in which two decimals are exact. */
export function toExactQuantity(value: number, preferredUnit: Unit): { amount: number; unit: Unit } {
  const dimension = getDimension(preferredUnit);
  const quantities = dimension
    .slice(dimension.indexOf(preferredUnit))
    .map((unit) => ({ amount: Number((value / UNITS[unit]).toFixed(2)), unit }));
  return (
    quantities.find(({ amount, unit }) => Math.round(amount * UNITS[unit]) === value) ?? {
      amount: value,
      unit: preferredUnit,
    }
  );
}

const INTL_UNITS: Record<Exclude<Unit, 'count'>, string> = {
  ms: 'millisecond',
  s: 'second',
  min: 'minute',
  h: 'hour',
  d: 'day',
  B: 'byte',
  kB: 'kilobyte',
  MB: 'megabyte',
};

/** Formats `value` for `locale` so that `parseQuantity` returns it unchanged. */
export function formatQuantity(value: number, preferredUnit: Unit, locale: string): string {
  const { amount, unit } = toExactQuantity(value, preferredUnit);
  if (unit === 'count') return String(amount);
  const unitDisplay = unit === 'MB' || unit === 'kB' ? 'short' : 'long';
  return amount.toLocaleString(locale, {
    style: 'unit',
    unit: INTL_UNITS[unit],
    unitDisplay,
    useGrouping: false,
  });
}
