import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderPdf } from '../../../scripts/demo/pdf.ts';
import { createCliRunner } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { createArticlePage, PAYWALL_JSON_LD, listPathsWithPrefix } from '../../support/pages.ts';
import { startPublisher } from '../../support/publisher.ts';

function writeTempFile(name: string, content: string | Buffer) {
  const file = join(createTempDirectory(), name);
  writeFileSync(file, content);
  return file;
}

test('robots reports which URLs a local robots.txt allows', async () => {
  const file = writeTempFile('robots.txt', 'User-agent: *\nDisallow: /private');
  expect(
    await createCliRunner().runJson(
      'robots',
      file,
      '--agent',
      'AnyBot',
      'https://paper.example/a',
      '/private/b',
    ),
  ).toEqual([
    { url: 'https://paper.example/a', allowed: true },
    { url: '/private/b', allowed: false },
  ]);
});

test('inspect reads a PDF', async () => {
  const [found] = await createCliRunner().runJson(
    'inspect',
    writeTempFile('a.pdf', renderPdf([['Gazette of the county']])),
  );
  expect(found).toMatchObject({ kind: 'pdf', article: { text: 'Gazette of the county' } });
});

test('read prints a story’s text, its summary if paywalled, or an error for an unknown URL', async () => {
  const site = await startPublisher(Date, '127.0.0.1', {
    '/feed': renderRss([createEntry('Free'), createEntry('Paid', { summary: 'The gist.' })]),
    '/news/free': createArticlePage('Free'),
    '/news/paid': createArticlePage('Paid', { head: PAYWALL_JSON_LD }),
  });
  const { runCommand: run, runJson: json } = createCliRunner();
  await run('source', 'add', site.url('/feed'), '--kind', 'feed');
  await run('crawl');

  expect(await json('read', site.url('/news/free?utm_source=mail'))).toMatchObject([
    { title: 'Free', text: expect.stringContaining('bodytext'), paywalled: false },
  ]);
  expect(await json('read', site.url('/news/paid'))).toMatchObject([{ text: 'The gist.', paywalled: true }]);
  const unlisted = await run('read', site.url('/linked'), '--json');
  expect([unlisted.status, JSON.parse(unlisted.stdout).error]).toEqual([
    1,
    expect.stringContaining('No story'),
  ]);
  expect(site.listPaths()).not.toContain('/linked');
});

test('read prints the summary and URL for a consent page or a failure, and a document’s stored text', async () => {
  const site = await startPublisher(Date, '127.0.0.1', {
    '/feed': renderRss([
      createEntry('Asks', { summary: 'The gist.' }),
      createEntry('Gone', { summary: 'The rest.' }),
    ]),
    '/news/asks': '<html><h1>We value your privacy</h1><p>We use cookies.</p><button>Accept all</button>',
    '/minutes': createArticlePage('Minutes'),
  });
  const { runCommand: run, runJson: json } = createCliRunner();
  await run('source', 'add', site.url('/feed'), '--kind', 'feed', '--pages', 'none');
  await run('source', 'add', site.url('/minutes'), '--kind', 'document');
  await run('crawl');

  expect(await json('read', site.url('/news/asks'))).toMatchObject([
    {
      text: 'The gist.',
      paywalled: false,
      url: site.url('/news/asks'),
      reason: expect.stringContaining('consent'),
    },
  ]);
  expect(await json('read', site.url('/news/gone'))).toMatchObject([
    { error: expect.stringContaining('404'), summary: 'The rest.', url: site.url('/news/gone') },
  ]);
  expect(await json('read', site.url('/minutes'))).toMatchObject([
    { text: expect.stringContaining('bodytext') },
  ]);
  expect(listPathsWithPrefix(site, '/minutes')).toHaveLength(1);
});

test('adding a sitemap again with another section merges the sections into one source', async () => {
  const { runJson: json } = createCliRunner();
  const addSection = (section: string) =>
    json('source', 'add', 'https://paper.example/map.xml', '--kind', 'sitemap', '--section', section);
  await addSection('/local');
  expect(await addSection('/sport')).toMatchObject([{ id: 1, sections: ['/local', '/sport'] }]);
});
