import { prevElementSibling } from 'domutils';
import type { EventStatus } from '../../../modules/events/model/event.ts';
import { parseTitleStatus } from '../../../modules/events/model/title-status.ts';
import { resolveUrl } from '../../resolve-url.ts';
import { getNodeText, isElement, type DomElement, type LoadedDocument } from '../dom.ts';
import { findColumnCell } from './columns.ts';
import type { ProgrammeRecord } from './records.ts';
import { hasNonTimeWords } from './time-text.ts';
import { listAncestors } from './title.ts';

const MAX_FIELD_LENGTH = 120;
const MAX_SEARCHED_DESCENDANTS = 200;
const MAX_STATUS_LENGTH = 40;
const LOCATION_CLASS =
  /(?<![a-z])(?:location|venue|place|ort|spielort|raum|saal|lieu|salle|commune|adresse|lugar|sala|recinto|espacio|ubicacion|localidad)(?![a-z])/i;
const LOCATION_ICON_CLASS = /map-?(?:marker|pin)|geo-alt|location|(?<![a-z])(?:pin|marker|place)(?![a-z])/i;
export const LOCATION_LABEL =
  /^(?:(?:veranstaltungs|spiel)?ort|wo|lieu|où|lugar|dónde|venue|location|where|place)\s?(?::\s?(.*)|$)/i;
const AMOUNT = String.raw`\d+(?:[.,]\d+)*(?:,-)?`;
const CURRENCY = String.raw`(?:[€$£]|(?:eur|euros?|chf|clp|pesos)\b)`;
export const PRICE = new RegExp(
  String.raw`(?<![\d:.,])(?:${AMOUNT} ?[-–/] ?)?${AMOUNT}\s?${CURRENCY}|${CURRENCY} ?${AMOUNT}(?: ?[-–/] ?${CURRENCY} ?${AMOUNT})?|eintritt frei|freier eintritt|entrée (?:libre|gratuite)|entrada (?:libre|gratuita|liberada)|free (?:entry|admission)|^(?:kostenlos|gratuito?|gratis|free)$`,
  'im',
);

/** True if `element` starts with, or follows, an empty element that is classed as a map marker. */
function hasLocationIcon(element: DomElement): boolean {
  return [element.children.find(isElement), prevElementSibling(element)].some(
    (icon) => icon && LOCATION_ICON_CLASS.test(icon.attribs['class'] ?? '') && getNodeText(icon) === '',
  );
}

export function extractLocation({ element, segments, title }: ProgrammeRecord): string | null {
  const cell = findColumnCell(element, 'location');
  if (cell) return getNodeText(cell) || null;
  for (const [index, segment] of segments.entries()) {
    const label = LOCATION_LABEL.exec(segment.text);
    const value = label && (label[1] || segments[index + 1]?.text.replace(/^: ?/, ''));
    if (value && value.length <= MAX_FIELD_LENGTH) return value;
  }
  const titleAncestors = title ? listAncestors(title.element, element) : [];
  for (const segment of segments) {
    // A class such as `time-place` also names the time.
    if (!hasNonTimeWords(segment.folded)) continue;
    const container = listAncestors(segment.element, element).find(
      (ancestor) =>
        !titleAncestors.includes(ancestor) &&
        (ancestor.name === 'address' ||
          (ancestor === segment.element && hasLocationIcon(ancestor)) ||
          LOCATION_CLASS.test(ancestor.attribs['class'] ?? '')),
    );
    const value = container && getNodeText(container);
    if (value && value.length <= MAX_FIELD_LENGTH) return value.replaceAll(' ,', ',');
  }
  return null;
}

export function extractPrice({ segments, title }: ProgrammeRecord): string | null {
  const lines = segments.filter(({ text }) => text !== title?.text && text.length <= MAX_FIELD_LENGTH);
  return PRICE.exec(lines.map(({ text }) => text).join('\n'))?.[0].replace('\n', ' ') ?? null;
}

export function extractStatus({ segments, title }: ProgrammeRecord): EventStatus {
  const labels = segments.map(({ text }) => text).filter((text) => text.length <= MAX_STATUS_LENGTH);
  return (
    [title?.text ?? '', ...labels].map(parseTitleStatus).find((status) => status !== 'scheduled') ??
    'scheduled'
  );
}

/** Returns the first descendants of `record` in document order. The limit keeps nested records linear in time. */
function listLeadingDescendants(record: DomElement): DomElement[] {
  const descendants: DomElement[] = [];
  const visitChildren = ({ children }: DomElement): void => {
    for (const child of children) {
      if (descendants.length >= MAX_SEARCHED_DESCENDANTS) return;
      if (!isElement(child)) continue;
      descendants.push(child);
      visitChildren(child);
    }
  };
  visitChildren(record);
  return descendants;
}

/** Returns the link `selectedLink`, else the title's link, else the record's first link, same-host links first. */
export function extractLink(
  document: LoadedDocument,
  { element, title, segments, isLine }: ProgrammeRecord,
  selectedLink: DomElement | undefined,
): string | null {
  const listUrls = (anchors: DomElement[]): string[] =>
    anchors.flatMap(({ name, attribs: { href = '#' } }) =>
      name !== 'a' || /^#|\.(?:jpe?g|png|webp|gif|ics)(?:$|\?)/i.test(href)
        ? []
        : (resolveUrl(href, document.baseUrl) ?? []),
    );
  const [preferredUrl] = listUrls([
    ...(selectedLink ? [selectedLink] : []),
    ...(title ? listAncestors(title.element, element) : []),
    ...listAncestors(element, document.root),
  ]);
  if (preferredUrl) return preferredUrl;
  // The lines of one block share `element`, and have only their own links.
  const urls = listUrls([
    ...(isLine ? [] : listLeadingDescendants(element)),
    ...segments.map((segment) => segment.element),
  ]).filter((url) => !/\/(?:tags?|categor\w+|kategorien?)\//.test(url));
  const host = URL.parse(document.baseUrl ?? '')?.host;
  return urls.find((url) => new URL(url).host === host) ?? urls[0] ?? null;
}
