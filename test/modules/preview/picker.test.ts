import { expect, test } from 'vitest';
import { getPageCopy, previewSelection } from '../../../src-main/modules/preview/picker.ts';
import { inspectUrl, previewSource } from '../../../src-main/modules/preview/service.ts';
import { excludeScope } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { resolveItemByUrl, takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { addOrExtendSource } from '../../../src-main/modules/sources/add-source.ts';
import { editSource } from '../../../src-main/modules/sources/create-source.ts';
import { exportSources, importSources } from '../../../src-main/modules/sources/import-export.ts';
import { listSources } from '../../../src-main/modules/sources/service.ts';
import { acceptLayoutAsUser } from '../../../src-main/modules/sources/user-actions.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderListPage } from '../../support/list-pages.ts';
import { createRedirect } from '../../support/publisher.ts';

const PAGE = renderListPage(
  ['news/bridge', 'news/library', 'news/market', 'sport/derby'].map((path) => ({
    href: `/${path}`,
    title: `Council statement on ${path}`,
  })),
);
const toHtmlRoute = (body: string, headers = {}) => ({
  body,
  headers: { 'content-type': 'text/html', ...headers },
});

async function setUpSite() {
  const app = createTestApp();
  const site = await app.startPublisher('town.localhost', {
    '/press': toHtmlRoute(PAGE, { etag: '"1"' }),
    '/short': createRedirect('/press'),
  });
  const countPageRequests = () => site.requests.filter(({ path }) => path === '/press').length;
  return { app, site, countPageRequests, page: { url: site.url('/press'), kind: 'list' } as const };
}

test('picking and switching the kind make no request, also after a redirect', async () => {
  const { app, site, countPageRequests } = await setUpSite();
  const page = { url: site.url('/short'), kind: 'list' } as const;
  await expect(getPageCopy(app, page)).rejects.toThrow('pageCopyExpired');
  expect(await previewSource(app, { url: page.url })).toMatchObject({ kind: 'list', isPage: true });
  const { lines } = await getPageCopy(app, page);
  const { preview, highlights } = await previewSelection(app, {
    ...page,
    picks: { title: lines[0]!.runs[0]!.offset },
  });
  expect(preview.items.map(({ title }) => title)).toEqual([
    'About the town council',
    'Contact the press office',
  ]);
  expect(highlights).toHaveLength(2);
  await expect(previewSelection(app, { ...page, selectors: { record: '.none' } })).rejects.toThrow(
    'selectorNoMatch',
  );
  expect(
    await previewSource(app, {
      url: page.url,
      kind: 'document',
      selectors: { record: 'nav' },
      prefersCache: true,
    }),
  ).toMatchObject({
    documentText: expect.not.stringContaining('statement'),
  });
  expect(countPageRequests()).toBe(1);
});

test('the preview command shows the stories of a list page', async () => {
  const { app, page } = await setUpSite();
  expect((await inspectUrl(app, page.url)).items).toHaveLength(4);
});

test('P9: the picker shows the last read of a source, and after a restart waits for the next', async () => {
  const { app: firstApp, page, site, countPageRequests } = await setUpSite();
  firstApp.addSource(page.url, { kind: 'list', pages: 'none' });
  await firstApp.crawl();
  expect((await getPageCopy(firstApp, page)).candidates[0]).toMatchObject({ recordCount: 4 });
  const app = await firstApp.restart();
  await expect(getPageCopy(app, page)).rejects.toThrow('pageCopyPending');
  expect(countPageRequests()).toBe(1);
  await app.crawl(HOUR);
  expect(site.requests.at(-1)?.headers['if-none-match']).toBeUndefined();
  expect((await previewSelection(app, page)).preview.items).toHaveLength(4);
});

test('P21, P22: the copy omits what is excluded or taken down', async () => {
  const { app, page, site } = await setUpSite();
  app.addSource(page.url, { kind: 'list', pages: 'none' });
  await app.crawl();
  await takeDownItem(app, app.user, resolveItemByUrl(app.db, site.url('/news/bridge'))!);
  excludeScope(app, app.user, site.url('/sport'));
  const copy = JSON.stringify(await getPageCopy(app, page));
  expect(copy).not.toMatch(/bridge|derby/);
  expect(copy.match(/has published a statement/g)).toHaveLength(2);
  excludeScope(app, app.user, 'town.localhost');
  await expect(getPageCopy(app, page)).rejects.toThrow('excluded');
});

test('selectors are validated, and survive an OPML export and import', async () => {
  const { app, page, site } = await setUpSite();
  const selectors = {
    record: 'main > div:has(p:contains("town") , a[href^=\'/n\'])',
    title: 'h2',
    link: 'a[href="/x" i], a',
  };
  await expect(addOrExtendSource(app, { url: page.url, selectors: { record: '.none' } })).rejects.toThrow(
    'selectorNoMatch',
  );
  await expect(addOrExtendSource(app, { ...page, selectors: { record: 'a[' } })).rejects.toThrow(
    'selectorInvalid',
  );
  await expect(addOrExtendSource(app, { ...page, kind: 'feed', selectors })).rejects.toThrow(
    'selectorsNotSupported',
  );
  await expect(addOrExtendSource(app, { ...page, kind: 'document', selectors })).rejects.toThrow(
    'selectorFieldNotSupported',
  );
  expect(listSources(app.db)).toEqual([]);

  await addOrExtendSource(app, { url: page.url, selectors });
  app.addSource(site.url('/part'), { kind: 'document', selectors: { record: '#notices' } });
  app.addSource(site.url('/events'), {
    kind: 'agenda',
    selectors: { record: 'li', date: 'h2', time: '.at' },
  });
  app.addSource(site.url('/guessed'), { kind: 'list' });
  const other = createTestApp();
  await importSources(other, Buffer.from(exportSources(app)));
  const listChoices = ({ db }: typeof app) =>
    listSources(db).map((source) => [source.kind, source.selectors]);
  expect(listChoices(app)[0]).toEqual(['list', selectors]);
  expect(listChoices(other)).toEqual(listChoices(app));
});

async function setUpDocument() {
  const { app, site } = await setUpSite();
  const id = app.addSource(site.url('/notices'), { kind: 'document' });
  const crawlPage = async (weather: string, notices: string[], boxId = 'notices') => {
    const items = notices.map((notice) => `<li>Meeting of the <b>${notice}</b> committee</li>`);
    site.routes['/notices'] = toHtmlRoute(
      `<!doctype html><main><p id="weather">It is ${weather} outside</p><hr><p>Welcome</p><ul id="${boxId}">${items.join('')}</ul></main>`,
    );
    await app.crawl(7 * HOUR);
    const summaries = app
      .listStories()
      .filter(({ state }) => state === 'inbox')
      .map(({ summary }) => summary ?? '');
    return [app.getSource(id).problem?.code, ...summaries.sort()];
  };
  return {
    app,
    id,
    crawlPage,
    choosePart: (record?: string) => editSource(app, id, { selectors: record ? { record } : null }),
  };
}

test('changing the watched part raises no story, and a change inside the new part is not lost', async () => {
  const { crawlPage, choosePart } = await setUpDocument();
  await crawlPage('sunny', ['finance']);
  choosePart('#notices');
  const expected = [undefined, expect.stringMatching(/^\W*Meeting of the parks committee$/)];
  expect(await crawlPage('rainy', ['finance', 'parks'])).toEqual(expected);
  expect(await crawlPage('windy', ['finance', 'parks'])).toEqual(expected);
  for (const record of ['#weather', undefined, '#notices']) {
    choosePart(record);
    expect(await crawlPage('windy', ['finance', 'parks'])).toEqual(expected);
  }
  // An emptied part is a change, not a failure.
  expect(await crawlPage('windy', [])).toEqual([undefined, expect.stringContaining('finance'), expected[1]]);
});

test('a part that has moved is offered again, and accepting it raises no story', async () => {
  const { app, id, crawlPage, choosePart } = await setUpDocument();
  choosePart('#notices');
  await crawlPage('sunny', ['finance', 'parks']);
  expect(await crawlPage('rainy', ['finance', 'parks'], 'meetings')).toEqual(['partNotFound']);
  expect(acceptLayoutAsUser(app, app.user, id).selectors).toEqual({ record: '#meetings' });
  expect(await crawlPage('windy', ['finance', 'parks'], 'meetings')).toEqual([undefined]);
  expect(await crawlPage('windy', ['roads'], 'other')).toEqual(['partNotFound']);
  expect(acceptLayoutAsUser(app, app.user, id).selectors).toBeNull();
  expect(await crawlPage('windy', ['roads'], 'other')).toEqual([undefined]);
});
