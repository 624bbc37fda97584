import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCliRunner } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { startPublisher } from '../../support/publisher.ts';

const INSTANT = expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/);
const entries = [
  createEntry('Older', { date: 'Sun, 01 Mar 2026 08:00:00 CET' }),
  createEntry('Newer', { date: 'Mon, 02 Mar 2026 08:00:00 GMT' }),
];

function writeTempFile(text: string) {
  const file = join(createTempDirectory(), 'file');
  writeFileSync(file, text);
  return file;
}

test('the CLI previews, adds and crawls sources, lists stories and the ledger, and excludes a publisher', async () => {
  const { runCommand: run, runJson: json } = createCliRunner();
  const site = await startPublisher(Date, '127.0.0.1', { '/feed': renderRss(entries, { title: 'Gazette' }) });
  const url = site.url('/feed');
  await run('config', 'set', 'bot.name', 'Herald');
  expect(await json('preview', url)).toMatchObject([
    {
      kind: 'feed',
      title: 'Gazette',
      items: [{ title: 'Older' }, { title: 'Newer' }],
      events: [],
      article: null,
    },
  ]);
  expect(await json('source', 'list')).toEqual([]);
  await run('source', 'add', url, '--kind', 'feed');
  await run('source', 'add', site.url('/gone'), '--kind', 'feed');
  expect(await run('crawl')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('Failed: 1. New: 2.'),
  });

  expect(await json('source', 'list')).toMatchObject([
    { id: 1, url, kind: 'feed', state: 'active', nextReadAt: INSTANT, lastError: null },
    { state: 'failing', lastError: expect.stringContaining('404') },
  ]);
  expect(await json('items')).toMatchObject([
    {
      title: 'Newer',
      url: site.url('/news/newer'),
      published: '2026-03-02T08:00:00Z',
      summary: 'newertext',
      image: site.url('/newer.jpg'),
      source: 'Gazette',
    },
    { title: 'Older', published: '2026-03-01T07:00:00Z' },
  ]);
  expect(await json('items', '--limit', '1')).toHaveLength(1);
  expect(await json('ledger', '--site', '127.0.0.1')).toMatchObject([
    { at: INSTANT, identity: 'person', lane: 'person', url, outcome: 'ok', status: 200, rule: 'P9' },
    { identity: 'bot', lane: 'feed', url },
    { outcome: 'error', status: 404 },
  ]);
  expect(site.requests.map(({ agent }) => agent.split('/')[0])).toEqual(['Herald', 'HeraldBot', 'HeraldBot']);

  await run('exclude', '127.0.0.1');
  expect(await json('items')).toEqual([]);
  await run('exclude', '--lift', '127.0.0.1');
  expect(await json('items')).toHaveLength(2);
});

test('two crawls started together read a feed once', async () => {
  const { runCommand: run } = createCliRunner();
  const site = await startPublisher(Date, '127.0.0.1', {
    '/feed': () => new Promise((done) => setTimeout(done, 500, renderRss(entries))),
  });
  await run('source', 'add', site.url('/feed'), '--kind', 'feed');
  expect((await Promise.all([run('crawl'), run('crawl')])).map(({ status }) => status)).toEqual([0, 0]);
  expect(site.requests).toHaveLength(1);
});

test('a source list is imported line by line without requests, and round-trips through OPML', async () => {
  const { runCommand: run, runJson: json } = createCliRunner();
  const file = writeTempFile(
    'Name;URL;Folder\nGazette;gazette.invalid/feed;Local\nOops;ftp://x.invalid/;Local\nAgain;https://gazette.invalid/feed;\n',
  );
  expect((await json('source', 'import', file)).map(({ line, outcome }) => [line, outcome])).toEqual([
    [2, 'added'],
    [3, 'refused'],
    [4, 'known'],
  ]);
  expect(await json('ledger')).toEqual([]);

  const other = createCliRunner();
  await other.runCommand('source', 'import', writeTempFile((await run('source', 'export')).stdout));
  expect(await other.runJson('source', 'list')).toMatchObject([
    { url: 'https://gazette.invalid/feed', title: 'Gazette', folder: 'Local' },
  ]);
});

test('a home page is rejected as a source, and the error lists its discovered feeds', async () => {
  const site = await startPublisher(Date, '127.0.0.1', {
    '/': '<!doctype html><link rel="alternate" type="application/rss+xml" href="/rss">',
  });
  expect(await createCliRunner().runCommand('source', 'add', site.url('/'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(site.url('/rss')),
  });
});

test('a rejected command prints one localized line and exits with 1; a usage error exits with 2', async () => {
  const { runCommand: run } = createCliRunner(undefined, { COPYTASTER_ALLOW_PRIVATE: '' });
  await run('config', 'set', 'desk.language', 'de');
  expect(await run('source', 'add', 'http://127.0.0.1/feed', '--kind', 'feed')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^127.0.0.1 ist eine private Adresse.*\n$/),
  });
  const usageErrors = await Promise.all([
    run('frobnicate'),
    run('source', 'add'),
    run('items', '--limit', 'many'),
  ]);
  expect(usageErrors.map(({ status }) => status)).toEqual([2, 2, 2]);
});

test('inspect prints one line per file, in order, without control characters', async () => {
  const { runCommand: run, runJson: json } = createCliRunner();
  const feed = writeTempFile(
    JSON.stringify({
      version: 'https://jsonfeed.org/version/1.1',
      items: [{ id: '1', title: 'A\u001b[2J\u009b1m\u202eB' }],
    }),
  );
  expect(await json('inspect', writeTempFile('nonsense'), feed)).toMatchObject([
    { error: expect.stringContaining('not a feed') },
    { kind: 'feed' },
  ]);
  const output = (await run('inspect', feed)).stdout + (await run('inspect', feed, '--json')).stdout;
  expect(output.replaceAll(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
});
