import { expect, test } from 'vitest';
import { getQuietThresholdDays } from '../../../src-main/modules/health/model.ts';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { toIdParam } from '../../support/annotations.ts';

/** Creates a source with one story on each of the last ten days. */
async function createDailySource() {
  const app = createTestApp();
  const entries = Array.from({ length: 10 }, (_, age) =>
    createEntry(`Day ${age}`, { date: app.clock.now() - age * DAY }),
  );
  const site = await app.startPublisher('courier.localhost', { '/feed': renderRss(entries) });
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  const fetchWarnings = async () => (await (await app.api.concerns.$get()).json()).concerns;
  const dismissWarning = (kind: string) =>
    app.api.concerns.dismiss.$post({ json: { kind, sourceIds: [id], dismissed: true } });
  const fetchActivity = async (sourceId = id) =>
    (await (await app.api.activity.$get({ query: { from: '0', to: '9', days: '12' } })).json()).counts[
      sourceId
    ];
  return { desk: app, site, entries, id, fetchWarnings, dismissWarning, fetchActivity };
}

const createDailyCounts = (days: number[], count: number) => days.map((day) => [day, count]);
const createRange = (length: number, step = 1) => Array.from({ length }, (_, index) => index * step);

test.each([
  ['a busy daily', createDailyCounts(createRange(30), 40), 1],
  ['one story a day', createDailyCounts(createRange(30), 1), 2],
  ['a daily after one holiday', createDailyCounts([...createRange(30), 45, 46], 3), 2],
  [
    'working days only',
    createDailyCounts(
      createRange(28).filter((day) => day % 7 < 5),
      40,
    ),
    6,
  ],
  ['a busy source before its first weekend', createDailyCounts(createRange(3), 40), 4],
  ['a weekly', createDailyCounts(createRange(8, 7), 5), 14],
  ['a monthly', createDailyCounts(createRange(8, 30), 1), 60],
  ['too little to tell', createDailyCounts([0, 20], 1), 90],
])('the quiet threshold depends on the source’s publishing frequency: %s', (_, days, expected) => {
  expect(getQuietThresholdDays(days)).toBe(expected);
});

test('activity counts use the backlog’s dates, and include stories first imported from another source', async () => {
  const { desk: app, site, entries, fetchActivity } = await createDailySource();
  site.routes['/section'] = renderRss([]);
  const section = app.addSource(site.url('/section'));
  await app.crawl();
  const late = createEntry('Late', { date: app.clock.now() - 5 * DAY });
  site.routes['/feed'] = renderRss([late, ...entries]);
  await app.crawl(20 * MINUTE);
  site.routes['/section'] = renderRss([late]);
  await app.crawl(20 * MINUTE);

  expect(await fetchActivity()).toEqual([0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]);
  expect((await fetchActivity(section)).at(-1)).toBe(1);
});

test('a quiet warning requires a confirming fetch, and stays dismissed until the next new story', async () => {
  const { desk: app, site, entries, fetchWarnings, dismissWarning } = await createDailySource();
  const lastNewAt = app.clock.now();
  await app.crawl(DAY + 12 * HOUR);
  app.clock.advance(DAY);
  expect(await fetchWarnings()).toEqual([]);
  await app.crawl();
  expect(await fetchWarnings()).toMatchObject([{ kind: 'quiet', lastNewAt }]);

  await dismissWarning('quiet');
  site.routes['/feed'] = renderRss(entries.slice(0, 5));
  await app.crawl(DAY);
  expect(await fetchWarnings()).toEqual([]);
  site.routes['/feed'] = renderRss([createEntry('Back'), ...entries]);
  await app.crawl(HOUR);
  expect(await fetchWarnings()).toEqual([]);
  await app.crawl(30 * DAY);
  expect(await fetchWarnings()).toMatchObject([{ kind: 'quiet' }]);
});

test('a fetch with no story in common with the previous one raises a turnover warning', async () => {
  const { desk: app, site, entries, fetchWarnings, dismissWarning } = await createDailySource();
  const createEdition = (name: string) => createRange(5).map((n) => createEntry(`${name} ${n}`));
  site.routes['/feed'] = renderRss([...createEdition('Noon'), entries[0]]);
  await app.crawl(HOUR);
  expect(await fetchWarnings()).toEqual([]);

  const from = app.clock.now();
  site.routes['/feed'] = renderRss(createEdition('Night'));
  await app.crawl(8 * HOUR);
  expect(await fetchWarnings()).toMatchObject([{ kind: 'turnover', from, to: from + 8 * HOUR }]);
  await dismissWarning('turnover');
  expect(await fetchWarnings()).toEqual([]);
});

test('changed ids, or stories after an empty feed, raise no turnover warning', async () => {
  const { desk: app, site, entries, fetchWarnings } = await createDailySource();
  for (const listed of [
    entries.map((entry) => ({ ...entry, guid: `new-${entry.guid}` })),
    [],
    createRange(5).map((n) => createEntry(`Fresh ${n}`)),
  ]) {
    site.routes['/feed'] = renderRss(listed);
    await app.crawl(HOUR);
    expect(await fetchWarnings()).toEqual([]);
  }
});

test('a failing source raises a warning with its problem, unless it is paused or excluded', async () => {
  const { desk: app, site, id, fetchWarnings } = await createDailySource();
  const lastSuccessAt = app.clock.now();
  site.routes['/feed'] = { status: 404 };
  await app.crawl(HOUR);
  expect(await fetchWarnings()).toMatchObject([
    { kind: 'failing', sourceId: id, lastSuccessAt, problem: app.getSource(id).problem },
  ]);

  await app.api.exclusions.$post({ json: { scope: 'courier.localhost' } });
  expect(await fetchWarnings()).toEqual([]);
  await app.api.exclusions.lift.$post({ json: { scope: 'courier.localhost' } });
  await app.api.sources[':id'].state.$post({ ...toIdParam(id), json: { action: 'pause' } });
  expect(await fetchWarnings()).toEqual([]);
});
