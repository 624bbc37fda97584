import type { AnnouncementFields } from '../../modules/submissions/model.ts';
import { floorToDay, formatLocalDate, toLocalTime } from '../../shared/time-zones.ts';
import { MINUTE } from '../../shared/units.ts';
import { findDates, foldText, type DateMatch } from '../layout/programme/date-text.ts';
import { LOCATION_LABEL, PRICE } from '../layout/programme/details.ts';
import { blankTimes, extractTimes, hasNonTimeWords } from '../layout/programme/time-text.ts';
import { resolveDates, type ResolvedDate } from '../layout/programme/years.ts';
import { normalizeText, truncateText } from '../plain-text.ts';
import { removeContacts, removeLineContacts } from './contacts.ts';
import { extractTextPrice } from './text-price.ts';

export interface AnnouncementOptions {
  timeZone: string;
  country: string | null;
  now: number;
}

const MAX_LINE_FIELD_LENGTH = 120;
/** How far before the date an unlabelled time may be, as in "at 7 pm on Friday 20 March". */
const TIME_LOOKBEHIND = 40;

const MAIL_HEADER =
  /^(?:(?:from|to|cc|von|an|de|à|para) ?:.*@|(?:sent|gesendet|envoyé|enviado(?: el)?) ?:|-{3,})/i;
/** In a forwarded e-mail, as opposed to a label in the announcement itself. */
const MAIL_DATE_HEADER = /^(?:date|datum|fecha) ?:/i;
const SUBJECT_LABEL = /^(?:subject|betreff|objet|asunto) ?: ?(?:(?:fwd?|re|wg|aw|tr|rv) ?: ?)*(.+)/i;
const TITLE_LABEL = /^(?:title|what|event|titel|was|veranstaltung|titre|quoi|título|qué|evento) ?: ?(.+)/i;
const PRICE_LABEL = /^(?:price|admission|cost|eintritt|preis|tarifs?|prix|entrée|precio|entradas?) ?: ?(.+)/i;
const FIELD_LABEL =
  /^(?:when|date|time|wann|datum|termin|zeit|uhrzeit|quand|heure|horaires?|cuándo|fecha|hora) ?:/i;
const PREAMBLE =
  /^(?:dear|hi|hello|sehr geehrte|liebe[rs]? \S+(?: \S+)?[,!]|hallo|guten tag|bonjour|ch[eè]re?s? |madame,|hola|estimad|buenos días|press release|for immediate|presse(?:mitteilung|information)|communiqué de presse|nota de prensa|(?:einladung|invitation|invitación)$)/i;
const DEADLINE_PREFIX =
  /(?:anmeld|vorverkauf|regist|rsvp|book|deadline|inscri|reserv|plazo)[^.!\n]{0,40}(?<![a-z])(?:bis|ab|by|before|until|avant|jusqu.au|hasta|antes del?)(?: zum| le| el)?\s$/;
/** These two match a line whose dates and times are blanked: "Neustadt, 2. März" and "20 March, 8 pm | ". */
const DATELINE = /^[^,]+,(?: den| le)?\s+$/;
const LEADING_DATE = /^[\s,:|·–-]{5,}/;
const QUOTED_TITLE = /["„“«»] ?([^"„“”«»\n]{3,100}?) ?["“”«»]/;
const URL_PATTERN = /(?<![@\w.])(?:https?:\/\/|www\.)[^\s<>"»]+[^\s<>"».,;:!?)]/gi;
const CAPITALIZED_WORD = String.raw`(?:St\.|\p{Lu}[\p{L}'’-]*)`;
const VENUE_NOUN = String.raw`(?:salle|salón|sala|église|iglesia|parc|parque|place|plaza|théâtre|teatro|m[ée]diathèque|biblioth?[eè](?:que|ca)|mairie|centr[eo]|casa|maison|musée|museo|auditori(?:um|o))(?!\p{L})`;
const NAME_CONNECTOR = String.raw`(?:(?:of|de la|de|du|des|del|der|municipale?|cultural) |d['’])`;
const STREET_ADDRESS = String.raw`(?:, (?:\d+,? )?(?:${CAPITALIZED_WORD}|rue|avenue|place|calle)(?: ${NAME_CONNECTOR}?${CAPITALIZED_WORD})*(?:,? \d+[a-z]?(?![\p{L}\d]))?)*`;
const LOCATION_PHRASE = new RegExp(
  String.raw`(?<!\p{L})(?:at the|at|in the|im|ins|in der|in die|auf dem|à la|(?:à|en|dans) l['’]|au|dans la|dans le|en el|en la)(?:(?<=['’])| )` +
    String.raw`((?:${VENUE_NOUN}(?: (?:municipale?|cultural|des fêtes|polyvalente))?|${CAPITALIZED_WORD})(?: ${NAME_CONNECTOR}?${CAPITALIZED_WORD})*${STREET_ADDRESS})`,
  'gu',
);
/** The event that a sentence invites to, as in "lädt zum Frühlingskonzert ein". */
const INVITATION_PHRASE = new RegExp(
  String.raw`(?<!\p{L})(?:zu[mr]|(?:you to|us for)(?: the| our)?) (${CAPITALIZED_WORD}(?: ${CAPITALIZED_WORD})*)`,
  'u',
);
const NON_LOCATION =
  /^(?:rahmen|anschluss|vorverkauf|mittelpunkt|namen|jahr|nacht|pause|reihe|gespräch|internet|door|programme?)\b/i;

const formatMinutes = (minutes: number | null): string =>
  minutes === null ? '' : new Date(minutes * MINUTE).toISOString().slice(11, 16);

const findLabelledValue = (lines: string[], label: RegExp): string | undefined =>
  lines.map((line) => label.exec(line)?.[1]).find(Boolean);

function blankDates(folded: string, dates: DateMatch[]): string {
  return dates.reduce(
    (text, { start, end }) => text.slice(0, start) + ' '.repeat(end - start) + text.slice(end),
    folded,
  );
}

/** The first date after today, as a press release begins with the day it was written; else the first that is not over. */
function selectDate(
  folded: string,
  matches: DateMatch[],
  today: number,
): (ResolvedDate & DateMatch) | undefined {
  const dates = matches
    .filter(({ start }) => !DEADLINE_PREFIX.test(folded.slice(Math.max(0, start - 80), start)))
    .flatMap((match) => resolveDates([match], today).flatMap((date) => (date ? { ...date, ...match } : [])));
  return (
    dates.find(({ lastDay }) => lastDay > today) ?? dates.find(({ lastDay }) => lastDay === today) ?? dates[0]
  );
}

const isSentence = (line: string): boolean =>
  line.length > MAX_LINE_FIELD_LENGTH || /[.,:]$|^\p{Ll}/u.test(line);

function findTitle(lines: string[], blankedLines: string[]): string {
  const labelledTitle = findLabelledValue(lines, TITLE_LABEL);
  if (labelledTitle) return labelledTitle;
  const [first, second] = lines
    .map((line, index) => ({ line, blanked: blankTimes(blankedLines[index]!) }))
    .filter(
      ({ line, blanked }) =>
        hasNonTimeWords(blanked) &&
        !DATELINE.test(blanked) &&
        ![PREAMBLE, FIELD_LABEL, LOCATION_LABEL, PRICE_LABEL].some((pattern) => pattern.test(line)),
    );
  if (!first) return '';
  const { line, blanked } = first;
  if (isSentence(line)) {
    const namedTitle = QUOTED_TITLE.exec(lines.join('\n')) ?? INVITATION_PHRASE.exec(line);
    return namedTitle?.[1] ?? line.split(/(?<=\p{L}{3})\. /u)[0]!;
  }
  const leadingDate = LEADING_DATE.exec(blanked);
  if (leadingDate)
    return second && !isSentence(second.line) ? second.line : line.slice(leadingDate[0].length);
  // A blanked date or time begins with two spaces, which normalized text has nowhere else.
  const dateIndex = blanked.indexOf('  ');
  return dateIndex > 3
    ? line.slice(0, dateIndex).replace(/(?:\s(?:am|vom|on|le|du|el|del)|[\s,:|–-])+$/, '')
    : line;
}

function findLocation(lines: string[], blankedLines: string[], title: string): string {
  const labelledLocation = findLabelledValue(lines, LOCATION_LABEL);
  if (labelledLocation) return labelledLocation;
  // As in "20 March, 8 pm | Town Hall": what follows the date and time on their own line.
  for (const [index, blanked] of blankedLines.entries()) {
    const head = LEADING_DATE.exec(blankTimes(blanked));
    const rest = head && lines[index]!.slice(head[0].length);
    if (
      rest &&
      /^\p{Lu}/u.test(rest) &&
      rest.length <= MAX_LINE_FIELD_LENGTH &&
      !title.includes(rest) &&
      hasNonTimeWords(foldText(rest)) &&
      !extractTextPrice(rest)
    )
      return rest;
  }
  const phrases = lines
    .flatMap((line, index) => [...line.matchAll(LOCATION_PHRASE)].map((match) => ({ match, index })))
    .filter(({ match }) => !NON_LOCATION.test(match[1]!));
  // One in the sentence that has the date is more likely the venue than one in the title or the description.
  const phrase = phrases.find(({ index }) => blankedLines[index]!.includes('  ')) ?? phrases[0];
  const addressLine = lines.find(
    (line, index) =>
      line.length <= MAX_LINE_FIELD_LENGTH &&
      /^\p{Lu}[^:.]*, .*\d/u.test(line) &&
      line !== title &&
      !blankTimes(blankedLines[index]!).includes('  ') &&
      !extractTextPrice(line),
  );
  // On a poster, the line below the date and time.
  const posterLine = lines.find(
    (line, index) =>
      index > 0 &&
      !hasNonTimeWords(blankedLines[index - 1]!) &&
      hasNonTimeWords(blankedLines[index]!) &&
      /^\p{Lu}[^:!?]{2,60}[^.:!?]$/u.test(line) &&
      line !== title &&
      !extractTextPrice(line),
  );
  return phrase?.match[1] ?? addressLine ?? posterLine ?? '';
}

/** Finds an event's fields in the plain text of an e-mail, a press release or a poster, for an editor to check. */
export function parseAnnouncement(
  input: string,
  { timeZone, country, now }: AnnouncementOptions,
): AnnouncementFields {
  const allLines = normalizeText(input.normalize()).split('\n');
  const subjectIndex = allLines.findIndex((line) => SUBJECT_LABEL.test(line));
  const bodyLines = allLines.filter(
    (line, index) =>
      index !== subjectIndex &&
      !MAIL_HEADER.test(line) &&
      !(index < subjectIndex && MAIL_DATE_HEADER.test(line)),
  );
  const body = bodyLines.join('\n').trim();
  const url = body.match(URL_PATTERN)?.[0] ?? '';
  const lines = bodyLines
    .map((line) =>
      line
        .replace(/^📍 ?/u, 'Where: ')
        .replace(/^[^\p{L}\p{N}"„“«»¡¿$£€]+/u, '')
        .replace(URL_PATTERN, '')
        .replaceAll('İ', 'I'),
    )
    .map((line) => removeLineContacts(line, country).replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const folded = foldText(lines.join('\n'));
  const matches = findDates(folded, country === 'US');
  const date = selectDate(folded, matches, floorToDay(toLocalTime(now, timeZone)));
  const blanked = blankDates(folded, matches);
  const times = extractTimes(blanked, (offset) => offset >= (date?.start ?? 0) - TIME_LOOKBEHIND);
  const blankedLines = blanked.split('\n');
  const title = SUBJECT_LABEL.exec(allLines[subjectIndex] ?? '')?.[1] ?? findTitle(lines, blankedLines);
  const price =
    findLabelledValue(lines, PRICE_LABEL) ??
    extractTextPrice(lines.join('\n')) ??
    PRICE.exec(lines.join('\n'))?.[0] ??
    '';
  return {
    title: truncateText(title, MAX_LINE_FIELD_LENGTH),
    date: date ? formatLocalDate(date.firstDay) : '',
    endDate: date && date.lastDay > date.firstDay ? formatLocalDate(date.lastDay) : '',
    time: formatMinutes(times.start),
    endTime: formatMinutes(times.start === null ? null : times.end),
    doors: formatMinutes(times.doors),
    location: truncateText(findLocation(lines, blankedLines, title), MAX_LINE_FIELD_LENGTH),
    price: truncateText(price, MAX_LINE_FIELD_LENGTH),
    url: url.replace(/^www\./i, 'https://www.'),
    description: removeContacts(
      body.startsWith(`${title}\n`) ? body.slice(title.length).trim() : body,
      country,
    ),
  };
}
