import { expect, test } from 'vitest';
import { LIMITS, serializeLimit, parseLimit } from '../../src-main/crawler/model/limits.ts';
import { formatQuantity } from '../../src-main/shared/quantity.ts';
import { resolveTimeZone } from '../../src-main/shared/typed-time-zone.ts';
import { DAY, HOUR, MEGABYTE, MINUTE } from '../../src-main/shared/units.ts';

const parseField = (key: string, input: string) =>
  parseLimit(
    LIMITS.find((limit) => limit.key === key)!,
    input,
    { allowBareNumber: true },
  );

test.each([
  ['feed.minInterval', 2 * HOUR, ['2 hours', '2 Std.', '2 Stunden', '2\u00a0heures', '2 horas', '2H', '120']],
  [
    'feed.minInterval',
    90 * MINUTE,
    ['1,5 h', '1.5h', '1h30', '1 h 30 min', '1 Stunde und 30 Minuten', '90 mn'],
  ],
  ['feed.minInterval', 7 * DAY, ['7 Tage', '7 j', '7 días', '1 semaine']],
  ['feed.pause', 2500, ['2,5', '2.5', '2,5 Sek.', '2,5 segundos', '2500 ms']],
  ['feed.maxBytes', MEGABYTE / 2, ['0,5 Mo', '.5', '0.500 MB', '512 ko']],
])('%s reads %d from %j', (key, expected, texts) =>
  expect(texts.map((input) => parseField(key, input))).toEqual(texts.map(() => expected)),
);

test.each([
  ['feed.minInterval', '5', 'limitOutOfRange'],
  ['feed.minInterval', '8 days', 'limitOutOfRange'],
  ['feed.minInterval', '1.440', 'ambiguousNumber'],
  ['feed.minInterval', '1,440 min', 'ambiguousNumber'],
  ['feed.pagesPerRun', '2,5', 'badLimit'],
  ...['', '1:30', '-20', '20 30', '20 min 1 h', '2 months', '20 MB', '20 min or so', '1 d 20'].map(
    (input) => ['feed.minInterval', input, 'badLimit'],
  ),
])('%s refuses %j with %s', (key, input, code) => expect(() => parseField(key, input)).toThrow(code));

test('every formatted value parses to itself, in each language and on the command line', () => {
  for (const limit of LIMITS) {
    const { min, max, unit } = limit;
    for (const value of [min, max, min + 1, Math.round((2 * min + max) / 3)]) {
      const localized = ['en-GB', 'de', 'de-CH', 'fr', 'es', 'es-CL'].map((locale) =>
        formatQuantity(value, unit, locale),
      );
      for (const text of [serializeLimit(limit, value), ...localized])
        expect(parseLimit(limit, text), text).toBe(value);
    }
  }
});

test.each([
  ['Berlin', 'Europe/Berlin'],
  [' europe/berlin ', 'Europe/Berlin'],
  ['París', 'Europe/Paris'],
  ['Santiago', 'America/Santiago'],
  ['new york', 'America/New_York'],
  ['Zürich', 'Europe/Zurich'],
  ['Wien', 'Europe/Vienna'],
  ['UTC', 'UTC'],
  ...['', 'Neustadt', 'BST', 'Córdoba', '+01:00'].map((input) => [input, undefined]),
])('the time zone %j is %s', (input, expected) => expect(resolveTimeZone(input)).toBe(expected));
