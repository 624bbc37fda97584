import { isIP } from 'node:net';
import { expect, test } from 'vitest';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { createRouteResolver } from '../../src-main/crawler/http/route.ts';
import { createAddressGuard } from '../../src-main/shared/private-address.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { createImageFilter } from '../../src-main/modules/stories/image-filter.ts';
import { renderVcalendar, renderVevent } from '../support/calendars.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { createArticlePage, openInReader, renderSitemap, renderSitemapIndex } from '../support/pages.ts';
import { createRedirect } from '../support/publisher.ts';

/**
 * Starts two test servers: `paper` on the allowed 127.0.0.1, and `privateSite` on the disallowed 127.0.0.2. Only Linux
 * has the second address by default.
 */
async function createAppWithPrivateServer() {
  const app = createTestApp({
    allowPrivate: ['127.0.0.1/32'],
    lookup: (host, _options, done) =>
      done(null, [{ address: host === 'office.test' ? '127.0.0.2' : '127.0.0.1', family: 4 }]),
  });
  const privateSite = await app.startPublisher('127.0.0.2', { '*': createArticlePage('Payroll') });
  return { app, privateSite, paper: await app.startPublisher('paper.localhost') };
}

const isLinux = process.platform === 'linux';

test.runIf(isLinux).each(['127.0.0.2', '0x7f000002', '[::ffff:127.0.0.2]', 'office.test'])(
  'no link, child sitemap, event page or redirect leads to %s',
  async (host) => {
    const { app, privateSite, paper } = await createAppWithPrivateServer();
    const toPrivateUrl = (path: string) => privateSite.url(path).replace(privateSite.host, host);
    Object.assign(paper.routes, {
      '/feed': renderRss([
        createEntry('Linked', { link: toPrivateUrl('/a') }),
        createEntry('Moved', { link: '/moved' }),
      ]),
      '/map': renderSitemap([{ path: toPrivateUrl('/b'), date: app.clock.now() }]),
      '/index': renderSitemapIndex([{ path: toPrivateUrl('/c') }]),
      '/cal': renderVcalendar(renderVevent('SUMMARY:Fest', 'DTSTART:20260320', `URL:${toPrivateUrl('/d')}`)),
      '/moved': createRedirect(toPrivateUrl('/e')),
      '/gone': createRedirect(toPrivateUrl('/f')),
    });
    const other = await app.startPublisher('other.localhost', {
      '/robots.txt': createRedirect(toPrivateUrl('/g')),
    });
    await expect(previewSource(app, { url: paper.url('/gone') })).rejects.toThrow('privateAddress');
    app.addSource(paper.url('/feed'), { pages: 'all' });
    app.addSource(paper.url('/gone'));
    app.addSource(paper.url('/map'), { kind: 'sitemap' });
    app.addSource(paper.url('/index'), { kind: 'sitemap' });
    app.addSource(paper.url('/cal'), { kind: 'calendar', agenda: { town: 'Neustadt' } });
    app.addSource(other.url('/page'), { kind: 'document' });
    await app.crawl();
    await app.crawl(7 * HOUR);
    for (const title of ['Linked', 'Moved']) expect((await openInReader(app, title)).article).toBeNull();

    expect(privateSite.requests).toEqual([]);
    expect(app.listLedger().filter(({ rule }) => rule === 'private').length).toBeGreaterThan(4);
  },
);

test.runIf(isLinux)(
  'no list, preview, article or briefing contains an image URL with a private IP address',
  async () => {
    const { app, privateSite, paper } = await createAppWithPrivateServer();
    const image = privateSite.url('/camera.jpg');
    paper.routes['/feed'] = renderRss([
      createEntry('Declared', { image }),
      createEntry('Described', { image: undefined }),
    ]);
    paper.routes['/news/described'] = createArticlePage('Described', {
      head: `<meta property="og:image" content="${image}">`,
      word: `<img src="${image}"><video poster="${image}"></video><b style="background:url(${image})">it</b>`,
    });
    const preview = await previewSource(app, { url: paper.url('/feed') });
    app.addSource(paper.url('/feed'));
    await app.crawl();
    const articleView = await openInReader(app, 'Described');
    await app.api.stories.verdicts.$post({
      json: { ids: app.listStories().map(({ id }) => id), state: 'kept' },
    });
    const briefing = await app.api.briefing.$post({
      json: { title: 'Morning', format: 'html', scope: 'all' },
    });

    for (const output of [preview, app.listStories(), articleView, await briefing.text()]) {
      expect(JSON.stringify(output)).toContain('Described');
      expect(JSON.stringify(output)).not.toContain('camera.jpg');
    }
  },
);

test('the image filter normalizes the host before checking it', () => {
  const filter = createImageFilter(createTestApp().db, createAddressGuard([]));
  const hosts = [
    '0177.1',
    '127.0.0.1.',
    '①②⑦.0.0.1',
    '[::127.0.0.1]',
    'LOCALHOST.',
    'nas',
    'nas.home',
    'wiki.corp',
    'a:b@paper.example',
    'paper.example',
  ];
  expect(hosts.filter((host) => filter(`http://${host}/a.jpg`))).toEqual(['paper.example']);
});

test('a hostname with both allowed and private IP addresses is not sent to a proxy', async () => {
  const dnsRecords = ['127.0.0.1', '::1'].map((address) => ({ address, family: isIP(address) }));
  const router = createRouteResolver(
    { resolveProxy: () => 'http://proxy.invalid', lookup: (_host, _options, done) => done(null, dnsRecords) },
    () => createAddressGuard(['127.0.0.1/32']),
  );
  // The route is only planned, and nothing is sent.
  expect(await router(new URL('http://paper.test/'))).toThrow('privateAddress');
});
