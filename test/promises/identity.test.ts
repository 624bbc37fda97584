import { expect, test } from 'vitest';
import { changeSettings } from '../../src-main/modules/settings/service.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { VERSION } from '../../src-main/crawler/model/identity.ts';
import { DAY, MINUTE } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { createRedirect } from '../support/publisher.ts';

const feed = renderRss([createEntry('One')]);

test.each([
  [{}, `CopytasterBot/${VERSION}`, `Copytaster/${VERSION}`],
  [
    { 'bot.contact': 'desk@paper.example' },
    `CopytasterBot/${VERSION} (+desk@paper.example)`,
    `Copytaster/${VERSION} (+desk@paper.example)`,
  ],
  [
    { 'bot.name': 'Gazette', 'bot.contact': 'desk@paper.example', 'bot.infoUrl': 'paper.example/über (uns)' },
    `GazetteBot/${VERSION} (+https://paper.example/%C3%BCber%20%28uns%29)`,
    `Gazette/${VERSION} (+https://paper.example/%C3%BCber%20%28uns%29)`,
  ],
])(
  'P1: automatic and interactive requests use different User-Agent headers (%o)',
  async (settings, botUserAgent, interactiveUserAgent) => {
    const app = createTestApp();
    changeSettings(app, settings);
    const site = await app.startPublisher('paper.localhost', { '/feed': feed });
    const id = app.addSource(site.url('/feed'));
    await app.crawl();
    await previewSource(app, { url: site.url('/feed') });
    await app.api.sources[':id'].check.$post({ param: { id: `${id}` } });
    expect(site.requests.map(({ agent }) => agent)).toEqual([
      botUserAgent,
      interactiveUserAgent,
      interactiveUserAgent,
    ]);
  },
);

test.each(['Mozilla', 'GoogleChrome', 'Googlebot', 'Mozilla/5.0 (X11)', 'Two words', 'A\r\nCookie: x'])(
  'P2: the crawler cannot be named %j',
  (name) => {
    expect(() => changeSettings(createTestApp(), { 'bot.name': name })).toThrow(/badBotName|botNameMisleads/);
  },
);

test('P2: no cookie is sent back, and only the fixed set of headers is sent', async () => {
  const app = createTestApp();
  const cookie = { 'set-cookie': 'visitor=1' };
  const site = await app.startPublisher('paper.localhost', {
    '/feed': { status: 302, headers: { location: '/real', ...cookie } },
    '/real': { body: feed, headers: cookie },
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  await app.crawl(10 * MINUTE);
  expect(site.requests.map(({ headers }) => Object.keys(headers).sort())).toEqual(
    Array(4).fill(['accept', 'accept-encoding', 'connection', 'host', 'user-agent']),
  );
});

test('P2: credentials in a URL are neither sent nor recorded', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/real': feed });
  const withLogin = site.url('/real').replace('//', '//reader:hunter2@');
  site.routes['/feed'] = createRedirect(withLogin);
  expect(() => app.addSource(withLogin)).toThrow('addressWithLogin');
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  expect(site.listPaths()).toEqual(['/feed']);
  expect(app.getSource(id).problem?.code).toBe('addressWithLogin');
  expect(JSON.stringify(app.listLedger())).not.toContain('hunter2');
});

test('P2: after a refusal, neither the other identity nor another URL is tried', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': { status: 403 }, '*': feed });
  const id = app.addSource(site.url('/feed'));
  await app.crawl();
  await app.crawl(2 * DAY);
  const check = await app.api.sources[':id'].check.$post({ param: { id: `${id}` } });
  const preview = await previewSource(app, { url: site.url('/feed') });
  expect(await check.json()).toEqual({ problem: { code: 'sourceStopped' } });
  expect(preview.warning?.code).toBe('forbidden');
  expect(site.listPaths()).toEqual(['/feed']);
});
