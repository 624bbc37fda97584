import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { renderRss } from '../../support/feeds.ts';
import { createFeedFixture, createPressRelease } from '../../support/feed-fixture.ts';

async function createWatchlistFixture() {
  const fixture = await createFeedFixture(['echo', 'post']);
  const { watchlists } = fixture.app.api;
  return {
    ...fixture,
    createWatchlist: async (query, overrides = {}) =>
      (await watchlists.$post({ json: { name: query, query, ...overrides } })).json(),
    getUnreadCounts: async () =>
      (await (await watchlists.$get()).json()).watchlists.map(({ unread }) => unread),
    takeAlerts: async () =>
      (await (await watchlists.alerts.$post()).json()).alerts.map(({ name, count, story }) => [
        name,
        count,
        story.title,
      ]),
  };
}

test('a story notifies once, regardless of copies, rewrites and the number of matching watchlists', async () => {
  const {
    app,
    createWatchlist,
    publishEntries: publish,
    takeAlerts,
    getUnreadCounts,
    publishers: outlets,
  } = await createWatchlistFixture();
  await createWatchlist('bridge');
  await createWatchlist('harb*');
  await publish('echo', createPressRelease(), { title: 'Lido reopens' });
  expect(await takeAlerts()).toEqual([['bridge', 1, createPressRelease().title]]);

  outlets.echo.entries[1].title = 'Harbour bridge to close for longer';
  await publish('echo');
  await publish('post', createPressRelease());
  expect(await takeAlerts()).toEqual([]);
  expect(await getUnreadCounts()).toEqual([1, 1]);
  expect((await (await app.api.watchlists.$get()).json()).unread).toBe(1);
});

test('each of 25 watchlists is counted, and an edited one uses its new query', async () => {
  const { app, createWatchlist, publishEntries: publish, getUnreadCounts } = await createWatchlistFixture();
  const { id } = await createWatchlist('ferry', { name: 'Edited' });
  for (let index = 0; index < 24; index++) await createWatchlist('ferry');
  await publish('echo', { title: 'Ferry sails' });
  expect(await getUnreadCounts()).toEqual(Array(25).fill(1));

  await app.api.watchlists[':id'].$put({
    param: { id: String(id) },
    json: { name: 'Edited', query: 'lido' },
  });
  await publish('echo', { title: 'Lido reopens' }, { title: 'Lido closes' });
  expect(await getUnreadCounts()).toEqual([2, ...Array(24).fill(1)]);
});

test('a backlog is counted and never notified', async () => {
  const {
    app,
    createWatchlist,
    publishEntries: publish,
    takeAlerts,
    getUnreadCounts,
    publishers: outlets,
    addEntry: list,
  } = await createWatchlistFixture();
  await publish('echo', { title: 'Ferry before the watchlist' });
  await createWatchlist('ferry');
  const entries = [{ title: 'Ferry at a new source', link: '/1', date: app.clock.now() }];
  app.addSource((await app.startPublisher('new.localhost', { '/feed': renderRss(entries) })).url('/feed'), {
    pages: 'none',
  });
  await publish('echo', { title: 'Ferry from last month', date: app.clock.now() - 30 * DAY });
  expect(await takeAlerts()).toEqual([]);
  app.clock.advance(10 * HOUR);
  await publish('echo', { title: 'Ferry while the laptop slept' });
  expect(await takeAlerts()).toEqual([]);
  await outlets.echo.site.stop();
  for (let hour = 0; hour < 5; hour++) await app.crawl(HOUR);
  await outlets.echo.site.restart();
  list('echo', { title: 'Ferry while the outlet was down' });
  await app.crawl(app.getSource(outlets.echo.id).nextReadAt - app.clock.now());
  expect(await takeAlerts()).toEqual([]);
  await publish('echo', { title: 'Ferry while no window was open' });
  app.clock.advance(2 * HOUR);
  expect([await takeAlerts(), await getUnreadCounts()]).toEqual([[], [6]]);
});

test('reading and verdicts lower the count', async () => {
  const {
    app,
    createWatchlist,
    publishEntries: publish,
    getUnreadCounts,
    getStoryId: idOf,
    publishers: outlets,
  } = await createWatchlistFixture();
  await createWatchlist('ferry', { sourceId: outlets.echo.id });
  await publish('echo', { title: 'Ferry one' }, { title: 'Ferry two' }, { title: 'Ferry three' });
  await publish('post', { title: 'Ferry elsewhere' });
  await app.api.stories.read.$post({ json: { ids: [idOf('Ferry one')], read: true } });
  await app.api.stories.verdicts.$post({ json: { ids: [idOf('Ferry two')], state: 'kept' } });
  expect(await getUnreadCounts()).toEqual([1]);
});

test('a mute rule spikes a new story once without notifying, and is reported as the cause', async () => {
  const {
    app,
    createWatchlist,
    publishEntries: publish,
    takeAlerts,
    listRows: rows,
    getStoryId: idOf,
    publishers: outlets,
  } = await createWatchlistFixture();
  await createWatchlist('draw');
  await createWatchlist('lottery', { mute: true });
  await publish('echo', { title: 'Lottery draw' });
  const id = idOf('Lottery draw');
  expect([await rows(), await takeAlerts()]).toEqual([[], []]);
  const muting = await app.api.watchlists.muting[':id'].$get({ param: { id: String(id) } });
  expect(await muting.json()).toEqual({ name: 'lottery' });

  await app.api.stories.verdicts.$post({ json: { ids: [id], state: 'inbox' } });
  outlets.echo.entries[0].title = 'Lottery draw rigged';
  await publish('echo', { title: 'Lido reopens' });
  expect(await rows()).toHaveLength(2);
});

test('watchlists are personal', async () => {
  const { app, createWatchlist } = await createWatchlistFixture();
  const { id } = await createWatchlist('ferry');
  const { watchlists } = app.createApiClient({ id: 2, name: 'Colleague', role: 'administrator' });
  expect((await (await watchlists.$get()).json()).watchlists).toEqual([]);
  expect((await watchlists[':id'].$delete({ param: { id: String(id) } })).status).toBe(404);
});

test('a watchlist that would match everything is refused', async () => {
  const { createWatchlist } = await createWatchlistFixture();
  expect(await createWatchlist('-ferry', { mute: true })).toEqual({
    problem: { code: 'watchlistNeedsWords' },
  });
});

test('a rule tags new stories but not existing ones', async () => {
  const { createWatchlist, publishEntries: publish, listRows: rows } = await createWatchlistFixture();
  await publish('echo', { title: 'Ferry before' });
  await createWatchlist('ferry', { tag: '#Harbour' });
  await publish('echo', { title: 'Ferry after' });
  expect((await rows()).map(({ marks }) => marks.tags)).toEqual([['Harbour'], []]);
});

test('a count reports when it is capped, and includes older matches as newer ones are triaged', async () => {
  const { app, createWatchlist } = await createWatchlistFixture();
  const insertArchiveStory = createStoryInserter(app, 'ferries.localhost', 'inbox');
  const ids = app.db.transaction(() =>
    Array.from({ length: 620 }, (_, age) =>
      insertArchiveStory(app.clock.now() - age * MINUTE, { title: `Ferry ${age}` }),
    ),
  );
  createStoryInserter(app, 'other.localhost', 'inbox')(app.clock.now() - DAY, { title: 'Ferry of old' });
  await createWatchlist('ferry');
  const expectCount = async (count: object) =>
    expect(await (await app.api.watchlists.$get()).json()).toMatchObject({ ...count, watchlists: [count] });
  await expectCount({ unread: 500, capped: true });

  const spiked = await app.api.stories.verdicts.$post({ json: { ids: ids.slice(0, 600), state: 'spiked' } });
  await expectCount({ unread: 21, capped: false });
  await app.api.stories.undo.$post({ json: await spiked.json() });
  await expectCount({ unread: 500, capped: true });
  await app.api.exclusions.$post({ json: { scope: 'ferries.localhost' } });
  await expectCount({ unread: 1, capped: false });
  await app.api.exclusions.lift.$post({ json: { scope: 'ferries.localhost' } });
  await expectCount({ unread: 500, capped: true });
});

test('rules and notifications obey the tag, state and date filters', async () => {
  const {
    app,
    createWatchlist,
    publishEntries: publish,
    takeAlerts,
    listRows: rows,
    getUnreadCounts,
  } = await createWatchlistFixture();
  await createWatchlist('ferry', { name: '1', filters: { tag: 'Port' } });
  await createWatchlist('strike', { name: '2', tag: 'Port', notify: false });
  await createWatchlist('ferry', { name: '3', mute: true, filters: { view: 'kept' } });
  await createWatchlist('ferry', { name: '4', mute: true, filters: { to: '2020-01-01' } });
  await publish('echo', { title: 'Ferry strike' }, { title: 'Ferry sails' });
  expect(await takeAlerts()).toEqual([['1', 1, 'Ferry strike']]);
  expect(await getUnreadCounts()).toEqual([1, 1, 0, 0]);
  await app.api.stories.verdicts.$post({ json: { ids: (await rows()).map(({ id }) => id), state: 'kept' } });
  expect(await getUnreadCounts()).toEqual([0, 0, 2, 0]);
});

test('a query that would be truncated and a reversed date range are refused', async () => {
  const { createWatchlist } = await createWatchlistFixture();
  const query = Array.from({ length: 101 }, (_, index) => `w${index}`).join(' OR ');
  expect(await createWatchlist(query, { name: 'Long' })).toMatchObject({ problem: { code: 'queryTooLong' } });
  expect(await createWatchlist('ferry', { filters: { from: '2026-02-01', to: '2026-01-01' } })).toMatchObject(
    {
      problem: { code: 'watchlistDatesReversed' },
    },
  );
});

test('in a large archive, a mute rule treats a short prefix as its list does', async () => {
  const { app, createWatchlist, publishEntries: publish, listRows: rows } = await createWatchlistFixture();
  await publish('echo', { title: 'Ferry sails' });
  app.db.run('update queue set arrival = arrival + 100000');
  await createWatchlist('lot*', { mute: true });
  await publish('echo', { title: 'Lottery draw' }, { title: 'Parking lot closes' });
  expect((await rows()).map(({ title }) => title)).toEqual(['Lottery draw', 'Ferry sails']);
});
