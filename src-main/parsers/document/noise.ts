import { isMonthName, isWeekdayName, splitWords } from '../../shared/date-words.ts';
import type { DocumentLine } from '../../modules/documents/model/rules.ts';
import { MINUTE } from '../../shared/units.ts';
import { formatLocalDate, toLocalTime } from '../../shared/time-zones.ts';
import { parseDate } from '../dates.ts';

/** Clocks and counters are on short lines. A longer line is always classified as content. */
const MAX_NOISE_LENGTH = 120;
const CLOCK_TOLERANCE_MS = 10 * MINUTE;

export const VISIT_TERMS = String.raw`(?:page ?)?views?|visits?|hits|downloads|(?:seiten)?aufrufe|zugriffe|besuche|vues|visites|téléchargements|vistas|visitas|visualizaciones|descargas`;
const PAGE_VIEW_TERMS = String.raw`page ?views?|views|hits|(?:seiten)?aufrufe|zugriffe|besucherzähler|vues|vistas|visualizaciones`;
const VISITOR_TERMS = String.raw`visitors?|besucher(?:innen|zahl)?|visiteurs?|internautes|visitantes?`;
const USER_TERMS = String.raw`${VISITOR_TERMS}|users?|nutzer|usuarios`;
const ONLINE_TERMS = 'online|en ligne|en línea';
const PERIOD = String.raw`(?: (?:today|total|so far|heute|gesamt|aujourd.hui|hoy))?`;
const NUMBER = String.raw`\d[\d.,' ]*k?`;

const createAnchoredRegExp = (...patterns: string[]): RegExp =>
  new RegExp(`^(?:${patterns.join('|')})[.!]?$`, 'iu');

/** Phrases that are unambiguously page-view or visitor counters. */
const COUNTER = createAnchoredRegExp(
  `${NUMBER} ?(?:${PAGE_VIEW_TERMS})${PERIOD}`,
  `(?:${PAGE_VIEW_TERMS})${PERIOD} ?: ?${NUMBER}`,
  `${NUMBER} ?(?:${USER_TERMS}) (?:${ONLINE_TERMS})`,
  `(?:${USER_TERMS}) (?:${ONLINE_TERMS}) ?:? ?${NUMBER}`,
  String.raw`(?:you are|sie sind|vous êtes|usted es|eres) (?=.*\d).{0,16}(?:${VISITOR_TERMS})(?: \S{1,7})? ?(?:${NUMBER})?`,
  `(?:this page has been |(?:cette )?page )?(?:viewed|read|visited|vue?|lue?|consultée?|visto|leído|visitada) ${NUMBER} ?(?:times|fois|veces)`,
  `${NUMBER}[- ]?mal (?:gelesen|aufgerufen|angesehen)`,
);
/** "Visitors: 9,100" may be a museum's statistic, so it is a counter only at the end of the page. */
const TRAILING_COUNTER = createAnchoredRegExp(`(?:${VISIT_TERMS}|${VISITOR_TERMS})${PERIOD} ?: ?${NUMBER}`);
const LABELLED_NUMBER = /^[^\d]{1,40}: ?[\d.,' ]+$/;

const CLOCK_LABEL = new RegExp(
  String.raw`^[^\p{L}\p{N}]*(?:(?:this |cette |diese |esta )?(?:page|seite|página) (?:was |wurde )?)?(?:${[
    'generated|rendered|loaded|printed|retrieved|generiert|gedruckt|abgerufen|générée?|imprimée?|generad[ao]|impres[ao]',
    'last (?:updated?|modified|checked|refreshed)|updated|(?:zuletzt )?aktualisiert|zuletzt geändert',
    'letzte (?:aktualisierung|änderung)|stand|(?:dernière )?mise? à jour|última (?:actualización|modificación)|actualizado',
    'today is|current (?:date|time)|server time|local time|heute ist|aktuelle (?:uhr)?zeit|serverzeit|druckdatum',
    'nous sommes le|heure (?:actuelle|locale)|hoy es|hora (?:actual|local|oficial)',
  ].join('|')})(?!\p{L})`,
  'iu',
);
const CLOCK = createAnchoredRegExp(
  String.raw`\d\d?:\d\d:\d\d(?: [ap]m| uhr| [a-z]{1,3}t| utc)?`,
  String.raw`(?:copyright )?(?:©|copyright) ?(?:\d{4} ?[-–] ?)?\d{4}(?: [^:]{0,60})?`,
);
/** Words that may accompany a date, a time or a duration, besides month and weekday names. */
const TIMESTAMP_TOKENS = new Set(
  `on at of in am pm a p m um uhr den le à h er el de del las la hrs st nd rd th t z s ms sec seconds sekunden secondes
   segundos en utc gmt bst cet cest mez mesz mon tue wed thu fri sat sun mo di mi do fr sa so`.split(/\s+/),
);

/** Matches a date, a time or a number with a time unit, but not a plain number (`12.500`) or a score (`2:1`). */
const TIMESTAMP_DIGITS = /\d[/h-]\d|\d:\d\d|\d\.\d\d?\.|\d ?(?:m?s|se[ckg]\w*|uhr|h|hrs|[ap]m)\b/i;

/** True if `text` has a date, a time or a duration, and no other words. */
function isTimestamp(text: string): boolean {
  const tokens = splitWords(text);
  const isDatePart = (token: string): boolean =>
    /^\d/.test(token) || isMonthName(token) || isWeekdayName(token) || TIMESTAMP_TOKENS.has(token);
  return (
    tokens.every(isDatePart) && /\d/.test(text) && (TIMESTAMP_DIGITS.test(text) || tokens.some(isMonthName))
  );
}

export const RELATIVE_TIME =
  /\b(?:(?:\d+|an?) (?:second|minute|min|hour|day)s? ago|vor (?:\d+|eine[rm]) (?:sekunde|minute|stunde|tag)e?n?|il y a (?:\d+|une?) (?:seconde|minute|heure|jour)s?|hace (?:\d+|una?) (?:segundo|minuto|hora|día)s?)\b/giu;

/** Removes phrases such as "5 minutes ago", which change on every fetch. For comparison only. */
export const maskRelativeTimes = (text: string): string => text.replace(RELATIVE_TIME, '');

function classifySegment(text: string, isTrailing: boolean): DocumentLine['kind'] {
  if (COUNTER.test(text) || (isTrailing && TRAILING_COUNTER.test(text))) return 'counter';
  const label = CLOCK_LABEL.exec(text)?.[0];
  const value = text.slice(label?.length ?? 0);
  const isRelativeTime = splitWords(value).length > 0 && splitWords(maskRelativeTimes(value)).length === 0;
  return CLOCK.test(text) || isRelativeTime || (label !== undefined && isTimestamp(value))
    ? 'clock'
    : 'content';
}

/** A segment is a part of a line between bars or bullets, or in parentheses. */
const SEGMENT = /\(([^()]*)\)|[^|·•()]+/g;

/** Splits the clocks and counters off `line`. Each must be a whole segment, so that no other word is lost. */
function classifyLine(line: string, isTrailing: boolean): DocumentLine[] {
  if (line.length > MAX_NOISE_LENGTH) return [{ text: line, kind: 'content' }];
  const noiseLines: DocumentLine[] = [];
  const remainder = line.replace(SEGMENT, (segment, parenthesized: string | undefined) => {
    const text = (parenthesized ?? segment).trim();
    const kind = classifySegment(text, isTrailing);
    if (kind === 'content') return segment;
    noiseLines.push({ text, kind });
    return '';
  });
  const text = noiseLines.length === 0 ? line : remainder.replace(/^[\s|·•]+|[\s|·•]+$/g, '');
  return text ? [{ text, kind: 'content' }, ...noiseLines] : noiseLines;
}

/** Labels each line of one region of a document as a clock, a counter or content. `mayEndWithCounter` is false for a region that is known to be main content. */
export function classifyLines(lines: string[], mayEndWithCounter = true): DocumentLine[] {
  const classifiedLines = lines.map((line) => classifyLine(line, true));
  const lastContentIndex = classifiedLines.findLastIndex((parts) =>
    parts.some(({ kind }) => kind === 'content'),
  );
  // Labelled numbers that directly follow others continue a list of statistics.
  const endsWithStatistics = LABELLED_NUMBER.test(lines[lastContentIndex] ?? '');
  return classifiedLines.flatMap((parts, index) => {
    const isTrailing = mayEndWithCounter && index > lastContentIndex && !endsWithStatistics;
    return isTrailing || parts.every(({ kind }) => kind !== 'counter')
      ? parts
      : classifyLine(lines[index] ?? '', false);
  });
}

/** True if `line` is an unlabelled clock: a time within `CLOCK_TOLERANCE_MS` of `readAt`, or just its date. */
export function showsCurrentTime(line: string, readAt: number, timeZone: string): boolean {
  if (line.length > MAX_NOISE_LENGTH / 2 || !isTimestamp(line)) return false;
  return [timeZone, 'UTC'].some((zone) => {
    const today = formatLocalDate(toLocalTime(readAt, zone));
    const parsedTime =
      parseDate(line, zone) ?? (/\d:\d\d/.test(line) ? parseDate(`${today} ${line}`, zone) : null);
    if (parsedTime === null) return false;
    return parsedTime === parseDate(today, zone) || Math.abs(parsedTime - readAt) <= CLOCK_TOLERANCE_MS;
  });
}
