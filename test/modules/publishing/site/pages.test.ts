import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { listPublishedFiles } from '../../../../src-main/modules/publishing/service.ts';
import { startSharedServer } from '../../../support/shared-server.ts';
import { MARKET } from '../../../support/town.ts';
import { createEvent, createSiteFixture, listBrokenLinks, readFiles } from './fixture.ts';

const listCalendarEvents = (text: string) =>
  new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((each) => new ICAL.Event(each));

test('an event is on the page of each of its days, of its weekend, its venue and its category', async () => {
  const { publish, listTexts, root, readFile } = await createSiteFixture();
  await publish();
  expect(listTexts('today.html')).toEqual(['Lesung', 'Aquarelle']);
  expect(listTexts('tomorrow.html')).toEqual(['Ratssitzung', 'Aquarelle']);
  const listFestivalDays = (days: string[]) =>
    days.filter((day) => listTexts(`days/2026-03-${day}.html`).includes('Filmfestival'));
  expect(listFestivalDays(['04', '05', '06', '07', '08', '09', '10'])).toEqual([
    '05',
    '06',
    '07',
    '08',
    '09',
  ]);
  // The weekend begins on Friday evening.
  expect(listTexts('weekend.html')).toEqual(['Tanzabend', ...Array(3).fill('Filmfestival'), 'Aquarelle']);
  expect(listTexts('venues/kirche.html')).toEqual(Array(4).fill('Chor'));
  expect(listTexts('venues/bucherei.html', 'h1, .lede')).toEqual(['Bücherei', 'Hauptstraße 1']);
  expect(listTexts('categories/music.html')).toContain('Konzert');
  expect(listCalendarEvents(readFile('categories/music.ics')).map(({ summary }) => summary)).toEqual(
    listTexts('categories/music.html'),
  );
  // A subscription must outlast the category's events.
  expect(listCalendarEvents(readFile('categories/sports.ics'))).toEqual([]);
  expect(listBrokenLinks(readFiles(root))).toEqual([]);
});

test('without its script, no page calls any day today or tomorrow', async () => {
  const { publish, root, listTexts } = await createSiteFixture();
  await publish();
  for (const [path, text] of [...readFiles(root)].filter(([each]) => each.endsWith('.html')))
    expect(load(text).text(), path).not.toMatch(/today|tomorrow|this weekend/i);
  expect(listTexts('today.html', 'h1')).toEqual([expect.stringMatching(/^Monday,? 2 March 2026$/)]);
});

test('an event’s page has its structured data, its calendar file, its credit and a link for removed contacts', async () => {
  const { publish, loadPage, readFile, getEventPath, root } = await createSiteFixture();
  await publish('https://paper.example/agenda');
  const path = getEventPath('Lesung');
  const $ = loadPage(path);
  expect(JSON.parse($('script[type="application/ld+json"]').text())).toMatchObject({
    '@type': 'Event',
    name: 'Lesung',
    startDate: '2026-03-02T19:00:00+01:00',
    location: { name: 'Bücherei', address: { streetAddress: 'Hauptstraße 1', addressLocality: 'Neustadt' } },
    url: `https://paper.example/agenda/neustadt/${path}`,
  });
  expect($('.story > p').first().text()).toBe('Neue Prosa. Karten unter (see source) oder an der Kasse.');
  expect(
    $('.story > p a')
      .toArray()
      .map(({ attribs }) => attribs.href),
  ).toEqual(Array(2).fill('https://buecherei.example/lesung'));
  expect($('.credit').text().trim()).toBe('Source: hall');
  expect(listCalendarEvents(readFile(path.replace('html', 'ics'))).map(({ uid }) => uid)).toEqual([
    listCalendarEvents(readFile('agenda.ics')).find(({ summary }) => summary === 'Lesung').uid,
  ]);
  expect([...readFiles(root)].filter(([, text]) => /\[…\]|karten@/.test(text))).toEqual([]);
  expect(readFile('sitemap.xml')).toContain(`<loc>https://paper.example/agenda/neustadt/${path}</loc>`);
  expect(loadPage('categories/music.html')('main .button').attr('href')).toBe(
    'webcal://paper.example/agenda/neustadt/categories/music.ics',
  );
});

test('a series lists its dates, and a repeat links to its other dates', async () => {
  const repeats = ['03', '10', '17'].map((day) =>
    createEvent('Vorlesen', `202603${day}T160000`, { LOCATION: 'Bücherei' }),
  );
  const series = createEvent('Chor', '20260304T190000', { RRULE: 'FREQ=WEEKLY;COUNT=4' });
  const { app, publish, listTexts, loadPage, getEventPath } = await createSiteFixture([...repeats, series]);
  await publish();
  expect(listTexts(getEventPath('Chor'), '.dates li')).toHaveLength(4);
  const ids = app.listEventDates().flatMap(({ id, title }) => (title === 'Vorlesen' ? id : []));
  const links = loadPage(`events/${ids[1]}.html`)('.dates a').toArray();
  expect(links.map(({ attribs }) => attribs.href)).toEqual(
    [ids[0], ids[2]].map((id) => `../events/${id}.html`),
  );
});

test('a crowded day is split into pages that together list every event, and the front page links to it', async () => {
  const titles = Array.from({ length: 320 }, (_, index) => `Kurs ${index}`);
  const { publish, listTexts, loadPage, readFile } = await createSiteFixture(
    titles.map((title, index) =>
      createEvent(title, '20260303T100000', {
        LOCATION: `Raum ${index % 5}`,
        DESCRIPTION: 'Text. '.repeat(200),
      }),
    ),
  );
  await publish();
  const pages = ['tomorrow.html', 'days/2026-03-03.2.html', 'days/2026-03-03.3.html'];
  expect(pages.flatMap((path) => listTexts(path)).sort()).toEqual(titles.sort());
  expect(loadPage(pages[0])('[rel=next]').attr('href')).toBe(pages[1]);
  expect(listTexts('index.html', '.more')).toEqual(['All 320 events']);
  for (const path of ['index.html', ...pages]) expect(readFile(path).length).toBeLessThan(100_000);
});

test('the region’s site lists all towns, and links to the event pages of their sites', async () => {
  const { app, publish, root, listTexts, readFile, getEventPath, loadPage } = await createSiteFixture();
  await app.addCalendar('city', [MARKET], { town: 'Altdorf' });
  await app.api.towns[':id'].language.$put({ param: { id: '0' }, json: { language: 'fr' } });
  await publish();
  expect(readdirSync(root)).toEqual(['altdorf', 'neustadt', 'region']);
  expect(listTexts('towns.html', '.directory a', 'region')).toEqual(['Altdorf 1', 'Neustadt 11']);
  expect(listTexts('venues.html', '.directory a', 'region')).toContain('Altdorf · Marktplatz 1');
  expect(listTexts('categories/musique.html', 'h1', 'region')).toEqual(['Musique']);
  expect(loadPage('days/2026-03-21.html', 'region')('h3 a').attr('href')).toBe(
    `../../altdorf/${getEventPath('Markt')}`,
  );
  const readEvents = (slug: string) => JSON.parse(readFile('events.json', slug)).events;
  const listUids = (slug: string): string[] => readEvents(slug).map(({ uid }) => uid);
  expect(listUids('region').sort()).toEqual(['altdorf', 'neustadt'].flatMap(listUids).sort());
  expect(readEvents('region').find(({ title }) => title === 'Konzert')).toMatchObject({
    town: 'Neustadt',
    category: 'Musique',
  });
  expect(listBrokenLinks(readFiles(root))).toEqual([]);

  const { files } = await listPublishedFiles(app);
  expect(files.map(({ path }) => path).sort()).toEqual([...readFiles(root).keys()]);
  for (const { path, sha256 } of files)
    expect(
      createHash('sha256')
        .update(readFileSync(join(root, path)))
        .digest('hex'),
      path,
    ).toBe(sha256);
});

test('a shared server serves the same files, and its region lists only the public towns', async () => {
  const { app, publish, root, getEventPath } = await createSiteFixture();
  await app.addCalendar('city', [MARKET], { town: 'Altdorf' });
  await publish();
  const { admin, origin } = await startSharedServer(app);
  const fetchFile = (path: string) => fetch(`${origin}/public/agenda/${path}`);
  const setPublic = (id: number, isOn: boolean) =>
    admin.request('PUT', `/public-addresses/towns/${id}`, { isOn });
  await setPublic(1, true);
  expect((await fetchFile('region/')).status).toBe(404);
  expect(await (await fetchFile('neustadt/')).text()).not.toContain('region');

  await setPublic(0, true);
  const files = [...readFiles(root)].filter(
    ([path]) => !/sitemap|\/(?:days|categories)\/(?!music|2026-03-21)/.test(path),
  );
  for (const [path, text] of files) expect(await (await fetchFile(path)).text(), path).toBe(text);
  const marketPath = `altdorf/${getEventPath('Markt')}`;
  expect(await (await fetchFile('altdorf/sitemap.xml')).text()).toContain(
    `<loc>${origin}/public/agenda/${marketPath}<`,
  );
  expect((await fetchFile('region/assets/site.js')).headers.get('content-type')).toContain('text/javascript');
  expect((await fetchFile('region/.copytaster-manifest.json')).status).toBe(404);

  await setPublic(2, false);
  expect((await fetchFile(marketPath)).status).toBe(404);
  expect(await (await fetchFile('region/events.json')).text()).not.toContain('"Markt"');
  const concertPath = `neustadt/${getEventPath('Konzert')}`;
  await app.setVerdict('reject', app.getEventId('Konzert'));
  expect((await fetchFile(concertPath)).status).toBe(404);
});
