import { DAY } from '../../../shared/units.ts';
import { parseMonthName } from '../../date-names.ts';

/** A date as written. `month` and `year` are null if the text omits them. */
export interface PartialDate {
  day: number;
  month: number | null;
  year: number | null;
  /** The weekdays that the written name can denote (0 is Sunday). Empty if none is written. */
  weekdays: number[];
}

/** A date or date range, with its offsets in the searched text. */
export interface DateMatch {
  first: PartialDate;
  last: PartialDate | null;
  start: number;
  end: number;
  /** True for "mar 28": 28 March in English, but Tuesday the 28th in French and Spanish. */
  mayBeTuesday?: boolean;
}

/** Indexed from Sunday. "di" and "do" denote different days in different languages. */
const WEEKDAY_NAMES = [
  'sunday sonntag dimanche domingo sun dim dom so su di do',
  'monday montag lundi lunes mon lun mo lu',
  'tuesday dienstag mardi martes tues tue mar di tu ma',
  'wednesday mittwoch mercredi miercoles wed mer mie mi we me',
  'thursday donnerstag jeudi jueves thurs thur thu jeu jue do th je ju',
  'friday freitag vendredi viernes fri ven vie fr ve vi',
  'saturday samstag sonnabend samedi sabado sat sam sab sa',
].map((names) => names.split(' '));
const WEEKDAY = `(?:${[...new Set(WEEKDAY_NAMES.flat())].join('|')})(?![a-z])`;
const MONTH = `(?:jan(?:uary?|v|vier|ner)?|ene(?:ro)?|feb(?:r|ruary?|rero)?|fev(?:r|rier)?|mar(?:ch|zo?|s)?|maerz|mrz|apr(?:il)?|avr(?:il)?|abr(?:il)?|mai|mayo?|jun(?:e|io?)?|juin|jul(?:y|io?)?|juil(?:l|let)?|aug(?:ust)?|aout?|ago(?:sto)?|sep(?:t|tember|tembre|tiembre)?|setiembre|o[ck]t(?:ober|obre|ubre)?|nov(?:ember|i?embre)?|de[cz](?:ember|embre)?|dic(?:iembre)?)(?![a-z])`;
const DAY_NUMBER = String.raw`(?:3[01]|[12]\d|0?[1-9])(?!\d)`;
const MONTH_NUMBER = String.raw`(?:1[0-2]|0?[1-9])(?!\d)`;
const ORDINAL = String.raw`(?:\s?(?:er|st|nd|rd|th|º|°)(?![a-z]))?`;
const YEAR = String.raw`(?:19|20)\d\d(?!\d|\s?(?:uhr|h\b))`;
const NOT_TIME_OR_AMOUNT = String.raw`(?![:.,]\d\d(?!\d)|h\d| ?(?:uhr|h\b|[ap]m\b|€|%))`;
export const RANGE_SEPARATOR = String.raw`(?:[-–—]|(?:bis(?: zum)?|(?:jusqu.)?au|al|to|until|through|hasta(?: el)?)(?![a-z]))`;
const WEEKDAY_PREFIX = String.raw`(?:(?<weekday>${WEEKDAY})[\s.,|/·–-]{0,5}(?:(?:den|der|le|the)\s)?)?`;
const YEAR_SUFFIX = String.raw`\.?(?:[\s,]{0,3}(?:del?\s)?(?<year>${YEAR}))?`;
const FIRST_DAY = String.raw`(?:(?<firstDay>${DAY_NUMBER})${ORDINAL}\.?\s?(?:${RANGE_SEPARATOR}|[&+]|und|et|y|and|(?<=\.)/)\s?(?:${WEEKDAY}[.,\s]{1,3})?)?`;

/** In order of precedence among matches that start at one offset. */
const DATE_PATTERNS = [
  String.raw`(?<year>${YEAR})[-/](?<month>\d\d)[-/](?<day>\d\d)(?!\d)`,
  String.raw`${FIRST_DAY}(?<day>${DAY_NUMBER})${ORDINAL}[\s./-]{0,3}(?:(?:de|of)\s|(?!mar\b)(?<infixWeekday>${WEEKDAY})\.?\n)?(?<month>${MONTH})(?:\.?\s?[-–]\s?(?<lastMonth>${MONTH})(?!\.? \d\d?\b))?${YEAR_SUFFIX}`,
  String.raw`(?<month>${MONTH})\.?\s(?:(?<=\n)(?!mar\b)(?<infixWeekday>${WEEKDAY})\.?\n)?(?<day>${DAY_NUMBER})${NOT_TIME_OR_AMOUNT}${ORDINAL}(?:\s?[-–]\s?(?<lastDay>${DAY_NUMBER})${NOT_TIME_OR_AMOUNT}${ORDINAL})?${YEAR_SUFFIX}`,
  String.raw`${FIRST_DAY}(?<day>${DAY_NUMBER})\s?\.\s?(?<month>${MONTH_NUMBER})\s?\.(?:\s?(?<year>${YEAR})|(?<shortYear>\d\d)(?![\d:]|\.\d))?`,
  String.raw`(?<day>${DAY_NUMBER})\s?(?<separator>/)\s?(?<month>${DAY_NUMBER})(?:\s?/\s?(?:(?<year>${YEAR})|(?<shortYear>\d\d)(?![\d:])))?(?! ?(?:€|eur|\$))`,
  String.raw`(?<day>${DAY_NUMBER})(?<separator>-)(?<month>${DAY_NUMBER})-(?<year>${YEAR})`,
  String.raw`(?<day>${DAY_NUMBER})\.(?<month>0[1-9]|1[0-2])(?!\d| ?(?:uhr|h\b|[ap]m\b|[€$£%]|eur|chf))(?<![€$£] ?[\d.]+)`,
  String.raw`(?<=^|\n|${WEEKDAY}\.? )(?<day>[0-3]\d)(?:\s|\s?\|\s?)(?<month>0[1-9]|1[0-2])(?:(?:\s|\s?\|\s?)(?<year>${YEAR}))?(?=\n|$)`,
].map((pattern) => new RegExp(WEEKDAY_PREFIX + pattern, 'y'));
const DATE_START = new RegExp(String.raw`(?<![a-z\d])(?:(?<!\d[:.,/])\d|${WEEKDAY}|${MONTH})`, 'g');
const TRAILING_WEEKDAY = new RegExp(String.raw`^[\s,([]{1,3}(${WEEKDAY})\.?[)\]]?(?=\n|$)`);
const RANGE_INFIX = new RegExp(String.raw`^[\s,]*(?:\d\d?[:.h]\d\d(?: uhr)?\s*)?${RANGE_SEPARATOR}\s*$`);
const DAY_ONLY = new RegExp(
  String.raw`^${WEEKDAY_PREFIX}(?<day>${DAY_NUMBER})${NOT_TIME_OR_AMOUNT}${ORDINAL}\.?(?:[\s,([]{1,4}(?<suffix>${WEEKDAY})\.?)?(?=\n|$|\s?[\])|,–-])`,
);
const PROGRAMME_WORD = '(?:programm?[ea]?|programacion|agenda|spielplan|termine|veranstaltungen|events)';
const MONTH_HEADING = new RegExp(
  String.raw`^\W*(?:${PROGRAMME_WORD}(?: [a-z]{2,3})?\s)?(${MONTH})(?:\W{1,3}(?:de )?(?:(${YEAR})|(?<=['’])(2\d)))?(?:\s${PROGRAMME_WORD})?\W*$`,
);
const URL_MONTH = new RegExp(String.raw`(?<![a-z\d])(?:(${YEAR})[-/](0[1-9]|1[0-2])|(${MONTH}))/?$`);
const SCHEDULE_WORD =
  /(?<![a-z])(?:meetings?|schedule|calendar|dates|archive?|seances|reunions|calendrier|sesiones|reuniones|calendario)(?![a-z])|termine|sitzungen/;
const WEEKDAY_ONLY = new RegExp(String.raw`^\W*${WEEKDAY}\W*$`);

const RELATIVE_DAY =
  /^(?:heute(?: abend)?|today|tonight|aujourd.hui|ce soir|hoy|esta noche|(?<tomorrow>morgen|tomorrow|demain|manana))(?=[\s,:|·–-]*(?:$|(?:(?:um|ab|at|a|a las) )?\d\d?(?::\d\d| ?(?:uhr|h|[ap]m))))/;

export interface MonthContext {
  month: number;
  year: number | null;
}

/** Lower-cases `text` and removes its accents, preserving every offset. The functions below take folded text. */
export function foldText(text: string): string {
  return text.replace(/[À-ſ]/g, (letter) => letter.normalize('NFD').charAt(0)).toLowerCase();
}

function parseWeekdays(name: string | undefined): number[] {
  return name ? WEEKDAY_NAMES.flatMap((names, index) => (names.includes(name) ? index : [])) : [];
}

function toDateMatch(match: RegExpExecArray, isMonthFirst: boolean): DateMatch | null {
  const groups = match.groups ?? {};
  let day = Number(groups['day']);
  let month = Number(groups['month']) || parseMonthName(groups['month'] ?? '');
  if (groups['separator'] && day <= 12 && (isMonthFirst || month > 12)) [day, month] = [month, day];
  if (month < 1 || month > 12) return null;
  const year = Number(groups['year']) || Number(groups['shortYear']) + 2000 || null;
  const span = { start: match.index, end: match.index + match[0].length };
  const weekdays = parseWeekdays(groups['weekday'] ?? groups['infixWeekday']);
  // In "17.-03. Dec - Jan" both days precede both months.
  if (groups['firstDay'] && groups['lastMonth']) {
    const last = { day, month: parseMonthName(groups['lastMonth']), year, weekdays: [] };
    return { first: { day: Number(groups['firstDay']), month, year: null, weekdays }, last, ...span };
  }
  const firstDay = Number(groups['firstDay']) < day ? Number(groups['firstDay']) : day;
  const lastDay = Number(groups['lastDay']) > day ? Number(groups['lastDay']) : day;
  return {
    first: {
      day: firstDay,
      month,
      year,
      weekdays,
    },
    last: lastDay > firstDay ? { day: lastDay, month, year, weekdays: [] } : null,
    mayBeTuesday: /^mar\.?\s\d\d?$/.test(match[0]),
    ...span,
  };
}

function matchDateAt(text: string, offset: number, isMonthFirst: boolean): DateMatch | null {
  for (const pattern of DATE_PATTERNS) {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (match) return toDateMatch(match, isMonthFirst);
  }
  return null;
}

/** Returns the dates in `text` that have a day and a month. `isMonthFirst` selects the order of `3/4`. */
export function findDates(text: string, isMonthFirst: boolean): DateMatch[] {
  const matches: DateMatch[] = [];
  DATE_START.lastIndex = 0;
  for (let candidate; (candidate = DATE_START.exec(text));) {
    const match = matchDateAt(text, candidate.index, isMonthFirst);
    if (!match) continue;
    const suffix =
      match.first.weekdays.length === 0 &&
      !match.last &&
      TRAILING_WEEKDAY.exec(text.slice(match.end, match.end + 20));
    if (suffix) {
      match.first.weekdays = parseWeekdays(suffix[1]);
      match.end += suffix[0].length;
    }
    DATE_START.lastIndex = match.end;
    const previous = matches.at(-1);
    if (previous && !previous.last && RANGE_INFIX.test(text.slice(previous.end, match.start)))
      Object.assign(previous, { last: match.first, end: match.end });
    else matches.push(match);
  }
  return matches;
}

/** Matches a day without a month, such as "Sa 15", at the start of `text`. */
export function matchLeadingDay(text: string): DateMatch | null {
  const match = DAY_ONLY.exec(text);
  if (!match) return null;
  const { day, weekday, suffix } = match.groups ?? {};
  const first = { day: Number(day), month: null, year: null, weekdays: parseWeekdays(weekday ?? suffix) };
  return { first, last: null, start: 0, end: match[0].length };
}

/** Matches "today" or "tomorrow" at the start of `text`, if only a time follows. `today` is a local midnight. */
export function matchRelativeDay(text: string, today: number): DateMatch | null {
  const match = RELATIVE_DAY.exec(text);
  if (!match) return null;
  const date = new Date(today + (match.groups?.['tomorrow'] ? DAY : 0));
  const first = {
    day: date.getUTCDate(),
    month: date.getUTCMonth() + 1,
    year: date.getUTCFullYear(),
    weekdays: [],
  };
  return { first, last: null, start: 0, end: match[0].length };
}

export function parseMonthHeading(text: string): MonthContext | null {
  const [, name, year, shortYear] = MONTH_HEADING.exec(text) ?? [];
  return name
    ? { month: parseMonthName(name), year: Number(year) || Number(shortYear) + 2000 || null }
    : null;
}

/** Returns the year of a heading such as "2026" or "2026 meeting schedule". */
export function parseYearHeading(text: string): number | null {
  const [, year] = /^\D*(20\d\d)\D*$/.exec(text) ?? [];
  return year && (text === year || SCHEDULE_WORD.test(text)) ? Number(year) : null;
}

/** Returns the month that ends the URL of a month view, as in `/program/june` or `?month=2026-06`. */
export function parseUrlMonth(url: string): MonthContext | null {
  const [match, year, number, name = ''] = URL_MONTH.exec(url.toLowerCase()) ?? [];
  return match ? { month: Number(number) || parseMonthName(name), year: Number(year) || null } : null;
}

export function isWeekdayName(text: string): boolean {
  return WEEKDAY_ONLY.test(text);
}
