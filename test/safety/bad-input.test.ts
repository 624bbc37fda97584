import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { renderPdf } from '../../scripts/demo/pdf.ts';
import { createRequestHandler } from '../../src-main/app-routes.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { readInputFile } from '../../src-main/platform/cli/session.ts';
import { inspectInput } from '../../src-main/parsers/inspect.ts';
import { parseUrlInput } from '../../src-main/shared/url.ts';
import { parseScope } from '../../src-main/crawler/model/scope-input.ts';
import type { SourceKind } from '../../src-main/modules/sources/model/source.ts';
import { MEGABYTE } from '../../src-main/shared/units.ts';
import { parseExclusionList } from '../../src-main/modules/publishers/exclusions/list-parser.ts';
import { parseSourceList } from '../../src-main/parsers/source-list/index.ts';
import { renderEventPage, renderVcalendar, renderVevent } from '../support/calendars.ts';
import { createTestApp, ROOT, createTempDirectory } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { expectFuzzPasses } from '../support/fuzz.ts';
import { createArticlePage, renderSitemap } from '../support/pages.ts';
import { createRedirect, type Page } from '../support/publisher.ts';
import { getSourceLane, listSourceKinds } from '../../src-main/crawler/source-kind.ts';

const createParserInput = (content: string | Uint8Array) => ({
  bytes: Buffer.from(content),
  url: 'https://paper.example/',
  contentType: null,
  timeZone: 'Europe/Berlin',
});

/** Previews and crawls `page` as a source of `kind`, and returns the problem code of each. */
async function getProblemCodes(kind: SourceKind, page: Page) {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/it': page });
  const preview = await previewSource(app, { url: site.url('/it'), kind }).then(
    () => null,
    (error: Error) => error.message,
  );
  const agenda = kind === 'calendar' || kind === 'agenda' ? { town: 'Neustadt' } : undefined;
  const id = app.addSource(site.url('/it'), { kind, agenda });
  await app.crawl();
  return { preview, crawl: app.getSource(id).problem?.code };
}

const spaces = Buffer.alloc(60 * MEGABYTE, ' ');
const COMPRESSED_BODIES = {
  gzip: gzipSync(spaces),
  br: brotliCompressSync(spaces, { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } }),
};

test.each(listSourceKinds())(
  'a response that decompresses beyond the size limit is rejected as a %s',
  async (kind) => {
    for (const [encoding, body] of [
      ...Object.entries(COMPRESSED_BODIES),
      ['gzip, gzip', gzipSync(COMPRESSED_BODIES.gzip)] as const,
    ]) {
      expect(await getProblemCodes(kind, { body, headers: { 'content-encoding': encoding } })).toEqual({
        preview: 'tooLarge',
        crawl: getSourceLane(kind) === 'agenda' ? 'tooLargeDecompressed' : 'tooLarge',
      });
    }
  },
);

const deepPage = `<html><body>startDate${'<div>'.repeat(100_000)}`;

test.each<[SourceKind, string, string | Uint8Array]>([
  ['feed', 'feedTooDeep', `<rss>${'<a>'.repeat(100_000)}`],
  ['feed', 'feedTooDeep', `{"title":"A","items":[${'['.repeat(100_000)}${']'.repeat(100_000)}]}`],
  ['sitemap', 'sitemapCutOff', `<urlset>${'<url>'.repeat(100_000)}`],
  ['sitemap', 'sitemapTooLarge', Buffer.concat([gzipSync('<urlset>'), COMPRESSED_BODIES.gzip])],
  ['agenda', 'pageTooDeep', deepPage],
  ['document', 'pageTooDeep', deepPage],
  ['document', 'pdfDamaged', `%PDF-1.4\n1 0 obj ${'['.repeat(100_000)}`],
])('a %s is refused with %s, in a preview and in a crawl (%#)', async (kind, code, body) => {
  expect(await getProblemCodes(kind, { body })).toEqual({ preview: code, crawl: code });
});

test('a PDF with several corrupt pages is rejected with pdfDamaged', async () => {
  const pdf = renderPdf([['Minutes of the council'], ['Second page'], ['Third page']]).toString('latin1');
  const input = createParserInput(Buffer.from(pdf.replace(/[68] 0 obj/g, 'x x xxx'), 'latin1'));
  const { workers } = createTestApp();
  await expect(workers.run('parseDocument', input)).rejects.toThrow('pdfDamaged');
});

test('a redirect to an overlong URL is not followed', async () => {
  expect(await getProblemCodes('feed', createRedirect(`http://${'a.'.repeat(20_000)}localhost/`))).toEqual({
    preview: 'badRedirect',
    crawl: 'badRedirect',
  });
});

test('XML entities declared in a DOCTYPE are not expanded', async () => {
  const levels = Array.from(
    { length: 30 },
    (_, index) => `<!ENTITY e${index + 1} "${`&e${index};`.repeat(10)}">`,
  );
  const doctype = `<!DOCTYPE x [<!ENTITY e0 "ha"><!ENTITY far SYSTEM "far.txt">${levels.join('')}]>`;
  const title = '&e30; &far;';
  for (const file of [
    `<rss><channel><item><title>${title}</title></item></channel></rss>`,
    renderSitemap([{ path: '/a', title }]),
  ]) {
    expect((await inspectInput(createParserInput(doctype + file), null)).items).toMatchObject([{ title }]);
  }
  const opml = `${doctype}<opml><outline text="${title}" xmlUrl="https://paper.example/"/></opml>`;
  expect(parseSourceList(Buffer.from(opml))).toMatchObject([{ title }]);
});

test('deeply nested JSON-LD or calendar components do not affect other events', async () => {
  const deep = `<script type="application/ld+json">${'{"a":['.repeat(100_000)}${']}'.repeat(100_000)}</script>`;
  const nested = Array.from({ length: 20_000 }, (_, index) => `BEGIN:X${index}`).join('\r\n');
  for (const file of [
    renderEventPage([{ name: 'Fest', startDate: '2026-07-14' }], deep),
    renderVcalendar(renderVevent('SUMMARY:Fest', 'DTSTART:20260714'), nested),
  ]) {
    expect((await inspectInput(createParserInput(file), null)).events).toMatchObject([{ title: 'Fest' }]);
  }
});

test.each([
  'FREQ=SECONDLY',
  'FREQ=MINUTELY;COUNT=9999999999',
  'FREQ=DAILY;UNTIL=99991231',
  'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30',
  'FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30',
  'FREQ=DAILY;BYSETPOS=300;BYDAY=MO;COUNT=9000',
  'FREQ=WEEKLY;INTERVAL=0',
])('expansion of the rule %s terminates, and does not affect other events', async (rule) => {
  const file = renderVcalendar(
    renderVevent('UID:a', 'SUMMARY:Endless', 'DTSTART:20260301T100000', `RRULE:${rule}`),
    renderVevent('UID:b', 'SUMMARY:Fest', 'DTSTART:20260714'),
  );
  const { events } = await inspectInput(createParserInput(file), { from: '2026-01-01', to: '9999-01-01' });
  expect(events.length).toBeLessThanOrEqual(1001);
  expect(events.filter(({ title }) => title === 'Fest')).toHaveLength(1);
});

test('the CLI rejects an oversized file before reading it', async () => {
  const file = join(createTempDirectory(), 'film.mp4');
  writeFileSync(file, '');
  truncateSync(file, 201 * MEGABYTE);
  await expect(readInputFile(file)).rejects.toThrow('fileTooLarge');
});

test('an exclusion list with too many cells in a row is rejected', () => {
  expect(() => parseExclusionList(Buffer.from(`a.example, ${'b.,'.repeat(100_000)}`))).toThrow(
    'tooManyExclusions',
  );
});

test.each([
  ['broken', '{"ids":', 'badRequest'],
  ['deep', `{"ids":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'badRequest'],
  ['countless', `{"ids":[${'{},'.repeat(3_000_000)}1]}`, 'requestTooComplex'],
  ['huge', `"${'a'.repeat(17 * MEGABYTE)}"`, 'requestTooLarge'],
])('a %s body is refused by the API', async (_, body, code) => {
  const app = createTestApp();
  const headers = { 'content-type': 'application/json' };
  const request = new Request('app://desk/api/stories/verdicts', { method: 'POST', headers, body });
  const response = await createRequestHandler(ROOT).fetch(request, { context: app, user: app.user });
  expect(await response.json()).toMatchObject({ problem: { code } });
});

test('fuzzing: inspect returns a result or a known problem code for any file', () =>
  expectFuzzPasses(
    [
      renderRss([createEntry('One')]),
      renderSitemap([{ path: '/a', title: 'One' }]),
      renderVcalendar(renderVevent('SUMMARY:Fest', 'DTSTART:20260714T100000', 'RRULE:FREQ=DAILY;COUNT=3')),
      createArticlePage('One', { head: '<link rel="alternate" type="application/rss+xml" href="/feed">' })
        .body!,
    ],
    async (bytes) => Array.isArray((await inspectInput(createParserInput(bytes), null)).items),
  ));

test('fuzzing: any exclusion list or typed URL is parsed or rejected with a known problem code', async () => {
  const list = 'exclusion,note\npaper.example/sport,"Asked, twice"\n*.other.example,\n';
  await expectFuzzPasses([list], (bytes) => parseExclusionList(bytes).scopes.length > 0, 1000);
  const typedUrls = [
    'https://www.paper.example:8080/a/%c3%a4?b=c#d',
    'webcal://[2001:db8::1]/x',
    'zürich.example',
  ];
  await expectFuzzPasses(
    typedUrls,
    (bytes) => parseUrlInput(String(bytes)).startsWith('http') && parseScope(String(bytes)).domain !== '',
    1000,
  );
});
