import { expect, test } from 'vitest';
import { renderPdf } from '../../../scripts/demo/pdf.ts';
import { findLayoutProblem } from '../../../src-main/modules/lists/model.ts';
import { previewSource } from '../../../src-main/modules/preview/service.ts';
import { editSource } from '../../../src-main/modules/sources/create-source.ts';
import { acceptLayoutAsUser } from '../../../src-main/modules/sources/user-actions.ts';
import { readStory } from '../../../src-main/modules/articles/service.ts';
import { listSourceWarnings } from '../../../src-main/modules/health/service.ts';
import { loadStoredStories } from '../../../src-main/modules/stories/queries/stories.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderListPage } from '../../support/list-pages.ts';
import { databaseContains, fetchRecord } from '../../support/pages.ts';

const createStories = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => ({
    href: `/news/${1000 + first + index}`,
    title: `Council adopts motion number ${first + index}`,
  }));
const toHtmlRoute = (body: string) => ({ body, headers: { 'content-type': 'text/html' } });
const SCRIPT_SHELL = '<!doctype html><html><div id="app"></div><script src="/app.js"></script></html>';

async function setUpList(pages: 'all' | 'none' = 'none') {
  const app = createTestApp();
  const site = await app.startPublisher('town.localhost');
  const id = app.addSource(site.url('/press'), { kind: 'list', pages });
  const crawlPage = async (html: string) => {
    site.routes['/press'] = toHtmlRoute(html);
    await app.crawl(6 * HOUR);
    const stories = app.listStories();
    return {
      problem: app.getSource(id).problem?.code,
      storyCount: stories.length,
      inboxCount: stories.filter(({ state }) => state === 'inbox').length,
    };
  };
  return { app, site, id, crawlPage };
}

test('the first read is archived, and later entries reach the inbox, even if they replace the whole list', async () => {
  const { crawlPage } = await setUpList();
  expect(await crawlPage(renderListPage(createStories(0, 5)))).toEqual({ storyCount: 5, inboxCount: 0 });
  expect(await crawlPage(renderListPage(createStories(1, 5)))).toEqual({ storyCount: 6, inboxCount: 1 });
  expect(await crawlPage(renderListPage(createStories(10, 5)))).toEqual({ storyCount: 11, inboxCount: 6 });
  expect(await crawlPage(renderListPage(createStories(11, 5), 'card'))).toEqual({
    storyCount: 12,
    inboxCount: 7,
  });
});

test('a changed guess with new URLs imports nothing and warns until the guess is accepted', async () => {
  const { app, id, crawlPage } = await setUpList();
  await crawlPage(renderListPage(createStories(0, 8)));
  const redesign = renderListPage(createStories(100, 20), 'card');
  const blocked = { problem: 'listLayoutChanged', storyCount: 8, inboxCount: 0 };
  expect(await crawlPage(redesign)).toEqual(blocked);
  expect(await crawlPage(redesign)).toEqual(blocked);
  editSource(app, id, { title: 'Renaming accepts nothing' });
  expect(await crawlPage(redesign)).toEqual(blocked);
  acceptLayoutAsUser(app, app.user, id);
  expect(await crawlPage(redesign)).toEqual({ storyCount: 28, inboxCount: 0 });
  expect(await crawlPage(renderListPage(createStories(101, 20), 'card'))).toEqual({
    storyCount: 29,
    inboxCount: 1,
  });
});

test('a collapsed, empty or script-rendered list warns, and recovers without duplicates', async () => {
  const { crawlPage } = await setUpList();
  const page = renderListPage(createStories(0, 9));
  await crawlPage(page);
  expect(await crawlPage(renderListPage(createStories(8, 2)))).toEqual({
    problem: 'listCollapsed',
    storyCount: 10,
    inboxCount: 1,
  });
  expect(await crawlPage(renderListPage([]))).toMatchObject({ problem: 'listNotFound' });
  expect(await crawlPage(SCRIPT_SHELL)).toMatchObject({ problem: 'listNeedsScripts' });
  expect(await crawlPage(page)).toEqual({ storyCount: 10, inboxCount: 1 });
});

test('a chosen list that stops matching offers the guess, and accepting it floods nothing', async () => {
  const { app, id, crawlPage } = await setUpList();
  editSource(app, id, { selectors: { record: '.release', title: 'h2' } });
  await crawlPage(renderListPage(createStories(0, 8)));
  const redesign = renderListPage(createStories(0, 30), 'card');
  expect(await crawlPage(redesign)).toEqual({ problem: 'listLayoutChanged', storyCount: 8, inboxCount: 0 });
  expect(listSourceWarnings(app)).toMatchObject([
    { kind: 'redesigned', problem: { params: { total: 30, headline: 'Council adopts motion number 0' } } },
  ]);
  expect(acceptLayoutAsUser(app, app.user, id)).toMatchObject({
    problem: null,
    selectors: { record: expect.stringContaining('div.card') },
  });
  expect(() => acceptLayoutAsUser(app, app.user, id)).toThrow('noLayoutWarning');
  expect(await crawlPage(redesign)).toEqual({ storyCount: 30, inboxCount: 0 });
  expect(await crawlPage(renderListPage(createStories(1, 30), 'card'))).toEqual({
    storyCount: 31,
    inboxCount: 1,
  });
});

test('a new design that shows many older entries is held back, and choosing another list floods nothing', async () => {
  const { app, id, crawlPage } = await setUpList();
  await crawlPage(renderListPage(createStories(0, 10)));
  const redesign = renderListPage(createStories(0, 25), 'card');
  expect(await crawlPage(redesign)).toEqual({ problem: 'listLayoutChanged', storyCount: 10, inboxCount: 0 });
  editSource(app, id, { selectors: { record: 'nav a' } });
  expect(await crawlPage(redesign)).toEqual({ storyCount: 12, inboxCount: 0 });
});

test('a relative date is resolved once', async () => {
  const { app, crawlPage } = await setUpList();
  const renderAged = (age: string) =>
    renderListPage(createStories(0, 4)).replaceAll('</h2>', `</h2><span>${age}</span>`);
  await crawlPage(renderAged('2 hours ago'));
  const expected = Array(4).fill(expect.closeTo(app.clock.now() - 2 * HOUR, -5));
  await crawlPage(renderAged('yesterday'));
  expect(
    loadStoredStories(
      app.db,
      app.listStories().map(({ id }) => id),
    ).map(({ published }) => published),
  ).toEqual(expected);
});

test('a new main list next to the previous one counts as a changed guess', () => {
  const previous = { selectors: ['.news'], urlHashes: [1, 2] };
  const current = { selectors: ['.shop', '.news'], urlHashes: [1, 2, 3, 4, 5, 6, 7, 8] };
  expect(findLayoutProblem(previous, current)).toBe('listLayoutChanged');
});

test('a new secondary list that adds many entries counts as a redesign', () => {
  const previous = { selectors: ['.news'], urlHashes: [1, 2, 3, 4] };
  const urlHashes = Array.from({ length: 30 }, (_, index) => index);
  expect(findLayoutProblem(previous, { selectors: ['.news', '.archive'], urlHashes })).toBe(
    'listLayoutChanged',
  );
  expect(findLayoutProblem(previous, { selectors: ['.news'], urlHashes })).toBeNull();
});

test('robots.txt governs the list and its pages, and a linked PDF is read once as an article', async () => {
  const { app, site, crawlPage } = await setUpList('all');
  site.routes['/robots.txt'] = 'User-agent: *\nDisallow: /private';
  site.routes['/budget.pdf'] = {
    body: renderPdf([
      ['The council allocates two million euros to the new velodrome in the northern district.'],
    ]),
    headers: { 'content-type': 'application/pdf' },
  };
  const page = renderListPage([
    { href: '/budget.pdf', title: 'Draft budget for next year' },
    { href: '/private/minutes.pdf', title: 'Minutes of the closed session' },
  ]);
  await crawlPage(page);
  await crawlPage(page);
  const listPaths = () => site.requests.map(({ path }) => path).filter((path) => path !== '/robots.txt');
  expect(listPaths()).toEqual(['/press', '/budget.pdf', '/press']);
  expect((await fetchRecord(app, 'Minutes of the closed session')).bot).toBe('barred');
  expect(databaseContains(app, 'velodrome')).toBe(true);
  site.routes['/robots.txt'] = 'User-agent: *\nDisallow: /';
  await crawlPage(page);
  expect(listPaths()).toHaveLength(3);
});

test('the article view shows the text of a linked PDF', async () => {
  const { app, site, crawlPage } = await setUpList();
  const lines = [
    'Budget <draft>',
    'The council allocates two million euros to the new velodrome',
    'in the northern district.',
  ];
  site.routes['/budget.pdf'] = { body: renderPdf([lines]), headers: { 'content-type': 'application/pdf' } };
  await crawlPage(
    renderListPage([{ href: '/budget.pdf', title: 'Draft budget for next year' }, ...createStories(0, 2)]),
  );
  const { id } = app.listStories().find(({ title }) => title === 'Draft budget for next year')!;
  expect((await readStory(app, app.user, id)).article?.html).toBe(
    `<p>Budget &lt;draft&gt;</p><p>${lines[1]} ${lines[2]}</p>`,
  );
});

test('a preview detects a list only on a page without a feed or events', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('town.localhost');
  const page = renderListPage(createStories(0, 4));
  const event = { '@type': 'Event', name: 'Summer fair', startDate: '2099-07-01T18:00' };
  site.routes['/press'] = toHtmlRoute(page);
  site.routes['/with-feed'] = toHtmlRoute(
    page.replace('<title>', '<link rel="alternate" type="application/rss+xml" href="/rss"><title>'),
  );
  site.routes['/with-event'] = toHtmlRoute(
    `${page}<script type="application/ld+json">${JSON.stringify(event)}</script>`,
  );
  site.routes['/with-calendar'] = toHtmlRoute(`${page}<a href="/events.ics">Subscribe</a>`);
  site.routes['/shell'] = toHtmlRoute(SCRIPT_SHELL);
  const preview = (path: string, kind?: 'list' | 'document') =>
    previewSource(app, { url: site.url(path), kind });
  expect(await preview('/press')).toMatchObject({
    kind: 'list',
    title: 'Press releases',
    items: { length: 4 },
  });
  expect(await preview('/press', 'document')).toMatchObject({ kind: 'document' });
  expect(await preview('/with-feed')).toMatchObject({ kind: null, offers: [{ kind: 'feed' }] });
  expect(await preview('/with-calendar')).toMatchObject({ kind: null, offers: [{ kind: 'calendar' }] });
  expect(await preview('/with-event')).toMatchObject({ kind: 'agenda' });
  expect(await preview('/shell')).toMatchObject({ kind: null, warning: { code: 'listNeedsScripts' } });
  expect(await preview('/shell', 'list')).toMatchObject({ warning: { code: 'listNeedsScripts' } });
});
