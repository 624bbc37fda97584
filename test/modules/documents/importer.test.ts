import { expect, test } from 'vitest';
import { getDocumentStory } from '../../../src-main/modules/documents/service.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { deleteStories } from '../../../src-main/modules/stories/queries/stories.ts';
import { createTestApp } from '../../support/app.ts';
import { databaseContains } from '../../support/pages.ts';
import { renderPdf } from '../../../scripts/demo/pdf.ts';
import type { Route } from '../../support/publisher.ts';

async function importDocumentVersions(...editions: Route[]) {
  const app = createTestApp();
  const site = await app.startPublisher('town.localhost');
  const id = app.addSource(site.url('/agenda'), { kind: 'document' });
  for (const edition of editions) {
    site.routes['/agenda'] = edition;
    await app.crawl(6 * HOUR);
  }
  const versions = app
    .listStories()
    .map((story) => ({ ...story, ...getDocumentStory(app, app.user, story.id) }));
  return { desk: app, site, versions, source: app.getSource(id) };
}

const createAgendaPage = (
  items: string[],
  { visit = 1, head = '' } = {},
) => `<html><title>Council agenda</title>${head}
  <nav><a href="/${visit}">Notice ${visit}</a></nav><h1>Council agenda</h1>
  <ol>${items.map((item) => `<li><a href="/paper.pdf">${item}</a></li>`).join('')}</ol>
  <p>Visitors: ${1000 + visit}</p><p>Last updated: 2 March 2026, 10:0${visit}</p></html>`;

test('each change creates a story with its diff; navigation, timestamps and counters create none', async () => {
  const {
    desk: app,
    site,
    versions,
  } = await importDocumentVersions(
    createAgendaPage(['Budget', 'Playground']),
    createAgendaPage(['Budget', 'Playground'], { visit: 2 }),
    createAgendaPage(['Budget', 'Velodrome'], { visit: 3 }),
    createAgendaPage(['Budget'], { visit: 4 }),
  );
  expect(versions).toMatchObject([
    {
      state: 'inbox',
      summary: 'Velodrome',
      passages: [{ context: 'Budget', before: 'Velodrome', after: '' }],
    },
    {
      state: 'inbox',
      url: site.url('/agenda'),
      copies: 0,
      passages: [{ before: 'Playground', after: 'Velodrome' }],
    },
    { state: 'archive', title: 'Council agenda', since: null, current: { text: 'Council agenda\nBudget' } },
  ]);
  expect(databaseContains(app, 'Budget')).toBe(true);
  expect(new Set(site.listPaths())).toEqual(new Set(['/robots.txt', '/agenda']));
});

test('a PDF is compared by its text, not its bytes', async () => {
  const createPdfResponse = (fee: number, padding = '') => ({
    body: Buffer.concat([
      renderPdf([['Gazette of the county', `The fee is ${fee} euros.`]]),
      Buffer.from(padding),
    ]),
  });
  const { versions } = await importDocumentVersions(
    createPdfResponse(20),
    createPdfResponse(20, '% saved again'),
    createPdfResponse(25),
  );
  expect(versions.map(({ passages }) => passages)).toEqual([
    [{ context: 'Gazette of the county', before: 'The fee is 20 euros.', after: 'The fee is 25 euros.' }],
    [],
  ]);
});

test('a scanned PDF is reported as having no text, and a changed scan still creates a version', async () => {
  const { versions, source } = await importDocumentVersions(
    { body: renderPdf([[]]) },
    { body: renderPdf([[]]) },
    { body: renderPdf([[], []]) },
  );
  expect(versions.map(({ gap }) => gap)).toEqual(['scan', 'scan']);
  expect(source).toMatchObject({ state: 'active', problem: { code: 'documentScan' } });
});

test('P7: a document marked noarchive is watched, but its text is not stored', async () => {
  const head = '<meta name="robots" content="noarchive">';
  const { desk: app, versions } = await importDocumentVersions(
    createAgendaPage(['Playground'], { head }),
    createAgendaPage(['Playground'], { head, visit: 2 }),
    createAgendaPage(['Velodrome'], { head }),
  );
  expect(versions.map(({ gap }) => gap)).toEqual(['withheld', 'withheld']);
  expect([databaseContains(app, 'Playground'), databaseContains(app, 'Velodrome')]).toEqual([false, false]);
});

test('a corrupt or blank response is a failure, not a change', async () => {
  const { versions, source } = await importDocumentVersions(
    createAgendaPage(['Budget']),
    '<html><body></body></html>',
  );
  expect([versions.length, source.problem?.code]).toEqual([1, 'pageWithoutText']);
});

test('a change of rules creates no story, and later changes use the new rules', async () => {
  const createPage = (visit: number, temperature: number) =>
    createAgendaPage(['Budget', `Temperature ${temperature}`], { visit });
  const { desk: app, site, source } = await importDocumentVersions(createPage(1, 10));
  const endpoint = app.api.sources[':id']['document-rules'];
  const param = { id: String(source.id) };
  const rules = { watchedKinds: ['counter' as const], ignoredPrefixes: ['temperature'] };
  await endpoint.$put({ param, json: rules });
  for (const page of [createPage(1, 11), createPage(1, 12), createPage(2, 13)]) {
    site.routes['/agenda'] = page;
    await app.crawl(6 * HOUR);
  }
  expect(app.listStories().filter(({ state }) => state === 'inbox')).toMatchObject([
    { summary: 'Visitors: 1002' },
  ]);
  expect(await (await endpoint.$get({ param })).json()).toMatchObject({
    rules,
    lines: [{ text: 'Temperature 13' }, { kind: 'counter' }, { kind: 'clock' }, { text: 'Notice 2' }],
  });

  deleteStories(
    app.db,
    app.listStories().map(({ id }) => id),
  );
  expect(await (await endpoint.$get({ param })).json()).toEqual({ rules, lines: [] });
});
