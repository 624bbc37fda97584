import { expect, test } from 'vitest';
import { createMatchFinder, extractSnippet } from '../../../src-main/modules/search/model/highlight.ts';
import { parseQuery, appendPrefixWildcard } from '../../../src-main/modules/search/model/query.ts';

const getHighlights = (query, text) =>
  [...createMatchFinder(parseQuery(query))(text)].map(({ start, end }) => text.slice(start, end));

test.each([
  ['mueller strasse', 'MÜLLER in der Straße', ['MÜLLER', 'Straße']],
  ['Müller', 'Mueller, Muller, Müllers', ['Mueller', 'Muller', 'Müllers']],
  ["l'ecole coeur", 'L’école au cœur de la cour', ['école', 'cœur']],
  ['„town hall“ -budget', 'Town-hall budget for the town', ['Town-hall']],
  ['klima* OR eau', 'Klimaschutz, eaux, l’eau', ['Klimaschutz', 'eaux', 'eau']],
  ['*verbot', 'Böllerverbote, Verbot, Verbotszone', ['Böllerverbote', 'Verbot']],
  ['poet', 'A pot for the poets', ['poets']],
])('the query %s highlights its matching tokens', (query, text, expectedTokens) =>
  expect(getHighlights(query, text)).toEqual(expectedTokens),
);

test('a passage begins shortly before the first match', () => {
  const passage = extractSnippet(
    `${'before '.repeat(50)}harbour ${'after '.repeat(50)}`,
    createMatchFinder(parseQuery('harbour')),
  );
  expect(passage).toMatch(/^…(before ){5}harbour after .*…$/);
});

test.each([
  ['town hal', 'town hal OR hal*'],
  ['title:hal', 'title:hal OR title:hal*'],
  ['-title:hal', '-title:hal'],
  ['*verbot', '*verbot'],
  ['town hall ', 'town hall '],
  ['"town hal', '"town hal'],
  ['town -hall', 'town -hall'],
  ['town ODER', 'town ODER'],
  ['EU', 'EU'],
])('while typing, "%s" is read as "%s"', (input, expectedQuery) =>
  expect(appendPrefixWildcard(input)).toBe(expectedQuery),
);
