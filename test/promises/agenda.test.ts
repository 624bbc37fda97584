import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUR, MEGABYTE, SECOND } from '../../src-main/shared/units.ts';
import { isReadablePage } from '../../src-main/modules/events/vetting/rules/completion.ts';
import { renderEventPage, renderVcalendar, renderVevent } from '../support/calendars.ts';
import { createRedirect } from '../support/publisher.ts';
import { renderCalendar, CHOIR, CONCERT, MARKET, createTownFixture } from '../support/town.ts';

const listPagePaths = (site) => site.listPaths().filter((path) => path !== '/robots.txt');
const createHtmlResponse = (body, headers = {}) => ({
  body,
  headers: { 'content-type': 'text/html', ...headers },
});
const CONCERT_PAGE = {
  name: 'Konzert',
  startDate: '2026-03-20T20:00',
  doorTime: '19:00',
  description: 'Mit Chor',
  location: 'Anderswo',
  offers: { price: '12', priceCurrency: 'EUR' },
};

/** Creates and imports a calendar whose concert links to a page on another site, served by `routes`. */
async function createConcertWithPage(routes, fields = {}) {
  const town = createTownFixture();
  const venue = await town.startPublisher('halle.localhost', routes);
  const club = await town.addCalendar('verein', [{ ...CONCERT, URL: venue.url('/konzert'), ...fields }]);
  await town.crawl();
  return { town, venue, club };
}

test('a calendar is read by the bot, at most every six hours', async () => {
  const town = createTownFixture();
  const club = await town.addCalendar('verein', [CONCERT]);
  await town.crawl();
  await town.crawl(6 * HOUR - 60 * SECOND);
  expect(listPagePaths(club)).toHaveLength(1);
  await town.crawl(60 * SECOND);
  expect(listPagePaths(club)).toHaveLength(2);
  expect(club.requests.every(({ agent }) => agent.startsWith('CopytasterBot/'))).toBe(true);
});

test.each([
  ['calendar', '*', 1],
  ['calendar', 'CopytasterBot', 0],
  ['agenda', '*', 0],
] as const)(
  'robots.txt and a source of kind %s: a group for %s leaves %i reads',
  async (kind, agent, reads) => {
    const town = createTownFixture();
    const site = await town.startPublisher('verein.localhost', {
      '/robots.txt': `User-agent: ${agent}\nDisallow: /`,
      '/a': renderCalendar(CONCERT),
    });
    town.addSource(site.url('/a'), { kind });
    await town.crawl();
    expect(listPagePaths(site)).toHaveLength(reads);
  },
);

test('a calendar over 1 MB is reported as tooLarge, and changes no event', async () => {
  const town = createTownFixture();
  const club = await town.addCalendar('verein', [CONCERT]);
  await town.crawl();
  club.setEvents({ ...MARKET, DESCRIPTION: 'x'.repeat(MEGABYTE) });
  await town.recrawl();
  expect(town.getSource(club.id).problem).toMatchObject({ code: 'tooLarge', params: { megabytes: 1 } });
  expect(town.getStates()).toEqual({ Konzert: 'pending' });
});

test("a preview returns the redirect target, and warns if the calendar exceeds the bot's size limit", async () => {
  const town = createTownFixture();
  const large = renderCalendar({ ...CONCERT, DESCRIPTION: 'x'.repeat(MEGABYTE) });
  const site = await town.startPublisher('verein.localhost', {
    '/old': createRedirect('/new'),
    '/new': large,
  });
  const preview = await town.api.sources.preview.$post({ json: { url: site.url('/old') } });
  expect(await preview.json()).toMatchObject({ url: site.url('/new'), warning: { code: 'tooLarge' } });
});

test('P5: 30 pages a run, soonest first, each once, with robots.txt before each and 5 s between requests', async () => {
  const town = createTownFixture();
  const venue = await town.startPublisher('halle.localhost', {
    '*': createHtmlResponse('<a href="/more">more</a>'),
  });
  const days = Array.from({ length: 33 }, (_, index) =>
    new Date(Date.UTC(2026, 3, 1 + index)).toISOString().slice(0, 10),
  );
  const listed = ['2026-01-01', ...days]
    .reverse()
    .map((day) => ({ SUMMARY: day, DTSTART: day, URL: venue.url(`/${day}`) }));
  await town.addCalendar('verein', listed);
  await town.crawl();
  expect(venue.listPaths()).toEqual(days.slice(0, 30).flatMap((day) => ['/robots.txt', `/${day}`]));
  const gaps = venue.requests
    .slice(1)
    .map((request, index) => request.startedAt - venue.requests[index].endedAt!);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(5 * SECOND);
  await town.recrawl();
  await (await town.restart()).crawl(6 * HOUR);
  expect(listPagePaths(venue)).toEqual(days.map((day) => `/${day}`));
});

test('P5: a page fills in price, times and details, never overrides the source, and each field records its origin', async () => {
  const { town, venue } = await createConcertWithPage(
    { '/konzert': createHtmlResponse(renderEventPage([CONCERT_PAGE])) },
    { DTSTART: '20260320' },
  );
  await town.recrawl();
  const page = { kind: 'page', url: venue.url('/konzert') };
  expect(await town.getDetail(1)).toMatchObject({
    facts: {
      price: '12 €',
      doors: '19:00',
      location: 'Stadthalle',
      when: { start: Date.UTC(2026, 2, 20, 19), allDay: false },
    },
    origins: { price: page, when: page, location: { kind: 'source' } },
    page: { state: 'read' },
  });
});

test.each([
  [
    '<p>Einlass 19.00 Uhr, Beginn: 20 Uhr</p><p>Eintritt: 12 €</p><p>Anmeldung: 030 1234567</p>',
    '12 €',
    'Anmeldung: […]',
  ],
  [
    '<p>Ouverture des portes à 19h – Début à 20h00</p><dl><dt>Tarif<dd>12 €<dt>Durée :<dd>2 h</dl>',
    '12 €',
    'Durée : 2 h',
  ],
  [
    '<p>Apertura de puertas: 19:00<br>Hora: 20:00<br>Entrada libre<br>Edad: desde 6 años</p>',
    'Entrada libre',
    'Edad: desde 6 años',
  ],
  ['<p>Doors open at 7pm, starts 8.00 pm</p><p>Tickets £5</p><footer>Age: ours</footer>', '£5', null],
])('P5: a page without markup is read by its labels: %s', async (body, price, practical) => {
  const { town } = await createConcertWithPage(
    { '/konzert': createHtmlResponse(`<h1>Konzert</h1>${body}`) },
    { DTSTART: '20260320' },
  );
  expect((await town.getDetail(1)).facts).toMatchObject({
    price,
    practical,
    doors: '19:00',
    when: { start: Date.UTC(2026, 2, 20, 19) },
  });
});

test.each([
  ["a venue's home page", createHtmlResponse('<h1>Stadthalle</h1><p>Eintritt: 99 €</p>')],
  [
    'a list of other events',
    createHtmlResponse(renderEventPage(['Lesung', 'Kino'].map((name) => ({ ...CONCERT_PAGE, name })))),
  ],
])('P5: %s contributes no field to the event', async (_, page) => {
  const { town } = await createConcertWithPage({ '/konzert': page });
  expect(town.listEvents()[0].price).toBeNull();
});

test('P5, P7: a page that forbids storing its text gives only its price and times', async () => {
  const { town } = await createConcertWithPage({
    '/konzert': createHtmlResponse(renderEventPage([CONCERT_PAGE]), { 'x-robots-tag': 'noarchive' }),
  });
  expect((await town.getDetail(1)).facts).toMatchObject({ price: '12 €', description: null });
});

test('P5: a page is read once for all events and sources that name it', async () => {
  const town = createTownFixture();
  const venue = await town.startPublisher('halle.localhost', {
    '/konzert': createHtmlResponse(renderEventPage([CONCERT_PAGE])),
  });
  await town.addCalendar('verein', [
    { ...CONCERT, URL: venue.url('/konzert') },
    { ...CHOIR, URL: venue.url('/konzert#chor') },
  ]);
  await town.addCalendar('stadt', [{ ...CONCERT, URL: venue.url('/konzert?utm_source=stadt') }], {
    town: 'Altstadt',
  });
  await town.crawl();
  await town.recrawl();
  expect(listPagePaths(venue)).toHaveLength(1);
  expect(town.listEvents().map(({ price }) => price)).toEqual([null, '12 €', '12 €']);
});

test('P5: never a social network, an image or a PDF', async () => {
  const town = createTownFixture();
  const venue = await town.startPublisher('halle.localhost');
  const social = ['https://m.facebook.com/events/1', 'https://www.instagram.com/p/1', 'https://fb.me/e/1'];
  const files = ['/flyer.PDF', '/plakat.jpg?w=1', '/get?file=flyer.pdf'].map((path) => venue.url(path));
  expect(social.filter(isReadablePage)).toEqual([]);
  await town.addCalendar(
    'verein',
    files.map((URL) => ({ ...CONCERT, UID: URL, SUMMARY: URL, URL })),
  );
  await town.crawl();
  expect(venue.listPaths()).toEqual([]);
  expect((await town.getDetail(1)).page).toMatchObject({ state: 'never' });
});

test.each([
  [{ status: 500 }, 'failed'],
  [{ body: '%PDF-1.4', headers: { 'content-type': 'application/pdf' } }, 'never'],
])('P18: a page that responds with %j is not requested again', async (response, state) => {
  const { town, venue } = await createConcertWithPage({ '/konzert': response });
  await town.recrawl();
  expect([listPagePaths(venue), (await town.getDetail(1)).page?.state]).toEqual([['/konzert'], state]);
});

test('P15: a page is deferred while robots.txt is unreachable', async () => {
  const { town, venue } = await createConcertWithPage({
    '/robots.txt': { status: 503 },
    '/konzert': createHtmlResponse(renderEventPage([CONCERT_PAGE])),
  });
  expect(listPagePaths(venue)).toEqual([]);
  delete venue.routes['/robots.txt'];
  await town.recrawl();
  expect(town.listEvents()[0].price).toBe('12 €');
});

test('P13: disallowed pages are not fetched, and do not each cause a request for robots.txt', async () => {
  const town = createTownFixture();
  const venue = await town.startPublisher('halle.localhost', {
    '/robots.txt': 'User-agent: *\nDisallow: /e/',
    '*': createHtmlResponse(''),
  });
  const paths = [...Array.from({ length: 40 }, (_, index) => `/e/${index}`), '/open'];
  await town.addCalendar(
    'verein',
    paths.map((path) => ({ ...CONCERT, UID: path, SUMMARY: path, URL: venue.url(path) })),
  );
  await town.crawl();
  expect(listPagePaths(venue)).toEqual(['/open']);
  expect(venue.listPaths().length).toBeLessThanOrEqual(4);
});

test("P20: a calendar's redirect is not followed, and its new URL is reported", async () => {
  const town = createTownFixture();
  const club = await town.addCalendar('verein', [CONCERT]);
  await town.crawl();
  await town.setVerdict('approve', 1);
  Object.assign(club.routes, {
    '/secret/cal.ics': createRedirect('/new.ics', 301),
    '/new.ics': renderCalendar(CONCERT, MARKET),
  });
  await town.recrawl();
  expect(club.listPaths()).not.toContain('/new.ics');
  expect(town.getSource(club.id).problem).toEqual({ code: 'moved', params: { url: club.url('/new.ics') } });
  await town.api.sources[':id'].$patch({ ...town.param(club.id), json: { url: club.url('/new.ics') } });
  await town.crawl();
  expect(town.getStates()).toEqual({ Konzert: 'approved', Markt: 'pending' });
});

test('P20: a redirected event page is fetched only after an editor confirms its new URL', async () => {
  const { town, venue } = await createConcertWithPage({
    '/konzert': createRedirect('/konzert/'),
    '/konzert/': createHtmlResponse(renderEventPage([CONCERT_PAGE])),
  });
  await town.setVerdict('approve', 1);
  await town.recrawl();
  expect(listPagePaths(venue)).toEqual(['/konzert']);
  expect((await town.getDetail(1)).page).toMatchObject({ state: 'moved', movedTo: venue.url('/konzert/') });

  const setEventPage = (url) => town.api.events[':id'].page.$post({ ...town.param(1), json: { url } });
  expect((await setEventPage(venue.url('/other'))).ok).toBe(false);
  await setEventPage(venue.url('/konzert/'));
  await town.recrawl();
  expect(listPagePaths(venue)).toEqual(['/konzert', '/konzert/']);
  // Fields added from the page require approval, and do not set `detailsChanged`.
  expect(town.listEvents()).toMatchObject([{ state: 'changed', price: '12 €' }]);
  expect(town.listPublished()).toMatchObject([{ price: null, detailsChanged: false }]);
});

test('P8: no attendee, organiser, private event, e-mail address or phone number is stored in the database', async () => {
  const town = createTownFixture();
  const page = {
    ...CONCERT_PAGE,
    description: 'Infos: seite@example.org',
    organizer: { name: 'Olga Privat', telephone: '0171 7654321' },
  };
  const venue = await town.startPublisher('halle.localhost', {
    '/konzert': createHtmlResponse(renderEventPage([page])),
  });
  const club = await town.addCalendar('verein', []);
  club.routes['/secret/cal.ics'] = renderVcalendar(
    'X-WR-CALNAME:inhaber@example.org',
    renderVevent(
      'UID:1-uid@example.org',
      'SUMMARY:Konzert (Tel. 030 1234567)',
      'DTSTART:20260320T200000',
      'RRULE:FREQ=WEEKLY',
      `URL:${venue.url('/konzert')}`,
      'DESCRIPTION:Am 20.03.2026 um 20.00 Uhr\\, 12 €\\, 10115 Berlin. Karten: karten@example.org',
      'ORGANIZER;CN=Otto Privat:mailto:otto@example.org',
      'ATTENDEE;CN=Anna Privat:mailto:anna@example.org',
    ),
    renderVevent('SUMMARY:Privattermin', 'DTSTART:20260321', 'CLASS:CONFIDENTIAL'),
    renderVevent('SUMMARY:Kaputt kaputt@example.org'),
  );
  await town.crawl();
  const { facts } = await town.getDetail(1);
  expect(facts).toMatchObject({
    title: 'Konzert',
    description: 'Am 20.03.2026 um 20.00 Uhr, 12 €, 10115 Berlin. Karten: […]',
  });
  const files = readdirSync(town.dataDir, { withFileTypes: true }).filter((file) => file.isFile());
  const stored = files.map(({ name }) => readFileSync(join(town.dataDir, name), 'latin1')).join('');
  expect(stored).toContain('10115 Berlin');
  expect(stored.match(/@example|\bPrivat(?!e)|1234567|7654321/)?.[0]).toBeUndefined();
});

test("P23: an event with no page links to its source's public page, never to the calendar", async () => {
  const town = createTownFixture();
  const club = await town.addCalendar('verein', []);
  club.setEvents({ ...CONCERT, URL: club.url('/secret/cal.ics') });
  await town.crawl();
  await town.setVerdict('approve', 1);
  expect(town.listPublished()).toMatchObject([
    { url: club.url('/'), credits: [{ name: 'verein', url: club.url('/') }] },
  ]);
  expect(JSON.stringify([town.listEvents(), await town.getDetail(1)])).not.toContain('secret');

  const setPage = (path) =>
    town.api.sources[':id'].$patch({
      ...town.param(club.id),
      json: { agenda: { publicPage: club.url(path) } },
    });
  expect((await setPage('/secret/cal.ics')).ok).toBe(false);
  await setPage('/termine');
  expect(town.listPublished()[0].url).toBe(club.url('/termine'));
});
