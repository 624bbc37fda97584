import { isAttachmentLabel } from '../attachment-label.ts';
import { isElement, type DomElement } from '../dom.ts';
import { INLINE_TAG } from '../list-links.ts';
import { HEADING_TAG } from '../list-regions.ts';
import { findColumnCell } from './columns.ts';
import { isWeekdayName, parseMonthHeading, type DateMatch } from './date-text.ts';
import type { TextSegment } from './page-text.ts';
import { blankTimes, hasNonTimeWords } from './time-text.ts';

export interface TitleMatch {
  text: string;
  element: DomElement;
  /** From 0 for plain text to 1 for a heading that is classed as a title. */
  confidence: number;
  /** True if the title is the remainder of the text node that holds the date. */
  sharesDateSegment: boolean;
  /** True if the record is only a date, and the title is the heading of its list. */
  isSectionHeading?: boolean;
}

const TITLE_CLASS = /tit(?:le|el|re|ulo)|\btit\b|name|headline|heading|summary\b(?<!-summary)/i;
const SECONDARY_CLASS =
  /sub-?_?(?:tit|head|line)|untertitel|sous-?titre|support|categor|kategor|genre|kicker|venue|location|lieu|lugar|presenter|badge|status|btn|price|sr-only/i;
const BOILERPLATE =
  /^\W*(?:(?:(?:buy|get|free|mehr|more|read|weitere|plus d.|mas|ver|voir|en savoir|comprar|lire la|leer) ?)?(?:tickets?|karten|infos?|informations?|informationen|informacion|details?|detalles|more|mehr|plus|mas|suite|entradas|erfahren|lesen)(?: kaufen| & info)?|weiterlesen|reserve[rz]|acheter|reservar|comprar|buy|book(?: now)?|s.inscrire|inscripcion(?:es)?|billetterie|line.?up|ausverkauft|sold out|complet|agotad[oa]s?|abgesagt|cancell?ed|annulee?|cancelad[oa]|suspendid[oa]|verschoben|postponed|reportee?|aplazad[oa]|eintritt(?: frei)?|preise?|tarifs?|precio|admission|entree libre|gratuito?|gratis|heute(?: abend)?|morgen|today|tonight|tomorrow|aujourd.hui|ce soir|demain|hoy|manana|datum|date|fecha|hora|heure|uhrzeit|time|wann|when|ort|lieu|lugar|eur|euros?)\W*$/;
const FIELD_LABEL = /^(?:eintritt|preis|tarifs?|prix|precio|price|admission|ort|lieu|lugar|venue) ?:/;
/** A category or a presenter's credit, which often precedes the title in the same markup. */
const KICKER =
  /^(?:konzert|concerto?|concierto|live|party|club|lesung|theater|theatre|teatro|comedy|kabarett|kino|cinema?|cine|film|musik|musi(?:c|que|ca)|tanz|danse|danza|spectacle|ausstellung|exposition|exposicion|workshop|atelier|taller|vortrag|conference|festival)$|(?:prasentier(?:t|en)|presents|presente|presenta)\W*$|^(?:prasentiert von|presented by)/;
const MAX_TITLE_LENGTH = 160;
const MAX_TITLE_INDEX = 30;
const MAX_ANCESTOR_COUNT = 8;
const MAX_SCORE = 10;

/** Returns `element` and its nearest ancestors inside `record`, innermost first. */
export function listAncestors(element: DomElement, record: DomElement): DomElement[] {
  const ancestors = [element];
  for (let current = element; current !== record && ancestors.length < MAX_ANCESTOR_COUNT;) {
    if (!isElement(current.parent) || current.parent === record.parent) break;
    ancestors.push((current = current.parent));
  }
  return ancestors;
}

/** A link to another host usually leads to a performer or a map. */
function isLinkOnHost({ name, attribs }: DomElement, host: string): boolean {
  return (
    name === 'a' &&
    (/^(?:https?:)?\/\/(?:www\.)?([^/:?#]+)/.exec(attribs['href'] ?? '')?.[1] ?? host) === host
  );
}

function scoreMarkup(ancestors: DomElement[], record: DomElement, host: string): number {
  const heading = ancestors.find(({ name }) => HEADING_TAG.test(name));
  const classes = ancestors
    .slice(0, 3)
    .map((element) => (element === record ? '' : (element.attribs['class'] ?? '')))
    .join(' ');
  const classScore = SECONDARY_CLASS.test(classes) ? -3 : TITLE_CLASS.test(classes) ? 4 : 0;
  const isBold = ancestors.some(({ name }) => name === 'b' || name === 'strong' || name === 'summary');
  const isLink = ancestors.some((ancestor) => isLinkOnHost(ancestor, host));
  return (heading ? 7 - Number(heading.name[1]) / 2 : isBold ? 2 : 0) + classScore + (isLink ? 1 : 0);
}

/** Appends the segments that continue the heading of `segments[index]` after inline markup. */
function joinHeadingText(segments: TextSegment[], index: number, record: DomElement): string {
  const [first, ...rest] = segments.slice(index) as [TextSegment, ...TextSegment[]];
  const isTitleElement = first.element !== record && TITLE_CLASS.test(first.element.attribs['class'] ?? '');
  const tagHeading = listAncestors(first.element, record).find(({ name }) => HEADING_TAG.test(name));
  const heading = tagHeading ?? (isTitleElement ? first.element : undefined);
  let text = first.text.replace(/^[:|·•–—-] /, '');
  for (const { element, followsLineBreak, text: continuation } of rest) {
    const isSecondary =
      element.name === 'small' ||
      (!tagHeading && element !== heading && !INLINE_TAG.test(element.name)) ||
      (element !== first.element && element !== heading && element.attribs['class']);
    if (!heading || followsLineBreak || isSecondary || !listAncestors(element, record).includes(heading))
      break;
    text += ` ${continuation}`;
  }
  return text;
}

/** Returns the longest run of `text` that is not blanked in `blanked`, without adjacent separators. */
function removeBlankedText(text: string, blanked: string): string {
  const runs = [...blanked.matchAll(/\S+(?: \S+)*/g)].map((run) =>
    text.slice(run.index, run.index + run[0].length),
  );
  return (runs.sort((a, b) => b.length - a.length)[0] ?? '')
    .replace(/^[\s,.:;|·•–—-]+/, '')
    .replace(/(?:\s(?:am|vom|le|du|el|del|on))?[\s,:;|·•–—(-]*$/, '');
}

/** Selects the most title-like of `segments`. `blankedLines` holds each segment's folded text with dates blanked. */
export function findTitle(
  record: DomElement,
  segments: TextSegment[],
  blankedLines: string[],
  date: DateMatch | null,
  host: string,
): TitleMatch | null {
  let best: { index: number; score: number; hasDate: boolean } | undefined;
  let offset = 0;
  let candidateCount = 0;
  const titleCell = findColumnCell(record, 'title');
  for (const [index, { folded, element }] of segments.slice(0, MAX_TITLE_INDEX).entries()) {
    const hasDate = date !== null && date.start < offset + folded.length && date.end > offset;
    offset += folded.length + 1;
    const line = blankedLines[index] ?? '';
    if (line.length > 2 * MAX_TITLE_LENGTH || !hasNonTimeWords(line)) continue;
    if (
      FIELD_LABEL.test(line) ||
      isAttachmentLabel(line) ||
      BOILERPLATE.test(blankTimes(line)) ||
      isWeekdayName(line) ||
      parseMonthHeading(line)
    )
      continue;
    const penalty =
      (hasDate ? 3 : 0) +
      (line.length > MAX_TITLE_LENGTH ? 4 : 0) +
      (line.endsWith(':') ? 3 : 0) +
      (KICKER.test(line) ? 1 : 0);
    const ancestors = listAncestors(element, record);
    const columnScore = titleCell && ancestors.includes(titleCell) ? 4 : 0;
    const score = scoreMarkup(ancestors, record, host) + columnScore - penalty - 0.4 * candidateCount++;
    if (!best || score > best.score) best = { index, score, hasDate };
  }
  const segment = best && segments[best.index];
  if (!best || !segment) return null;
  const line = blankedLines[best.index] ?? '';
  const withoutTimes = blankTimes(line);
  const text =
    best.hasDate || (withoutTimes !== line && withoutTimes.startsWith(' '))
      ? removeBlankedText(segment.text, withoutTimes)
      : joinHeadingText(segments, best.index, record);
  const confidence = Math.min(1, Math.max(0, best.score / MAX_SCORE));
  return text ? { text, element: segment.element, confidence, sharesDateSegment: best.hasDate } : null;
}
