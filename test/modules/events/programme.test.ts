import { expect, test } from 'vitest';
import { takeDownEvent } from '../../../src-main/modules/events/queries/removal.ts';
import { getPageCopy } from '../../../src-main/modules/preview/picker.ts';
import { previewSource } from '../../../src-main/modules/preview/service.ts';
import { editSource } from '../../../src-main/modules/sources/create-source.ts';
import { acceptLayoutAsUser } from '../../../src-main/modules/sources/user-actions.ts';
import { createTownFixture } from '../../support/town.ts';

const TITLES = ['Lesung', 'Konzert', 'Flohmarkt', 'Kino', 'Tanztee'];

function renderProgramme(titles: string[], head = '') {
  const cards = titles.map(
    (title) => `<li><h3>${title}</h3><p>${10 + TITLES.indexOf(title)}. März, 20 Uhr</p></li>`,
  );
  return `<!doctype html><html><head>${head}</head><body><ul>${cards.join('')}</ul></body></html>`;
}

async function createProgrammeSource() {
  const town = createTownFixture();
  const site = await town.startPublisher('venue.localhost', { '/programm': renderProgramme(TITLES) });
  const id = town.addSource(site.url('/programm'), { kind: 'agenda', agenda: { town: 'Neustadt' } })!;
  await town.crawl();
  return {
    town,
    id,
    getProblemCode: () => town.getSource(id).problem?.code,
    listWarnedTitles: (warning) =>
      town
        .listEvents()
        .filter(({ warnings }) => warnings.includes(warning))
        .map(({ title }) => title),
    serveAndCrawl: async (html: string) => {
      site.routes['/programm'] = html;
      await town.recrawl();
    },
  };
}

test('layout events are labelled, and keep their ids when the list changes', async () => {
  const { town, serveAndCrawl, listWarnedTitles } = await createProgrammeSource();
  expect(town.listEvents()).toMatchObject(
    TITLES.map((title) => ({ title, fromLayout: true, warnings: ['no-place'] })),
  );
  const ids = TITLES.map(town.getEventId);
  await serveAndCrawl(renderProgramme(TITLES.slice(1).reverse()).replace('20 Uhr', '21 Uhr'));
  expect(town.listEvents().map(({ id }) => id)).toEqual(ids);
  expect(listWarnedTitles('missing')).toEqual(['Lesung']);
});

test('a collapsed count flags no event as missing, and warns until the list returns', async () => {
  const { serveAndCrawl, listWarnedTitles, getProblemCode, town } = await createProgrammeSource();
  await serveAndCrawl(renderProgramme(TITLES.slice(0, 2)));
  await town.recrawl();
  expect([getProblemCode(), listWarnedTitles('missing')]).toEqual(['eventsCollapsed', []]);
  await serveAndCrawl('<!doctype html><div id="app"></div><script src="/app.js"></script>');
  expect([getProblemCode(), listWarnedTitles('missing')]).toEqual(['eventsNeedScripts', []]);
  await serveAndCrawl(renderProgramme(TITLES));
  expect(getProblemCode()).toBeUndefined();
});

test.each([null, { record: 'ul > li', title: 'h3' }])(
  'with the choice %j, a redesign imports nothing and flags nothing as gone, also after its guess is accepted',
  async (selectors) => {
    const { town, id, serveAndCrawl, listWarnedTitles, getProblemCode } = await createProgrammeSource();
    editSource(town, id, { selectors });
    await town.recrawl();
    const renderRedesign = (titles: string[]) =>
      `<!doctype html><main>${titles.map((title, index) => `<div class="card"><h2>${title}</h2><p>${10 + index}. März, 20 Uhr</p></div>`).join('')}</main>`;
    const getState = () => [getProblemCode(), town.listEvents().length, listWarnedTitles('missing')];
    const titles = ['Lesung', 'Oper', 'Ballett', 'Revue'];
    await serveAndCrawl(renderRedesign(titles));
    expect(getState()).toEqual(['eventsLayoutChanged', 5, []]);
    expect(town.getSource(id).problem?.params).toMatchObject({ headline: 'Lesung', total: 4 });

    acceptLayoutAsUser(town, town.user, id);
    await town.recrawl();
    await town.recrawl();
    expect(getState()).toEqual([undefined, 8, []]);
    await serveAndCrawl(renderRedesign(titles.slice(0, 3)));
    expect(getState()).toEqual([undefined, 8, ['Revue']]);
  },
);

test.each(['agenda', 'list', 'document'] as const)(
  'P22: the copy for the kind %s omits a taken-down event that has no link',
  async (kind) => {
    const { town, id } = await createProgrammeSource();
    takeDownEvent(town.db, town.listEvents().find(({ title }) => title === 'Konzert')!.id);
    const copy = JSON.stringify(await getPageCopy(town, { url: town.getSource(id).url, kind }));
    expect(copy).not.toMatch(/Konzert|11\. März/);
    expect(copy).toContain('Flohmarkt');
  },
);

test('a new design that yields most events flags none of the others as gone', async () => {
  const { serveAndCrawl, listWarnedTitles } = await createProgrammeSource();
  const renderNewDesign = (titles: string[]) => renderProgramme(titles).replaceAll('ul>', 'ol>');
  await serveAndCrawl(renderNewDesign(TITLES.slice(1)));
  expect(listWarnedTitles('missing')).toEqual([]);
  await serveAndCrawl(renderNewDesign(TITLES.slice(2)));
  expect(listWarnedTitles('missing')).toEqual([TITLES[1]]);
});

test('a preview offers a linked calendar ahead of the layout', async () => {
  const town = createTownFixture();
  const site = await town.startPublisher('venue.localhost', {
    '/plain': renderProgramme(TITLES),
    '/linked': renderProgramme(TITLES, '<link rel="alternate" type="text/calendar" href="/all.ics">'),
  });
  expect(await previewSource(town, { url: site.url('/plain') })).toMatchObject({
    kind: 'agenda',
    events: { total: 5 },
  });
  const { offers } = await previewSource(town, { url: site.url('/linked') });
  expect(offers.map(({ kind }) => kind).filter((kind) => kind === 'calendar' || kind === 'agenda')).toEqual([
    'calendar',
    'agenda',
  ]);
  expect(await previewSource(town, { url: site.url('/linked'), kind: 'agenda' })).toMatchObject({
    events: { total: 5 },
  });
});
