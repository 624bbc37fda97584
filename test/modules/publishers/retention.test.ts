import { expect, test } from 'vitest';
import { applyStoryVerdict } from '../../../src-main/modules/stories/service.ts';
import { addNote } from '../../../src-main/modules/annotations/service.ts';
import { changePolicy } from '../../../src-main/modules/policy/service.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { renderRss } from '../../support/feeds.ts';
import { createFeedFixture } from '../../support/feed-fixture.ts';
import { runDueJobs } from './support.ts';

test('nothing is deleted until a retention period is set, and kept or annotated stories are exempt', async () => {
  const { app, publishEntries: publish, getStoryId: idOf } = await createFeedFixture(['Courier']);
  await publish('Courier', ...['Old', 'Kept', 'Noted'].map((title) => ({ title })));
  applyStoryVerdict(app, app.user, { ids: [idOf('Kept')], state: 'kept' });
  addNote(app, app.user, idOf('Noted'), 'Ring them.');
  app.clock.advance(400 * DAY);
  await publish('Courier', { title: 'Just seen', date: app.clock.now() - 300 * DAY });
  await runDueJobs(app);
  expect(app.listTitles()).toHaveLength(4);

  changePolicy(app, { 'retention.stories': '30 days' });
  app.clock.advance(6 * HOUR);
  await runDueJobs(app);
  expect(app.listTitles()).toEqual(['Just seen', 'Kept', 'Noted']);
  expect(getStoryCounts(app.db)).toMatchObject({ inbox: 2, kept: 1 });
});

test('stories deleted by retention are not reimported, but a new story at the same URL is', async () => {
  const {
    app,
    publishers: outlets,
    publishEntries: publish,
  } = await createFeedFixture(['Courier', 'Digest']);
  const date = app.clock.now();
  const article = { title: 'Bridge closes', link: '/the-bridge-closes-today', guid: 'a', date };
  const bulletin = { title: 'Police report', summary: 'A theft.', link: '/police', date };
  const undated = { title: 'Opening hours', link: '/hours', date: undefined };
  await publish('Courier', article, bulletin, undated);
  changePolicy(app, { 'retention.stories': '7d' });
  app.clock.advance(8 * DAY);
  await runDueJobs(app);
  expect(app.listTitles()).toEqual([]);

  const { site } = outlets.Courier;
  site.routes['/feed'] = renderRss([
    { ...article, title: 'Bridge shuts', guid: 'b' },
    { ...bulletin, guid: 'c', summary: 'A theft, corrected.' },
    { ...undated, guid: 'd', summary: 'Nine to five.' },
    { ...bulletin, summary: 'A fire.', date: app.clock.now() },
  ]);
  await publish('Digest', { ...article, link: site.url(`${article.link}?utm_source=digest`) });
  expect(app.listStories().map(({ summary }) => summary)).toEqual(['A fire.']);
});
