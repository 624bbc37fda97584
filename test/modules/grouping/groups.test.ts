import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { createFeedFixture, createPressRelease } from '../../support/feed-fixture.ts';

const createIdParam = (id) => ({ param: { id: String(id) } });
const summarizeRows = (rows) => rows.map(({ source, copies }) => `${source.title}+${copies}`);

test("copies are grouped under the first outlet's row, and none is deleted", async () => {
  const { app, publishEntries: publish, listRows: rows } = await createFeedFixture(['wire', 'echo', 'post']);
  await publish('wire', createPressRelease());
  await publish('echo', createPressRelease('Drivers face detour as bridge shuts'));
  await publish('post', createPressRelease());

  const [row] = await rows();
  expect(summarizeRows(await rows())).toEqual(['wire+2']);
  expect(getStoryCounts(app.db).inbox).toBe(1);
  const { stories } = await (await app.api.groups[':id'].$get(createIdParam(row.id))).json();
  expect(summarizeRows(stories)).toEqual(['wire+2', 'echo+2', 'post+2']);
});

test('a verdict covers the group, and copies that come later, even after a restart', async () => {
  const {
    app,
    publishEntries: publish,
    addEntry: list,
    listRows: rows,
  } = await createFeedFixture(['wire', 'echo', 'post']);
  await publish('wire', createPressRelease());
  await publish('echo', createPressRelease());
  await app.api.stories.verdicts.$post({ json: { ids: [(await rows())[0].id], state: 'spiked' } });
  const reopened = await app.restart();
  list('post', createPressRelease());
  await reopened.crawl(HOUR);

  expect(reopened.listStories().map(({ state, copies }) => [state, copies])).toEqual(
    Array(3).fill(['spiked', 2]),
  );
  expect(getStoryCounts(reopened.db).inbox).toBe(0);
});

test('a split story stays apart, until the split is undone', async () => {
  const { app, publishEntries: publish, listRows: rows } = await createFeedFixture(['wire', 'echo', 'post']);
  await publish('wire', createPressRelease());
  await publish('echo', createPressRelease());
  const [{ id }] = await rows();
  const undo = await (await app.api.groups[':id'].split.$post(createIdParam(id))).json();
  await publish('post', createPressRelease());
  expect([(await rows()).length, getStoryCounts(app.db).inbox]).toEqual([2, 2]);

  await app.api.undo.$post({ json: undo });
  expect([summarizeRows(await rows()), getStoryCounts(app.db).inbox]).toEqual([['wire+2'], 1]);
});

test('a daily column that two outlets share is one row each day', async () => {
  const { app, addEntry: list, listRows: rows } = await createFeedFixture(['echo', 'post']);
  for (let day = 0; day < 3; day++) {
    app.clock.advance(DAY);
    for (const outlet of ['echo', 'post'])
      list(outlet, createPressRelease('Roadworks and bridge closures: the council list'));
    await app.crawl();
  }
  expect((await rows()).map(({ copies }) => copies)).toEqual([1, 1, 1]);
});

test('a new copy of an archived backlog story moves the group to the inbox', async () => {
  const app = createTestApp();
  const old = await app.startPublisher('old.localhost', {
    '/feed': renderRss([{ ...createPressRelease(), link: '/1' }], { title: 'old' }),
  });
  app.addSource(old.url('/feed'), { pages: 'none' });
  const { publishEntries: publish, listRows: rows } = await createFeedFixture(['echo'], app);
  expect(await rows()).toEqual([]);
  await publish('echo', createPressRelease());
  expect(await rows()).toMatchObject([{ source: { title: 'old' }, copies: 1, read: false }]);
});
