import { removeAccents } from '../../shared/search-text.ts';
import { floorToDay, formatLocalDate, toLocalTime } from '../../shared/time-zones.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/units.ts';
import { parseMonthName } from '../date-names.ts';
import { parsePublicationDate } from '../dates.ts';
import { findDates } from './programme/date-text.ts';

const TIME_SUFFIX = String.raw`(?:[ ,|·–-]{1,3}(?:um |a las |a |at )?\d\d?[:h]\d\d(?: ?[ap]\.?m\b)?)?`;
const DATE = new RegExp(
  String.raw`(?<![\d./])(?:\d{4}-\d\d-\d\d|\d\d?[./-] ?\d\d?[./-] ?(?:\d{4}|\d\d)|\d\d?(?:\.|er|st|nd|rd|th|º|°)?[ /-]?(?:de )?([a-z]{3,10})\.?,?[ /-](?:del? )?\d{4}|\b([a-z]{3,9})\.? \d\d?(?:st|nd|rd|th)? ?,? \d{4})(?![\d/])${TIME_SUFFIX}`,
  'g',
);
const NUMERIC_DATE = /^(\d\d?)([./-]) ?(\d\d?)[./-] ?(\d{4}|\d\d)(?!\d)/;

const DATE_LABEL =
  /^(?:(?:publiee?|mise? a jour|mise? en ligne|postee?|publicad[oa]|actualizad[oa]|veroffentlicht|aktualisiert|published|posted|updated|fecha|date|datum)\b:? ?)?(?:(?:le|el|am|on) )?/;
const NAMED_DAY = new RegExp(
  String.raw`^(?:(heute|today|aujourd.hui|hoy)|(gestern|yesterday|hier|ayer)|(vorgestern|avant-hier|anteayer))(${TIME_SUFFIX})(?: ?(?:uhr|h|hrs))?$`,
);
const AGE =
  /^(?:(?:vor|il y a|hace) (?:environ |etwa )?(\d{1,3}|eine[mr]|une?|una) ?([a-z]+)\.?(?: et \d+ [a-z]+| y \d+ [a-z]+)?|(?:about )?(\d{1,3}|an?) ?([a-z]+)\.? ago)$/;
const AGE_UNITS: [RegExp, number][] = [
  [/^(?:s|se[ckg]\w*)$/, SECOND],
  [/^(?:mn?|min\w*)$/, MINUTE],
  [/^(?:h|hrs?|hours?|heures?|horas?|std|stunden?)$/, HOUR],
  [/^(?:[dj]|days?|jours?|dias?|tag(?:en)?)$/, DAY],
  [/^(?:w|weeks?|sem\w*|wochen?)$/, 7 * DAY],
];
const YEARLESS_SUFFIX = new RegExp(String.raw`^${TIME_SUFFIX}(?: ?(?:uhr|h|hrs))?$`);
/** A date without a year that is this close in the future announces an event, and is not last year's publication date. */
const ANNOUNCEMENT_MS = 60 * DAY;

/** Returns the instant, or the text of a full date, that `text` denotes at `now`. */
function resolveRelativeDate(
  text: string,
  now: number,
  timeZone: string,
  isMonthFirst: boolean,
): number | string | undefined {
  const [, count = '', unit = ''] = AGE.exec(text)?.filter(Boolean) ?? [];
  const unitMs = AGE_UNITS.find(([pattern]) => pattern.test(unit))?.[1];
  if (unitMs) return now - (Number(count) || 1) * unitMs;
  const getToday = (): number => floorToDay(toLocalTime(now, timeZone));
  const namedDay = NAMED_DAY.exec(text);
  if (namedDay)
    return `${formatLocalDate(getToday() - namedDay.slice(1, 4).findIndex(Boolean) * DAY)} ${namedDay[4]}`;
  const [date] = findDates(text, isMonthFirst);
  // `3/4` and `3.04` are more often a count or a number.
  if (
    date?.start !== 0 ||
    date.last ||
    /^\d\/\d\d?$|^\d+\.\d+$/.test(text) ||
    !YEARLESS_SUFFIX.test(text.slice(date.end))
  )
    return undefined;
  const today = getToday();
  const year = new Date(today).getUTCFullYear();
  const day = [year + 1, year, year - 1]
    .map((each) => Date.UTC(each, (date.first.month ?? 1) - 1, date.first.day))
    .find((each) => each <= today + ANNOUNCEMENT_MS);
  return day === undefined || day > today + DAY ? '' : `${formatLocalDate(day)} ${text.slice(date.end)}`;
}

/**
 * Returns the first of `segments`, or of their parts between separators, that consists of a date such as "yesterday",
 * "2 hours ago" or "3 May". Such words inside a sentence are not a publication date.
 */
export function findRelativeDateText(segments: string[]): string | undefined {
  const texts = segments.map((segment) => removeAccents(segment).toLowerCase());
  // A day and its month may be separate elements.
  return texts
    .values()
    .flatMap((text, index) => [
      ...(/^\d\d?\.?$/.test(text) ? [`${text} ${texts[index + 1]}`] : []),
      text,
      ...text.split(/ ?[|·•] ?| [-–—/] |, /),
    ])
    .map((text) => text.replace(DATE_LABEL, ''))
    .find((text) => resolveRelativeDate(text, 0, 'UTC', false) !== undefined);
}

/** True if the instant that `dateText` denotes depends on the time of the read. */
export function isRelativeDate(dateText: string): boolean {
  return !/^\d{4}-/.test(dateText) && findDateText(dateText) === undefined;
}

/** Returns the first date with a year in `text`, in lower case and without accents. */
export function findDateText(text: string): string | undefined {
  if (!/\d\d/.test(text)) return undefined;
  for (const [dateText, ...monthNames] of removeAccents(text).toLowerCase().matchAll(DATE)) {
    const monthName = monthNames.find(Boolean);
    if (!monthName || parseMonthName(monthName)) return dateText;
  }
  return undefined;
}

/** Each captures a possible `date` and the `title` beside it. After a mere space, only a numeric date is not prose. */
const DATED_TITLE_PATTERNS = [
  /^(?<date>.{6,30}?)(?:(?::| [-–—|]) (?<title>.+))?$/,
  /^(?<date>[\d./-]{8,10}) (?<title>.+)$/,
  /^(?<title>.+) \((?<date>[^()]{6,30})\)$/,
];

/** Splits a link text such as "3 May 2026: Headline" or "Headline (3 May 2026)". A bare date is its own title. */
export function splitDatedTitle(text: string): { dateText: string; title: string } | undefined {
  for (const pattern of DATED_TITLE_PATTERNS) {
    const { date = '', title = text } = pattern.exec(text)?.groups ?? {};
    const dateText = findDateText(date);
    if (dateText?.length === date.length) return { dateText, title };
  }
  return undefined;
}

export function findUrlDateText({ pathname }: URL): string | undefined {
  return /\/(20\d\d)[/-](\d\d)[/-](\d\d)(?!\d)/.exec(pathname)?.slice(1).join('-');
}

/**
 * Returns a parser for the `dateTexts` of one page. They share one order of day and month, which any unambiguous date
 * decides. Without one, only slashed dates on a US English page are month-first.
 */
export function createDateParser(
  dateTexts: string[],
  language: string,
  timeZone: string,
  now: number | undefined,
): (dateText: string) => number | null {
  const numericDates = dateTexts.map((text) => NUMERIC_DATE.exec(text)).filter((match) => match !== null);
  const isUsEnglish =
    /^en-us/i.test(language) || (/^(en)?$/i.test(language) && timeZone.startsWith('America/'));
  const isMonthFirst =
    !numericDates.some((match) => Number(match[1]) > 12) &&
    numericDates.some((match) => Number(match[3]) > 12 || (isUsEnglish && match[2] === '/'));
  return (dateText) => {
    if (!isRelativeDate(dateText))
      return parsePublicationDate(
        dateText.replace(NUMERIC_DATE, isMonthFirst ? '$3.$1.$4' : '$1.$3.$4'),
        timeZone,
      );
    // In German, "hier" means "here".
    if (now === undefined || (dateText === 'hier' && /^de/i.test(language))) return null;
    const resolved = resolveRelativeDate(dateText, now, timeZone, isUsEnglish) ?? '';
    return typeof resolved === 'number' ? resolved : parsePublicationDate(resolved, timeZone);
  };
}
