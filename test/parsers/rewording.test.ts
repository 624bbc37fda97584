import { expect, test } from 'vitest';
import { isReworded } from '../../src-main/parsers/rewording.ts';

const isSummaryChanged = (before: string | null, after: string) =>
  isReworded({ title: 'T', summary: before }, { title: 'T', summary: after });

test.each([
  ['The bridge  closes.\n\nOn Monday.', 'The bridge closes. On\u00a0Monday.'],
  ['"Never" - the mayor\'s word...', '“Never” – the mayor’s word…'],
  ['Bür\u00adger\u200bmeister', 'Bu\u0308rgermeister'],
  ['Le maire : « non »', 'Le maire: "non"'],
  ['Bridge closes (3 comments)', 'Bridge closes (14 comments)'],
  ['Bridge closes', 'Bridge closes [1 comment]'],
  ['Bridge closes', 'Bridge closes - 2 replies'],
  ['It closes. No comments', 'It closes. 1,204 comments'],
  ['Points: 4\n\n# Comments: 0', 'Points: 131\n\n# Comments: 57'],
  ['Die Brücke schließt. Kommentare (2)', 'Die Brücke schließt. Kommentare (19)'],
  ['Le pont ferme. 12 vues | 1 commentaire', 'Le pont ferme. 1 250 vues | 8 commentaires'],
  ['Cierra el puente · hace 5 minutos · 3 comentarios', 'Cierra el puente · hace 2 horas · 9 comentarios'],
  [null, 'A summary that was missing'],
])('it is not a change when %j becomes %j', (before, after) => {
  expect(isSummaryChanged(before, after)).toBe(false);
});

test.each([
  ['3 dead in fire', '5 dead in fire'],
  ['Fire in the harbour. 3 injured', 'Fire in the harbour. 4 injured'],
  ['400 comments sink the plan', '900 comments sink the plan'],
  ['The plan drew 400 comments.', 'The plan drew 900 comments.'],
  ['United lose (3 points)', 'United lose (6 points)'],
  ['It costs 3.5 million', 'It costs 35 million'],
  ['It was -3 degrees', 'It was 3 degrees'],
  ['He left 2 days ago.', 'He left 3 days ago.'],
  ['Mayor resigns', 'Mayor resigns?'],
  ['Mayor is guilty (3 comments)', 'Mayor is not guilty (3 comments)'],
])('it is a change when %j becomes %j', (before, after) => {
  expect(isSummaryChanged(before, after)).toBe(true);
});
