import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';

test("a new source's archive is stored as read, and only its newest few reach the inbox", async () => {
  const app = createTestApp();
  const now = app.clock.now();
  const entries = Array.from({ length: 40 }, (_, age) =>
    createEntry(`Story ${age}`, { date: now - age * HOUR }),
  );
  const site = await app.startPublisher('gazette.localhost', {
    '/feed': renderRss(entries, { title: 'Gazette' }),
  });
  const id = app.addSource(site.url('/feed'), { folder: 'Local' });
  await app.crawl();

  expect(app.listStories().map(({ state, read }) => `${state} ${read}`)).toEqual([
    ...Array(3).fill('inbox false'),
    ...Array(37).fill('archive true'),
  ]);
  expect(app.getSource(id)).toMatchObject({
    title: 'Gazette',
    state: 'active',
    nextReadAt: now + 10 * MINUTE,
  });
  expect(getStoryCounts(app.db)).toEqual({
    inbox: 3,
    kept: 0,
    snoozed: 0,
    sources: { [id]: 3 },
    folders: { 1: 3 },
  });
});

test('a back-dated story arrives as new, at the top of the inbox', async () => {
  const app = createTestApp();
  const first = createEntry('First', { date: app.clock.now() - HOUR });
  const site = await app.startPublisher('gazette.localhost', { '/feed': renderRss([first]) });
  app.addSource(site.url('/feed'));
  await app.crawl();
  site.routes['/feed'] = renderRss([first, createEntry('Late', { date: app.clock.now() - 400 * DAY })]);
  await app.crawl(10 * MINUTE);

  const page = await (await app.api.stories.$get({ query: { view: 'inbox' } })).json();
  expect(page.stories.map(({ title }) => title)).toEqual(['Late', 'First']);
});
