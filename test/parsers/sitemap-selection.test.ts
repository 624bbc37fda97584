import { describe, expect, it } from 'vitest';
import {
  listSitemapSections,
  selectChildren,
  selectEntries,
} from '../../src-main/parsers/sitemap-selection.ts';

const NOW = Date.parse('2026-05-20T12:00:00Z');
const createItem = (path, date?) => ({
  url: `https://paper.example${path}`,
  published: date ? Date.parse(date) : null,
  guid: null,
  title: null,
  summary: null,
  image: null,
  author: null,
});
const getPaths = (entries) => entries.map(({ url }) => new URL(url).pathname);
const createNumberedItems = (createPath, count, date?) =>
  Array.from({ length: count }, (_, index) => createItem(createPath(index + 1), date));

describe('of an index', () => {
  it.each([
    ['dated children', [createItem('/a.xml', '2019-01-01'), createItem('/b.xml', '2026-05-20')], ['/b.xml']],
    [
      'dates that are all stale',
      [createItem('/a.xml', '2019-01-01'), createItem('/b.xml', '2024-05-20')],
      ['/b.xml', '/a.xml'],
    ],
    [
      'dates in addresses',
      [createItem('/2025.xml'), createItem('/2026-04.xml'), createItem('/2026-05.xml')],
      ['/2026-05.xml'],
    ],
    [
      'archives stamped today',
      createNumberedItems((n) => `/s-${2010 + n}.xml`, 16, '2026-05-20'),
      ['/s-2026.xml'],
    ],
    ['an undated series', createNumberedItems((n) => `/posts${n}.xml`, 40), ['/posts40.xml', '/posts1.xml']],
    [
      'tags and news',
      [createItem('/post_tag.xml'), createItem('/pages.xml'), createItem('/news.xml')],
      ['/news.xml', '/pages.xml'],
    ],
    ['news beside an archive', [createItem('/archive-2019.xml'), createItem('/news.xml')], ['/news.xml']],
  ])(
    'with %s, only children that may contain the newest entries are selected',
    (_, children, expectedPaths) => {
      expect(getPaths(selectChildren(children, NOW))).toEqual(expectedPaths);
    },
  );
});

it('takes unseen pages of the chosen sections, newest first', () => {
  const old = [createItem('/local/seen', '2026-05-19')];
  const { keys } = selectEntries(old, { sections: [], seen: [], followed: [] });
  const items = [
    ...old,
    createItem('/'),
    createItem('/local/undated'),
    createItem('/local/2026/05/18/b'),
    createItem('/local/a', '2026-05-20'),
    createItem('/local/a', '2026-05-20'),
    createItem('/locality/c'),
    createItem('/local/d.jpg'),
  ];
  const { fresh } = selectEntries(items, { sections: ['/Local/'], seen: [keys], followed: [] });
  expect(getPaths(fresh)).toEqual(['/local/a', '/local/2026/05/18/b', '/local/undated']);
});

it('finds sections, and subdivides one that contains nearly all entries', () => {
  const items = ['/news/city/a', '/news/city/2026/b', '/news/sport/c', '/news/sport/d', '/jobs/e'].map(
    (path) => createItem(path),
  );
  expect(listSitemapSections(items)).toEqual([
    { path: '/news', count: 4 },
    { path: '/news/city', count: 2 },
    { path: '/news/sport', count: 2 },
    { path: '/jobs', count: 1 },
  ]);
});
