import { expect, test } from 'vitest';
import { excludeScope } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { resolveItemByUrl, takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { inspectUrl } from '../../../src-main/modules/preview/service.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { createArticlePage } from '../../support/pages.ts';
import { createRedirect } from '../../support/publisher.ts';
import { renderCalendar, CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

test('P22: an article that was taken down cannot be previewed, directly or by a redirect', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('One')]),
    '/news/one': createArticlePage('One'),
    '/short': createRedirect('/news/one'),
  });
  app.addSource(site.url('/feed'), { pages: 'none' });
  await app.crawl();
  await takeDownItem(app, app.user, resolveItemByUrl(app.db, site.url('/news/one'))!);

  for (const path of ['/news/one?utm_source=mail', '/short'])
    await expect(inspectUrl(app, site.url(path))).rejects.toThrow('pageWithdrawn');
  expect(site.listPaths()).toEqual(['/feed', '/short']);
});

test('P22: an event that was taken down is left out of another calendar’s preview', async () => {
  const app = createTestApp();
  const town = createTownFixture(app);
  await town.addCalendar('hall', [CONCERT, MARKET]);
  await town.crawl();
  await takeDownItem(app, app.user, { type: 'event', id: town.getEventId('Konzert') });

  const other = await app.startPublisher('other.localhost', { '/cal': renderCalendar(CONCERT, MARKET) });
  expect((await inspectUrl(app, other.url('/cal'))).events).toMatchObject([{ title: 'Markt' }]);
});

test('P21: a preview omits images from an excluded publisher', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': `<rss><channel><item><title>One</title>
      <enclosure url="/photos/one.jpg" type="image/jpeg"/></item></channel></rss>`,
  });
  const getPreviewImage = async () => (await inspectUrl(app, site.url('/feed'))).items[0]?.image;
  expect(await getPreviewImage()).toBe(site.url('/photos/one.jpg'));
  excludeScope(app, app.user, site.url('/photos'));
  expect(await getPreviewImage()).toBeNull();
});
