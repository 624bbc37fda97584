import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadImporters, type Importer } from '../src-main/crawler/importer.ts';
import { insertLedgerEntry, getOrCreateUrlRecord } from '../src-main/crawler/queries/ledger.ts';
import { registerSourceKinds, type SourceKindDefinition } from '../src-main/crawler/source-kind.ts';
import { fetchQueuedPages } from '../src-main/modules/articles/page-queue.ts';
import { classifyPurpose } from '../src-main/modules/audit/checks/purposes.ts';
import { runAudit } from '../src-main/modules/audit/service.ts';
import { exportSources, importSources } from '../src-main/modules/sources/import-export.ts';
import { storeFeedBatch } from '../src-main/modules/stories/import/feed-batch.ts';
import { packItems } from '../src-main/modules/stories/import/packed-items.ts';
import { HOUR, MINUTE } from '../src-main/shared/units.ts';
import { SOURCE_KINDS } from '../src-main/source-kinds.ts';
import { createTestApp, ROOT } from './support/app.ts';

describe('comparisons of a source kind with a literal', () => {
  const name = `['"](?:${Object.keys(SOURCE_KINDS).join('|')})['"]`;
  const operand = String.raw`(?:[\w.?]*(?:[kK]ind|[pP]urpose))\b`;
  const comparisonPattern = new RegExp(
    [
      // TypeScript and SQL operators, in both directions.
      String.raw`${operand}\s*(?:[!=]==?|=|<>|is(?: not)?|(?:not )?in\s*\([^)]*?)\s*${name}`,
      String.raw`${name}\s*[!=]==?\s*${operand}`,
      String.raw`${name}[^\][]*\]\)?\s*\.(?:includes|has)\(${operand}`,
      String.raw`switch \(${operand}\) \{[^}]*?case ${name}`,
    ].join('|'),
    'g',
  );

  test.each([
    "source.kind === 'feed'",
    "story?.kind !== 'document'",
    "'agenda' === sourceKind",
    "entry.purpose === 'calendar'",
    "['feed', 'sitemap'].includes(source.kind)",
    "switch (kind) {\n  case 'sitemap':",
    "where kind = 'feed'",
    "where sources.kind not in ('other', 'sitemap')",
  ])('the check detects %j', (code) => {
    expect(code).toMatch(comparisonPattern);
  });

  test('no source file has one', () => {
    // In a parser, `kind` is the format of its input. A migration describes the kinds of its own time.
    const exemptPath = /^src-main\/(?:parsers|platform\/database\/migrations)\//;
    const paths = globSync('src-{main,renderer}/**/*.{ts,tsx}', { cwd: ROOT })
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => !exemptPath.test(path));
    const comparisons = paths.flatMap((path) =>
      (readFileSync(join(ROOT, path), 'utf8').match(comparisonPattern) ?? []).map(
        (code) => `${path}: ${code}`,
      ),
    );
    expect(paths).toContain('src-main/crawler/run.ts');
    expect(comparisons).toEqual([]);
  });
});

test.each(Object.entries(SOURCE_KINDS))(
  'the audit grants the kind %s exactly the exemptions that its definition claims',
  (kind, { request, capabilities }) => {
    expect(classifyPurpose({ purpose: kind })).toEqual({
      target: 'source',
      robots: request.robots,
      canRetry: capabilities.canRetry || undefined,
    });
    // The purpose `check-now` is exempt from robots.txt.
    expect(capabilities.canCheckNow ? request.robots : 'none').toBe('none');
  },
);

describe('a kind that has only a definition and a registry entry', () => {
  const parseLinks = ({ bytes, url }) =>
    [
      ...Buffer.from(bytes)
        .toString()
        .matchAll(/<a href="(.*?)">(.*?)<\/a>/g),
    ].map(([, path, title], index) => ({
      url: new URL(path, url).href,
      title,
      fingerprint: index + 1,
      guid: null,
      published: null,
      summary: null,
      image: null,
      author: null,
    }));

  const importer: Importer = {
    async read(services, source, input) {
      const items = packItems(source.id, parseLinks(input));
      return {
        listedCount: items.count,
        store: () => storeFeedBatch(services, source, { items, unchanged: [] }),
      };
    },
    preview: async (_services, input) => ({ items: parseLinks(input) }),
    followUp: fetchQueuedPages,
  };

  const linksKind: SourceKindDefinition = {
    lane: 'sitemap',
    request: { robots: 'governs', accept: 'text/html' },
    detection: { formats: ['page'], labelPattern: /\blinks/ },
    capabilities: { content: 'articles', defaultPages: 'all', intervalChoicesMs: [HOUR] },
    loadImporter: async () => importer,
  };

  async function setUp({ robotsText = '', definition = linksKind } = {}) {
    registerSourceKinds({ ...SOURCE_KINDS, links: definition });
    onTestFinished(() => registerSourceKinds(SOURCE_KINDS));
    await loadImporters();
    const app = createTestApp();
    const headers = { 'content-type': 'text/html' };
    const publisher = await app.startPublisher('council.localhost', {
      '/robots.txt': robotsText,
      '/notices': { headers, body: '<!doctype html><body><a href="/notices/1">Bridge closes</a></body>' },
      '/notices/1': { headers, body: '<!doctype html><body><p>The bridge closes on Monday.</p></body>' },
    });
    return { app, publisher, url: publisher.url('/notices') };
  }

  test('is detected by a preview, and reported to the renderer', async () => {
    const { app, url } = await setUp();
    expect(await app.previewSource({ url })).toMatchObject({
      kind: 'links',
      items: [{ title: 'Bridge closes' }],
    });
    const { sourceKinds } = await (await app.api.settings.$get()).json();
    expect(sourceKinds.links).toEqual(linksKind.capabilities);
  });

  test('is crawled in its lane with its article pages, and passes the audit', async () => {
    const { app, url } = await setUp();
    const id = app.addSource(url, { kind: 'links' });
    await app.crawl();
    expect(app.listTitles()).toEqual(['Bridge closes']);
    expect(app.getSource(id)).toMatchObject({ state: 'active', pages: 'all', intervalMs: 30 * MINUTE });
    expect(app.listLedger().map(({ lane, purpose }) => `${lane} ${purpose}`)).toEqual([
      'sitemap robots',
      'sitemap links',
      'sitemap sitemap-article',
    ]);
    expect(await runAudit(app, {})).toMatchObject({ requests: 3, breaches: [] });
  });

  test('is imported from a source list and survives an OPML export', async () => {
    const { app, url } = await setUp();
    await importSources(app, Buffer.from(`URL,Type\n${url},Page of links\n`));
    const otherApp = createTestApp();
    const [line] = await importSources(otherApp, Buffer.from(exportSources(app)));
    expect(otherApp.getSource(line.sourceId)).toMatchObject({ url, kind: 'links' });
  });

  test('obeys robots.txt', async () => {
    const { app, publisher, url } = await setUp({ robotsText: 'User-agent: *\nDisallow: /' });
    app.addSource(url, { kind: 'links' });
    await app.crawl();
    expect(publisher.listPaths()).toEqual(['/robots.txt']);
  });

  test('fails the audit if its definition exempts it from robots.txt', async () => {
    const { app, url } = await setUp({
      robotsText: 'User-agent: *\nDisallow: /',
      definition: { ...linksKind, request: { ...linksKind.request, robots: 'named' } },
    });
    app.addSource(url, { kind: 'links' });
    await app.crawl();
    expect((await runAudit(app, {})).breaches).toMatchObject([{ check: 'robotsRule', url }]);
  });

  test('fails the audit if it is fetched again within the minimum interval', async () => {
    const { app, url } = await setUp();
    app.addSource(url, { kind: 'links' });
    await app.crawl();
    app.clock.advance(MINUTE);
    const entry = app.listLedger().find(({ purpose }) => purpose === 'links');
    insertLedgerEntry(app.db, getOrCreateUrlRecord(app.db, url), { ...entry, at: app.clock.now() });
    expect((await runAudit(app, {})).breaches).toMatchObject([{ check: 'interval', url }]);
  });
});
