// Invariant: a watchlist's count equals the number of unread rows in its list, after any sequence of changes.
import { expect, test } from 'vitest';
import { SeededRandom } from '../../../scripts/faults/seeded-random.ts';
import { restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { editSource } from '../../../src-main/modules/sources/create-source.ts';
import { toSearch, type Watchlist } from '../../../src-main/modules/search/model/search.ts';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { formatLocalDate } from '../../../src-main/shared/time-zones.ts';
import { addTag, removeTag } from '../../../src-main/modules/annotations/queries/tags.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { createTestApp, createTempDirectory, type TestApp } from '../../support/app.ts';
import { createFeedFixture, createPressRelease } from '../../support/feed-fixture.ts';
import { createArticlePage } from '../../support/pages.ts';

const OUTLETS = ['echo', 'post'];
const WORDS = ['ferry', 'lido', 'bridge'];

const fetchWatchlists = async (app: TestApp) => (await (await app.api.watchlists.$get()).json()).watchlists;

/** Pages through the list as the renderer does. */
async function countUnreadRows(app: TestApp, watchlist: Watchlist, limit = 3) {
  let unreadCount = 0;
  for (let before; before !== null;) {
    const parameters = Object.entries({ ...toSearch(watchlist), before, limit });
    const query = Object.fromEntries(parameters.filter(([, value]) => value !== undefined));
    const page = await (await app.api.search.$get({ query })).json();
    unreadCount += page.stories.filter(({ read }) => !read).length;
    before = page.next;
  }
  return unreadCount;
}

test.each(['1', '2', '3'])('counts equal lists, seed %s', async (seed) => {
  const random = new SeededRandom(seed);
  const { app, publishers: outlets, publishEntries: publish } = await createFeedFixture(OUTLETS);
  const { api } = app;
  for (const name of OUTLETS) editSource(app, outlets[name].id, { pages: 'all' });
  const tomorrow = formatLocalDate(app.clock.now() + DAY);
  for (const draft of [
    { query: 'ferry' },
    { query: 'lido OR bridge', tag: 'Port' },
    { query: 'ferr* -lido' },
    { query: '"harbour bridge"' },
    { query: 'ferry OR bridge', folderId: app.getSource(outlets.echo.id).folderId },
    { query: '', sourceId: outlets.post.id },
    { query: '', filters: { tag: 'Port' } },
    { query: 'ferry OR lido', filters: { view: 'kept' } },
    { query: '', filters: { view: 'snoozed' } },
    { query: 'lido', filters: { from: tomorrow } },
  ])
    expect((await api.watchlists.$post({ json: { name: 'Watchlist', ...draft } })).status).toBe(200);

  const createTitle = () => `${random.pickItem(WORDS)} ${random.generateWords(4)}`;
  const pickIds = () =>
    random
      .shuffleItems(app.listStories())
      .slice(0, 2)
      .map(({ id }) => id);
  const actions: Record<string, (name: string) => unknown> = {
    async publish(name) {
      const { site, entries } = outlets[name];
      const word = random.pickItem([...WORDS, 'budget']);
      site.routes[`/${entries.length}`] = createArticlePage(random.generateWords(3), { word });
      await publish(name, { title: createTitle() });
    },
    publishCopy: (name) => publish(name, createPressRelease(`Harbour bridge ${random.generateWords(1)}`)),
    async rewrite(name) {
      const entry = random.pickItem(outlets[name].entries);
      if (entry) entry.title = entry.title.replace(/^\w+/, random.pickItem(WORDS));
      await publish(name);
    },
    decide: () =>
      api.stories.verdicts.$post({
        json: { ids: pickIds(), state: random.pickItem(['kept', 'spiked', 'inbox']) },
      }),
    snooze: () =>
      api.stories.verdicts.$post({
        json: { ids: pickIds(), state: 'snoozed', until: app.clock.now() + HOUR },
      }),
    advanceClock: () => app.crawl(random.pickItem([2 * HOUR, DAY])),
    markRead: () => api.stories.read.$post({ json: { ids: pickIds(), read: random.nextFloat() < 0.6 } }),
    addTag: () => addTag(app.db, pickIds(), 'Port', app.user.id),
    removeTag: () => removeTag(app.db, pickIds(), 'Port'),
    moveSource: (name) => editSource(app, outlets[name].id, { folder: `${random.pickItem(OUTLETS)} folder` }),
    async toggleExclusion(name) {
      const json = { scope: `${name}.localhost` };
      if (!(await api.exclusions.lift.$post({ json })).ok && name === 'post')
        await api.exclusions.$post({ json });
    },
  };

  const nonZeroIds = new Set<number>();
  const actionNames = ['publish', 'publish', 'publish', ...Object.keys(actions)];
  for (const [step, action] of [1, 2, 3, 4].flatMap(() => random.shuffleItems(actionNames)).entries()) {
    await actions[action](random.pickItem(OUTLETS));
    for (const watchlist of await fetchWatchlists(app)) {
      const label = `step ${step} (${action}), watchlist ${watchlist.id}`;
      expect(watchlist.unread, label).toBe(await countUnreadRows(app, watchlist));
      if (watchlist.unread > 0) nonZeroIds.add(watchlist.id);
    }
  }
  expect(nonZeroIds.size).toBeGreaterThan(6);
});

test('a count stays exact as it crosses the cap in both directions', async () => {
  const random = new SeededRandom('cap');
  const app = createTestApp();
  const insertArchiveStory = createStoryInserter(app, 'ferries.localhost', 'inbox');
  const ids = app.db.transaction(() =>
    Array.from({ length: 540 }, (_, age) =>
      insertArchiveStory(app.clock.now() - age * 3 * HOUR, { title: `Ferry ${age}` }),
    ),
  );
  await app.api.watchlists.$post({ json: { name: 'Ferries', query: 'ferry' } });
  const spikedIds = new Set<number>();
  for (let step = 0; step < 40; step++) {
    const isSpiking = step % 20 < 10;
    const chosen = random.shuffleItems(isSpiking ? ids : [...spikedIds]).slice(0, 1 + random.nextInt(14));
    await app.api.stories.verdicts.$post({ json: { ids: chosen, state: isSpiking ? 'spiked' : 'inbox' } });
    for (const id of chosen) spikedIds[isSpiking ? 'add' : 'delete'](id);
    const unreadCount = ids.length - spikedIds.size;
    expect(await fetchWatchlists(app)).toMatchObject([
      { unread: Math.min(unreadCount, 500), capped: unreadCount > 500 },
    ]);
  }
});

test('a count is updated after a restore', async () => {
  const app = createTestApp();
  const insertArchiveStory = createStoryInserter(app, 'ferries.localhost', 'inbox');
  await app.api.watchlists.$post({ json: { name: 'Ferries', query: 'ferry' } });
  const backupPath = `${createTempDirectory()}/backup.db`;
  await app.db.sqlite.backup(backupPath);
  insertArchiveStory(app.clock.now() - MINUTE, { title: 'Ferry' });
  expect(await fetchWatchlists(app)).toMatchObject([{ unread: 1 }]);
  await restoreFromBackup(app, backupPath);
  expect(await fetchWatchlists(app)).toMatchObject([{ unread: 0 }]);
});
