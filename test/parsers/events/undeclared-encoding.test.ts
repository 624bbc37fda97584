import { expect, test } from 'vitest';
import { readContentLines } from '../../../src-main/parsers/calendar/content-lines.ts';

const PROSE = 'Die Kinder der Schule singen in der Kirche und die Eltern sind eingeladen. ';

test.each([
  ['utf8', 0],
  ['utf8', 3],
  ['utf8', 40],
  ['utf8', 5000],
  ['latin1', 5000],
  ['latin1', 3],
  ['latin1', 40],
] as const)('undeclared %s with one umlaut and %i sentences is decoded', (encoding, sentenceCount) => {
  const lines = ['BEGIN:VEVENT', `DESCRIPTION:${PROSE.repeat(sentenceCount)}`, 'SUMMARY:Bühne', 'END:VEVENT'];
  const bytes = Buffer.from(lines.join('\r\n'), encoding);
  expect(readContentLines({ bytes, contentType: null, url: null, timeZone: 'UTC' })).toEqual(lines);
});
