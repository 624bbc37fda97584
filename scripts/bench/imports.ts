import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceRow } from '../../src-main/modules/sources/model/source.ts';
import { createScratchDirectory } from '../checks.ts';
import { runCommand, withServer } from './product.ts';
import { renderCalendar, renderOpml, renderSitemap, startPublisherServer } from './publishers.ts';
import { formatBlockNote, reportMetric, reportCommand, reportOperation } from './report.ts';

/** Entry counts per format: a small file, and one near the size limit. */
const SIZES = { sitemap: [500, 50_000], calendar: [50, 2000], opml: [50, 5000] };

/** Measures from the time the file is sent, because the bot pauses between robots.txt and the file. */
async function measureFirstRead(kind: 'sitemap' | 'calendar', size: number): Promise<void> {
  let sentAt = 0;
  const publishers = await startPublisherServer((_, path) => {
    sentAt = performance.now();
    return path === '/file' ? { body } : undefined;
  });
  const origin = publishers.getOrigin('publisher');
  const body: string =
    kind === 'sitemap'
      ? renderSitemap(origin, size, Date.now())
      : renderCalendar(size, size, Date.now(), 180);
  const [label, url] = [`First import of a ${kind} of ${size} entries`, `${origin}/file`];

  await withServer(createScratchDirectory(), async (server) => {
    server.monitorBlocking();
    await server.request('/sources', { url, kind, pages: 'none' });
    await server.waitForCrawl();
    reportMetric(
      label,
      performance.now() - sentAt,
      'ms',
      undefined,
      formatBlockNote(await server.getUsage()),
    );
    const [source] = (await server.request<{ sources: SourceRow[] }>('/sources')).sources;
    assert.equal(source?.state, 'active');
  });
  const dataDir = createScratchDirectory();
  await runCommand(dataDir, 'source', 'add', url, '--kind', kind, '--pages', 'none');
  reportCommand(label, { ...(await runCommand(dataDir, 'crawl')), ms: performance.now() - sentAt });
  publishers.close();
}

async function measureOpmlImport(size: number): Promise<void> {
  const publishers = await startPublisherServer(() => undefined);
  const [label, opmlText] = [`OPML import of ${size} feeds`, renderOpml(size, publishers.getOrigin)];
  await withServer(createScratchDirectory(), (server) => {
    server.monitorBlocking();
    return reportOperation(server, label, () =>
      server.request('/sources/import', { base64: btoa(opmlText) }),
    );
  });
  const dataDir = createScratchDirectory();
  const file = join(dataDir, 'feeds.opml');
  writeFileSync(file, opmlText);
  reportCommand(label, await runCommand(dataDir, 'source', 'import', file));
  publishers.close();
}

/** Imports each file into an empty database, through the API and through the CLI. */
export async function benchFileImports(): Promise<void> {
  for (const size of SIZES.sitemap) await measureFirstRead('sitemap', size);
  for (const size of SIZES.calendar) await measureFirstRead('calendar', size);
  for (const size of SIZES.opml) await measureOpmlImport(size);
}
