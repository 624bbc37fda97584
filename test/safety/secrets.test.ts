import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { createTown } from '../../src-main/modules/events/towns/service.ts';
import { createFileLog, getLogPath } from '../../src-main/platform/log.ts';
import { AGENDA_FILES } from '../../src-main/modules/publishing/model.ts';
import { DAY } from '../../src-main/shared/units.ts';
import { renderVcalendar, renderVevent } from '../support/calendars.ts';
import { createTestApp, createTempDirectory } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { getCredentials, startSharedServer, PASSWORD } from '../support/shared-server.ts';
import { createRedirect } from '../support/publisher.ts';
import { createTownFixture } from '../support/town.ts';

const SECRET = 'k7Qx2secretZ';

test('no town name escapes the output directory', async () => {
  const app = createTestApp();
  const names = [
    '..',
    '../../up',
    '/root',
    'C:\\up',
    '..\\up',
    '．．／up',
    '%2e%2e%2f',
    'a\0b',
    'NUL',
    '東京',
    'x'.repeat(400),
  ];
  for (const name of names) createTown(app, { name });
  const rootDirectory = createTempDirectory();
  await app.api.publication.$put({ json: { folder: join(rootDirectory, 'a/b/www'), address: '' } });

  const pages = readdirSync(rootDirectory, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('index.html'),
  );
  // One more is the region's.
  expect(pages).toHaveLength(names.length + 1);
  for (const page of pages) expect(page.replaceAll(sep, '/')).toMatch(/^a\/b\/www\/[a-z\d-]+\/index\.html$/);
  expect(readdirSync(join(rootDirectory, 'a/b/www'))).not.toContain('nul');
});

test('a watched document is cited without the token in its URL', async () => {
  const app = createTownFixture();
  const site = await app.startPublisher('council.localhost');
  app.addSource(site.url(`/minutes?keyword=budget&token=${SECRET}`), { kind: 'document' });
  for (const text of ['The meeting is on Monday.', 'The meeting is cancelled.']) {
    site.routes['/minutes'] = { body: text, headers: { 'content-type': 'text/plain' } };
    await app.crawl(DAY);
  }
  const [{ id }] = app.listStories();
  const response = await app.api.stories[':id'].citation.$post({
    ...app.param(id),
    json: { format: 'plain' },
  });
  const citation = await response.text();
  expect(citation).toContain(site.url('/minutes?keyword=budget'));
  expect(citation).not.toContain(SECRET);
});

test('exports contain no feed token, calendar URL or credentials', async () => {
  const app = createTownFixture();
  const { api } = app;
  const site = await app.startPublisher('paper.localhost');
  const [feed, calendar] = [site.url(`/feed?token=${SECRET}`), site.url(`/${SECRET}/basic?key=${SECRET}`)];
  const urlWithCredentials = site.url('/members').replace('//', `//me:${SECRET}@`);
  const entries = [
    createEntry('Linkless', { link: undefined }),
    createEntry('Anchored', { link: '#12' }),
    createEntry('Signed', { link: `/signed?id=7&token=${SECRET}` }),
    createEntry('Members', { link: urlWithCredentials }),
  ];
  const renderEvent = (day: number, ...lines: string[]) =>
    renderVevent(`UID:${day}`, `DTSTART:202603${day}`, ...lines);
  Object.assign(site.routes, {
    '/feed': renderRss(entries, { channel: `<link>${feed}</link>` }),
    '/moved': createRedirect(urlWithCredentials),
    [`/${SECRET}/basic`]: renderVcalendar(
      renderEvent(20, `SUMMARY:Fest ${calendar}`, `DESCRIPTION:Subscribe: ${calendar}`, `URL:${calendar}`),
      renderEvent(21, 'SUMMARY:Markt', `URL:/markt?key=${SECRET}`),
    ),
  });
  app.addSource(feed);
  app.addSource(site.url('/moved'));
  app.addSource(calendar, { kind: 'calendar', agenda: { town: 'Neustadt' } });
  await app.crawl();
  await app.setVerdict('approve', ...app.listEvents().map(({ id }) => id));
  const ids = app.listStories().map(({ id }) => id);
  await api.stories.verdicts.$post({ json: { ids, state: 'kept' } });
  expect([ids.length, app.listPublished().length]).toEqual([4, 2]);
  expect(app.listStories().map(({ link }) => link)).toContain(site.url('/signed?id=7'));

  const responses = await Promise.all([
    ...Object.keys(AGENDA_FILES).map((name) =>
      api.towns[':id'].files[':name'].$get({ param: { id: '1', name } }),
    ),
    ...(['html', 'markdown', 'csv'] as const).map((format) =>
      api.briefing.$post({ json: { title: 'Morning', format, scope: 'all' } }),
    ),
    ...ids.map((id) => api.stories[':id'].citation.$post({ ...app.param(id), json: { format: 'plain' } })),
    api.publishers[':site'].ledger.export.$get({ param: { site: 'paper.localhost' }, query: {} }),
    api.audit.report.$get({ query: { site: 'paper.localhost' } }),
  ]);
  for (const response of responses) {
    expect(response.status).toBe(200);
    expect(await response.text()).not.toContain(SECRET);
  }
});

test('the log reduces URLs to their origin in every error field', () => {
  const directory = createTempDirectory();
  const url = `https://me:${SECRET}@paper.example/${SECRET}?token=${SECRET}`;
  createFileLog(directory).error({ err: Object.assign(new Error(`no "${url}"`), { input: url }) }, 'failed');
  const line = readFileSync(getLogPath(directory), 'utf8');
  expect(JSON.parse(line).err).toMatchObject({ message: 'no "https://paper.example"' });
  expect(line).not.toContain(SECRET);
});

test('no password, hash or session token appears in the log or in API responses', async () => {
  const directory = createTempDirectory();
  const {
    app,
    admin,
    requestAnonymously: stranger,
    addUser: hire,
  } = await startSharedServer(createTestApp({ log: createFileLog(directory) }));
  const journalist = await hire('Journalist', 'journalist');
  await stranger('POST', '/session', { ...getCredentials('Admin'), password: SECRET });
  const responses = await Promise.all(
    ['/people', '/settings', '/session'].map((path) => admin.request('GET', path)),
  );
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200]);

  const hashes = app.db.column<string>('select password from accounts');
  const output = readFileSync(getLogPath(directory), 'utf8') + JSON.stringify(responses);
  expect(output).toContain('sign-in failed');
  for (const secret of [SECRET, PASSWORD, admin.token, journalist.token, ...hashes])
    expect(output).not.toContain(secret);
});
