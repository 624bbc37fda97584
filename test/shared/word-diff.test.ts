import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { abridgeDiff, diffWords } from '../../src-main/shared/word-diff.ts';

const DIFF_DELIMITERS = { same: ['', ''], removed: ['[-', ']'], added: ['[+', ']'] };
const renderDiff = (before: string, after: string) =>
  diffWords(before, after)
    .map(({ kind, text }) => DIFF_DELIMITERS[kind][0] + text.trim() + DIFF_DELIMITERS[kind][1])
    .join(' ');

test.each([
  ['Mayor denies plan', 'Mayor confirms plan', 'Mayor [-denies] [+confirms] plan'],
  ['Kosten: 3,5 Millionen', 'Kosten: 3,8 Millionen', 'Kosten: [-3,5] [+3,8] Millionen'],
  ['L’école ferme à 16:30', 'L’église ferme à 16:45', 'L’ [-école] [+église] ferme à [-16:30] [+16:45]'],
  ['one  two\nthree', 'one two three', 'one two three'],
  ['', 'New', '[+New]'],
  ['Monday, 18:00–19:30', 'Monday, 19:30–21:00', 'Monday, [-18:00–19:30] [+19:30–21:00]'],
])('%s becomes %s', (before, after, expected) => {
  expect(renderDiff(before, after)).toBe(expected);
});

test('the diff segments reconstruct both texts, for any amount of change', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc
      .array(fc.constantFrom('a', 'b', 'ß', '1,5', '.', '\n'), { maxLength: 3000, size: 'max' })
      .map((words) => words.join(' ')),
  );
  const property = fc.property(text, text, (before, after) => {
    const pieces = diffWords(before, after);
    const joinExceptKind = (omittedKind: string) =>
      pieces
        .filter(({ kind }) => kind !== omittedKind)
        .map((piece) => piece.text)
        .join('');
    expect(joinExceptKind('removed')).toBe(after.trimEnd());
    expect(joinExceptKind('added').replace(/\s/g, '')).toBe(before.replace(/\s/g, ''));
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test('a change in a long text is shown with a few lines around it', () => {
  const filler = 'and so on '.repeat(100);
  const pieces = abridgeDiff(diffWords(`${filler}three ${filler}`, `${filler}four ${filler}`));
  expect(pieces.map(({ text }) => text).join('')).toMatch(
    /^\[…\][a-z ]{120,140} three four [a-z ]{120,140}\[…\]$/,
  );
});
