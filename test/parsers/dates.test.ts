import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatIsoInstant } from '../../src-main/shared/units.ts';
import { parseDate } from '../../src-main/parsers/dates.ts';

test.each([
  ['Sat, 05 Oct 2024 14:30:00 GMT', '2024-10-05T14:30:00Z'],
  ['Sat, 05 Oct 24 14:30 EDT', '2024-10-05T18:30:00Z'],
  ['Sat, 5 October 2024 14:30:00 +05:30', '2024-10-05T09:00:00Z'],
  ['Sat, 05 Oct 2024 14:30:00 GMT+2', '2024-10-05T12:30:00Z'],
  ['Sat Oct 5 14:30:00 UTC 2024', '2024-10-05T14:30:00Z'],
  ['Sat Oct 05 14:30:00 -0300 2024', '2024-10-05T17:30:00Z'],
  ['Sat Oct 05 2024 14:30:00 GMT+0200 (Central European Summer Time)', '2024-10-05T12:30:00Z'],
  ['October 5th, 2024 at 2:30 PM ET', '2024-10-05T18:30:00Z'],
  ['Sat, 05-Oct-2024 14:30:00 GMT', '2024-10-05T14:30:00Z'],
  ['2024-10-05T14:30:00.789-03:00', '2024-10-05T17:30:00Z'],
  ['2024-10-05T14:30Z', '2024-10-05T14:30:00Z'],
  ['2024-10-05 14:30:00 +0000 UTC', '2024-10-05T14:30:00Z'],
  ['2024-10-05T14:30:00+02', '2024-10-05T12:30:00Z'],
  ['20241005T143000Z', '2024-10-05T14:30:00Z'],
  ['2024-10-05', '2024-10-04T22:00:00Z'],
  ['2024-01-05 14:30:00', '2024-01-05T13:30:00Z'],
  ['Di, 05 Mär 2024 14:30:00 MEZ', '2024-03-05T13:30:00Z'],
  ['Samstag, 5. Oktober 2024, 14.30 Uhr', '2024-10-05T12:30:00Z'],
  ['5. Jänner 2024 um 9 Uhr', '2024-01-05T08:00:00Z'],
  ['05.10.2024 14:30 MESZ', '2024-10-05T12:30:00Z'],
  ['05.10.24', '2024-10-04T22:00:00Z'],
  ['mar., 02 juil. 2024 14:30:00 +0200', '2024-07-02T12:30:00Z'],
  ['mardi 1er août 2023 à 14h30', '2023-08-01T12:30:00Z'],
  ['mar, 05/11/2024 - 14:30', '2024-11-05T13:30:00Z'],
  ['martes, 5 de marzo de 2024, 2:30 p. m.', '2024-03-05T13:30:00Z'],
  ['05/03/2024 14:30 h', '2024-03-05T13:30:00Z'],
  ['Tue, 03/05/2024 - 14:30', '2024-03-05T13:30:00Z'],
  ['Fri, 03/05/2024 - 2:30 PM', '2024-05-03T12:30:00Z'],
  ['10/25/2024 14:30', '2024-10-25T12:30:00Z'],
  ['10/5/2024 12:30:00 AM', '2024-10-04T22:30:00Z'],
  ['1728138600', '2024-10-05T14:30:00Z'],
])('reads %s', (input, instant) => {
  expect(formatIsoInstant(parseDate(input, 'Europe/Berlin'))).toBe(instant);
});

test.each([
  '',
  'yesterday',
  '5 October',
  'Oct 5 14:30',
  '31.02.2024',
  '2024-13-01',
  '0000-00-00 00:00:00',
  '2024',
])('returns null for "%s"', (input) => expect(parseDate(input, 'UTC')).toBeNull());

test('any text yields an instant or null', async () => {
  const piece = fc.constantFrom(
    '2024',
    '5',
    '31',
    '99999999999',
    'Oct',
    'mars',
    ':',
    '.',
    '-',
    '+',
    ' ',
    'T',
    'h',
    'pm',
  );
  const isValidResult = (pieces) => Number.isSafeInteger(parseDate(pieces.join(''), 'America/Santiago') ?? 0);
  await fc.assert(fc.property(fc.array(piece, { maxLength: 14, size: 'max' }), isValidResult), {
    seed: 1,
    numRuns: 3000,
  });
});
