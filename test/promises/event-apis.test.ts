import { expect, test } from 'vitest';
import { runAudit } from '../../src-main/modules/audit/service.ts';
import { renderDisclosurePage } from '../../src-main/modules/policy/disclosure.ts';
import { previewSource } from '../../src-main/modules/preview/service.ts';
import { addOrExtendSource } from '../../src-main/modules/sources/add-source.ts';
import { editSource } from '../../src-main/modules/sources/create-source.ts';
import { HOUR, SECOND } from '../../src-main/shared/units.ts';
import { createEventsCalendarEvent, createOpenAgendaEvent, renderEventFeed } from '../support/event-apis.ts';
import { createRedirect, getRequestGaps, type Route } from '../support/publisher.ts';
import { createTownFixture } from '../support/town.ts';

const API_PATH = '/wp-json/tribe/events/v1/events';
const agenda = { town: 'Neustadt' };
const createEvent = (id: number, overrides = {}) =>
  createEventsCalendarEvent(id, { start_date: `2026-04-${10 + id} 20:00:00`, end_date: null, ...overrides });

/** Serves `api.events` at one event per page, and adds the API as a source whose kind is detected. */
async function createApiSource(eventCount: number) {
  const town = createTownFixture();
  const api = {
    events: Array.from({ length: eventCount }, (_, index) => createEvent(index + 1)),
    nextOrigin: '',
  };
  const site = await town.startPublisher('venue.localhost', {
    [API_PATH]: ({ url }) => {
      const page = Number(new URL(url!, site.origin).searchParams.get('page') ?? 1);
      const body = {
        events: api.events.slice(page - 1, page),
        total: api.events.length,
        ...(page < api.events.length && { next_rest_url: `${api.nextOrigin}${API_PATH}?page=${page + 1}` }),
      };
      return { headers: { etag: `"${page}"` }, body: JSON.stringify(body) };
    },
  });
  const { id } = await addOrExtendSource(town, { url: site.url(API_PATH), agenda });
  site.requests.length = 0;
  await town.crawl();
  return {
    id,
    town,
    site,
    api,
    getProblem: () => town.getSource(id).problem,
    listMissingTitles: () =>
      town.listEvents().flatMap(({ title, warnings }) => (warnings.includes('missing') ? title : [])),
  };
}

test('P3: each further page is fetched under the agenda lane’s rules, and a complete read flags what is gone', async () => {
  const { town, site, api, getProblem, listMissingTitles } = await createApiSource(3);
  expect(site.listPaths()).toEqual(
    ['', '?page=2', '?page=3'].flatMap((query) => ['/robots.txt', API_PATH + query]),
  );
  expect(Math.min(...getRequestGaps(site.requests))).toBeGreaterThanOrEqual(5 * SECOND);
  // P23: an event without a page links to the site, not to the API.
  expect(town.listEvents()).toMatchObject(
    [1, 2, 3].map((id) => ({ title: `Event ${id}`, url: site.url('/') })),
  );

  api.events.pop();
  await town.recrawl();
  expect(site.requests.filter(({ headers }) => headers['if-none-match'])).toEqual([]);
  expect([getProblem(), listMissingTitles()]).toEqual([null, ['Event 3']]);
  expect((await runAudit(town, {})).breaches).toEqual([]);
});

test('P3: at most 10 further pages are fetched, and the events beyond them are not flagged', async () => {
  const { town, site, api, getProblem, listMissingTitles } = await createApiSource(11);
  expect([town.listEvents().length, getProblem()]).toEqual([11, null]);
  api.events.unshift(createEvent(0));
  site.requests.length = 0;
  await town.recrawl();
  expect(site.listPaths().filter((path) => path.startsWith(API_PATH))).toHaveLength(11);
  expect([getProblem()?.code, listMissingTitles()]).toEqual(['eventsPageLimit', []]);
  expect((await runAudit(town, {})).breaches).toEqual([]);
  expect(renderDisclosurePage(town, 'en')).toContain('up to 10 further pages');
});

test.each<[string, Record<string, Route>]>([
  ['an error', { [`${API_PATH}?page=2`]: { status: 500 } }],
  ['a redirect', { [`${API_PATH}?page=2`]: createRedirect(`${API_PATH}?page=3`) }],
  ['a maintenance page', { [`${API_PATH}?page=2`]: '<!doctype html><p>Back soon</p>' }],
  ['robots.txt', { '/robots.txt': 'User-agent: *\nDisallow: /*page=' }],
])('a read that is cut short by %s updates events, and flags none as gone', async (_, routes) => {
  const { town, site, api, getProblem, listMissingTitles } = await createApiSource(3);
  Object.assign(site.routes, routes);
  api.events[0] = createEvent(1, { cost: '5 €' });
  await town.recrawl();
  expect([getProblem(), listMissingTitles()]).toEqual([
    { code: 'eventsPageFailed', params: { page: 2 } },
    [],
  ]);
  expect(town.listEvents().map(({ price }) => price)).toEqual(['5 €', null, null]);
});

test('P3: a next page on another origin is refused, and recorded in the ledger', async () => {
  const { town, api, listMissingTitles } = await createApiSource(2);
  const other = await town.startPublisher('other.localhost');
  api.nextOrigin = other.origin;
  await town.recrawl();
  expect([other.requests, listMissingTitles()]).toEqual([[], []]);
  expect(town.listLedger().at(-1)).toMatchObject({
    purpose: 'event-api-page',
    outcome: 'refused',
    rule: 'P3',
  });
});

test('an event that moves to an earlier page during a read is not flagged', async () => {
  const { town, site, api, listMissingTitles } = await createApiSource(3);
  site.routes['/robots.txt'] = () => {
    if (site.requests.at(-2)?.path === API_PATH) api.events.shift();
    return '';
  };
  await town.recrawl();
  expect(listMissingTitles()).toEqual([]);
});

test('P9: a preview fetches one page, and offers a linked API ahead of the layout', async () => {
  const town = createTownFixture();
  const cards = ['Lesung', 'Konzert', 'Flohmarkt', 'Kino', 'Tanztee'].map(
    (title, index) => `<li><h3><a href="/${title}">${title}</a></h3><p>${10 + index}. März, 20 Uhr</p></li>`,
  );
  const site = await town.startPublisher('venue.localhost', {
    '/programm': `<!doctype html><link rel="alternate" href="/wp-json/tribe/events/v1/"><ul>${cards.join('')}</ul>`,
    [API_PATH]: JSON.stringify({ events: [createEvent(1)], next_rest_url: '?page=2' }),
  });
  const { kind, offers } = await previewSource(town, { url: site.url('/programm') });
  expect([kind, ...offers.map(({ url }) => url)]).toEqual([
    null,
    site.url(`${API_PATH}?per_page=50`),
    site.url('/programm'),
  ]);
  expect(await previewSource(town, offers[0]!)).toMatchObject({
    kind: 'agenda',
    events: { total: 1, hasMorePages: true },
  });
  expect(site.listPaths().filter((path) => path.includes('page=2'))).toEqual([]);
});

test('a feed with event dates is offered as an agenda, and added as one with a town', async () => {
  const town = createTownFixture();
  const site = await town.startPublisher('town.localhost', {
    '/events.rss': renderEventFeed('<title>Bal</title><e:startdate>2026-03-20T20:00:00</e:startdate>'),
    '/news.rss': renderEventFeed('<title>News</title>'),
  });
  const url = site.url('/events.rss');
  expect(await previewSource(town, { url })).toMatchObject({
    kind: 'feed',
    offers: [{ url, kind: 'agenda' }],
  });
  expect(await previewSource(town, { url, kind: 'agenda' })).toMatchObject({
    kind: 'agenda',
    events: { total: 1 },
  });
  expect((await previewSource(town, { url: site.url('/news.rss') })).offers).toEqual([]);
  await addOrExtendSource(town, { url, agenda });
  await town.crawl();
  expect(town.listEvents()).toMatchObject([{ title: 'Bal', url: site.url('/agenda') }]);
});

test('P23: after a change from an API to a page, events without a page link to that page', async () => {
  const { town, site, id } = await createApiSource(1);
  const event = { '@type': 'Event', name: 'Bal', startDate: '2026-03-20T20:00' };
  site.routes['/programm'] = `<script type="application/ld+json">${JSON.stringify(event)}</script>`;
  editSource(town, id, { url: site.url('/programm') });
  await town.recrawl();
  expect(town.listEvents().find(({ title }) => title === 'Bal')?.url).toBe(site.url('/programm'));
});

test('an unsupported format is named in the preview and on the source', async () => {
  const town = createTownFixture();
  const url = (await town.startPublisher('town.localhost', { '/data': '{"records":[]}' })).url('/data');
  const problem = { code: 'unsupportedFormat', params: { format: 'JSON' } };
  await expect(previewSource(town, { url })).rejects.toMatchObject({ problem });
  const id = town.addSource(url, { kind: 'agenda', agenda });
  await town.crawl();
  expect(town.getSource(id).problem).toEqual(problem);
});

test.each<[string, (image: string) => string]>([
  [
    'The Events Calendar',
    (url) => JSON.stringify({ events: [createEventsCalendarEvent(1, { image: { url } })] }),
  ],
  [
    'OpenAgenda',
    (url) => {
      const base = new URL('/', url).href;
      const image = { base, filename: url.slice(base.length) };
      return JSON.stringify({ events: [createOpenAgendaEvent(1, { image })] });
    },
  ],
  [
    'an event feed',
    (url) =>
      renderEventFeed(
        `<guid>1</guid><title>Concert</title><e:startdate>2026-03-20T20:00:00+01:00</e:startdate><enclosure type="image/jpeg" url="${url}"/>`,
      ),
  ],
])('the image of an event from %s is stored, and follows a change', async (_, renderBody) => {
  const town = createTownFixture();
  const site = await town.startPublisher('venue.localhost');
  const id = town.addSource(site.url('/events'), { kind: 'agenda', agenda });
  for (const image of [site.url('/poster.jpg'), site.url('/new-poster.jpg')]) {
    site.routes['/events'] = renderBody(image);
    await town.crawl(7 * HOUR);
    const listings = town.db.column<string>('select listing from event_listings where source_id = ?', id);
    expect(listings.map((json) => JSON.parse(json))).toMatchObject([{ image }]);
  }
});
