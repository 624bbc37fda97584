import { LANGUAGES } from './language.ts';

/** Lower-case month or weekday names in every supported language. */
function listNames(field: 'month' | 'weekday', widths: ('long' | 'short')[]): Set<string> {
  // The first days of the months of a year cover all seven weekdays.
  const dates = Array.from({ length: 12 }, (_, month) => Date.UTC(2026, month, 1));
  const formats = LANGUAGES.flatMap((language) =>
    widths.map((width) => new Intl.DateTimeFormat(language, { [field]: width, timeZone: 'UTC' })),
  );
  return new Set(formats.flatMap((format) => dates.flatMap((date) => splitWords(format.format(date)))));
}

/** Lower-case runs of letters and runs of digits. */
export const splitWords = (text: string): string[] => text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

/** Built on first use: loading the locale data would delay start-up. */
let names: Record<'months' | 'weekdays', Set<string>> | undefined;
const getNames = (): NonNullable<typeof names> =>
  (names ??= { months: listNames('month', ['long', 'short']), weekdays: listNames('weekday', ['long']) });

export const isMonthName = (word: string): boolean => getNames().months.has(word);
export const isWeekdayName = (word: string): boolean => getNames().weekdays.has(word);

/** The words of `text` that state a date: weekday names, numeric dates, and a month name with its adjacent number. */
export function extractDateWords(text: string): Set<string> {
  const words = splitWords(text.replace(/(?<=\d)(?:st|nd|rd|th|er| de)\b/g, ''));
  const isNumber = (word = ''): boolean => /^\d/.test(word);
  const dateWords = words.filter((word, index) => {
    const neighbours = [words[index - 1] ?? '', words[index + 1] ?? ''];
    if (isNumber(word)) return neighbours.some(isMonthName);
    return isWeekdayName(word) || (isMonthName(word) && neighbours.some(isNumber));
  });
  return new Set([...dateWords, ...(text.match(/\d{1,4}[./-]\d\d?[./-]\d{0,4}/g) ?? [])]);
}
