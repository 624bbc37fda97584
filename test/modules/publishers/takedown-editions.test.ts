import { expect, test } from 'vitest';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { blockUrl, takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, type Entry } from '../../support/feeds.ts';

const COLUMN_PATH = '/police/todays-report';
const MONDAY = { guid: 'r-101', title: 'Burglar arrested', summary: 'A man was held on Mill Lane.' };
const TUESDAY = { guid: 'r-102', title: 'Cyclist injured', summary: 'Two vehicles collided at the bridge.' };
const WEDNESDAY = { guid: 'r-103', title: 'Barn on fire', summary: 'Crews worked through the night.' };

async function takeDownFirstEdition(link = COLUMN_PATH) {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': renderRss([]) });
  app.addSource(site.url('/feed'), { pages: 'none' });
  const firstDate = app.clock.now();
  const publish = async (entry: Entry, offsetMs: number) => {
    site.routes['/feed'] = renderRss([{ link, date: firstDate + offsetMs, ...entry }]);
    await app.crawl(DAY);
  };
  const takeDownOnlyStory = () => takeDownItem(app, app.user, { type: 'story', id: app.listStories()[0].id });
  await publish(MONDAY, 0);
  await takeDownOnlyStory();
  return { desk: app, site, publish, takeDownOnlyStory };
}

test('a later edition at the URL of a taken-down story arrives, survives a restore and can be taken down', async () => {
  const { desk: app, publish, takeDownOnlyStory } = await takeDownFirstEdition();
  await publish(TUESDAY, DAY);
  await restoreFromBackup(app, (await createBackup(app, 'manual')).file);
  expect(app.listTitles()).toEqual([TUESDAY.title]);
  await takeDownOnlyStory();
  await publish({ guid: 'r-900', title: 'Reworded', summary: 'Rewritten in full.' }, DAY);
  expect(app.listTitles()).toEqual([]);
  await publish(WEDNESDAY, 2 * DAY);
  expect(app.listTitles()).toEqual([WEDNESDAY.title]);
});

test.each([
  { name: 'the same guid', changes: { guid: MONDAY.guid } },
  { name: 'the same title', changes: { title: MONDAY.title.toUpperCase() } },
  { name: 'the same summary', changes: { summary: MONDAY.summary } },
  { name: 'a date on the same day', offsetMs: 6 * HOUR },
  { name: 'an earlier date', offsetMs: -DAY },
  { name: 'a URL with a slug', link: '/police/burglar-arrested' },
  { name: 'a URL with a database id', link: '/police/17' },
])('an entry at a taken-down URL stays blocked with $name', async ({ changes, offsetMs = DAY, link }) => {
  const { desk: app, publish } = await takeDownFirstEdition(link);
  await publish({ ...TUESDAY, ...changes }, offsetMs);
  expect(app.listTitles()).toEqual([]);
});

test('blocking the URL itself also blocks later editions', async () => {
  const { desk: app, site, publish } = await takeDownFirstEdition();
  await blockUrl(app, app.user, site.url(COLUMN_PATH));
  await publish(TUESDAY, DAY);
  expect(app.listTitles()).toEqual([]);
});
