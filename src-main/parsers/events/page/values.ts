import type { SourceDateTime, ZoneRef } from '../../model/events.ts';
import { parseDate } from '../../dates.ts';
import type { JsonLdNode } from '../../json-ld.ts';
import { toSingleLine } from '../../plain-text.ts';
import { parseOffset } from '../rules.ts';

/** Resolves a `{ "@id": … }` reference to its node. */
export type NodeResolver = (node: JsonLdNode) => JsonLdNode;

const MAX_VALUES = 400;
const MAX_OFFERS = 30;

export function isNode(value: unknown): value is JsonLdNode {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Any property may hold one value or a list. */
export function toValueList(value: unknown): unknown[] {
  return Array.isArray(value) ? value.slice(0, MAX_VALUES) : [value];
}

export function getTextValues(value: unknown): string[] {
  return toValueList(value).flatMap((each) => {
    const scalar = isNode(each) ? (each['@value'] ?? each['@id']) : each;
    const isText = typeof scalar === 'string' || typeof scalar === 'number' || typeof scalar === 'boolean';
    return isText ? String(scalar).trim() || [] : [];
  });
}

export function getTextValue(value: unknown): string | null {
  return getTextValues(value)[0] ?? null;
}

/** Parses a date with optional time and offset. Accepts missing leading zeros and dates written in words. */
export function parseDateTimeValue(value: unknown, zone: ZoneRef): SourceDateTime | null {
  const text = getTextValue(value);
  if (!text || text.length > 100) return null;
  const [, local = text, rawOffset] =
    /^(.*\d:\d\d?(?:\.\d+)?) ?(Z|UTC|[+-]\d\d?:?(?:\d\d)?)$/i.exec(text) ?? [];
  const allDay = !/\d:\d|\d ?(?:h|uhr|[ap]\.?m)|^\d{8}T\d|^\d{10}/i.test(local);
  const localTimeMs = parseDate(allDay ? local.replace(/(?:T|Z|[+-]\d\d:\d\d)$/, '') : local, 'UTC');
  if (localTimeMs === null || (allDay && /\dT\d/.test(local))) return null;
  if (rawOffset) return { wall: localTimeMs, allDay, zone: parseOffset(rawOffset) ?? 0 };
  // `parseDate` has already applied a named zone such as CET.
  const isFloating = allDay || localTimeMs !== parseDate(local, 'Etc/GMT-1');
  return { wall: localTimeMs, allDay, zone: isFloating ? zone : 0 };
}

/** Extracts `HH:MM` from `19:00`, `19:00:00+01:00` or a full date-time. */
export function parseClockTime(value: unknown): string | null {
  const [, hours, minutes] = /(?:^|[T ])([01]?\d|2[0-3]):([0-5]\d)/.exec(getTextValue(value) ?? '') ?? [];
  return hours ? `${hours.padStart(2, '0')}:${minutes}` : null;
}

function extractPostalAddress(value: unknown, resolve: NodeResolver): (string | null)[] {
  const postalAddress = toValueList(value)[0];
  if (!isNode(postalAddress)) return [getTextValue(postalAddress)];
  const { streetAddress, postalCode, addressLocality, name } = resolve(postalAddress);
  const town = [getTextValue(postalCode), getTextValue(addressLocality)].filter(Boolean).join(' ');
  return [getTextValue(streetAddress) ?? getTextValue(name), town];
}

/** Returns the first physical location or, if there is none, the name of a virtual one. */
export function extractLocation(value: unknown, resolve: NodeResolver): string | null {
  const places = toValueList(value).map((each) => (isNode(each) ? resolve(each) : { name: each }));
  const isVirtual = (place: JsonLdNode): boolean => /Virtual/.test(getTextValue(place['@type']) ?? '');
  for (const place of places.toSorted((a, b) => Number(isVirtual(a)) - Number(isVirtual(b)))) {
    const parts = [
      getTextValue(place['name']),
      ...extractPostalAddress(place['address'] ?? place, resolve),
    ].map((part) => toSingleLine(part?.slice(0, 500) ?? ''));
    // Removes duplicate parts: sites repeat the name in the postal address, and the town in the street.
    const distinctParts = parts.filter(
      (part, index) =>
        part && !parts.slice(0, index).some((each) => each === part || each.endsWith(`, ${part}`)),
    );
    const [name, next] = distinctParts;
    if (name) return (next?.startsWith(`${name},`) ? distinctParts.slice(1) : distinctParts).join(', ');
  }
  return null;
}

/** Joins the parts of a location. The postal code and the town are omitted if `street` already contains the former. */
export function formatLocation(
  ...parts: [name: unknown, street: unknown, postalCode: unknown, town: unknown]
): string | null {
  const [name, street, postalCode, town] = parts.map(getTextValue);
  const isFullAddress = postalCode && street?.includes(postalCode);
  const address = isFullAddress ? street : { streetAddress: street, postalCode, addressLocality: town };
  return extractLocation({ name, address }, (node) => node);
}

/** `15`, `12,50`, `12.5000`, or with thousands separators: `15.000`, `1,234.50`, `1 234,50`, `1'200`. */
function parseAmount(price: string): number | null {
  const { integer, fraction = '0' } =
    /^(?<integer>\d{1,9}|[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})?)(?:[.,](?<fraction>\d\d?|\d\d00))?$/.exec(
      price,
    )?.groups ?? {};
  return integer === undefined ? null : Number(`${integer.replace(/\D/g, '')}.${fraction}`);
}

function formatAmount(amount: number): string {
  return Number.isInteger(amount) ? String(amount) : amount.toFixed(2);
}

/** Returns one price or a price range in a language-neutral format, or null if the price is empty. */
export function extractPrice(event: JsonLdNode, resolve: NodeResolver): string | null {
  const resolveNodes = (value: unknown): JsonLdNode[] =>
    toValueList(value).slice(0, MAX_OFFERS).filter(isNode).map(resolve);
  const offers = resolveNodes(event['offers']).flatMap((offer) => [
    offer,
    ...resolveNodes(offer['offers']),
    ...resolveNodes(offer['priceSpecification']),
  ]);
  const prices = offers.flatMap((offer) =>
    ['price', 'lowPrice', 'highPrice', 'minPrice', 'maxPrice'].flatMap(
      (name) => getTextValue(offer[name]) ?? [],
    ),
  );
  const amounts = prices.flatMap((price) => parseAmount(price) ?? []);
  const currencyCode = offers.map((offer) => getTextValue(offer['priceCurrency'])).find(Boolean);
  const currencySuffix = currencyCode ? ` ${currencyCode.toUpperCase() === 'EUR' ? '€' : currencyCode}` : '';
  if (amounts.length === 0) {
    const [rawPrice] = prices;
    if (rawPrice) return /^[\d., –-]+$/.test(rawPrice) ? rawPrice + currencySuffix : rawPrice;
    return /true$/i.test(getTextValue(event['isAccessibleForFree']) ?? '') ? `0${currencySuffix}` : null;
  }
  const range = new Set([amounts.reduce((a, b) => Math.min(a, b)), amounts.reduce((a, b) => Math.max(a, b))]);
  return [...range].map(formatAmount).join('–') + currencySuffix;
}
