import { describe, expect, test } from 'vitest';
import { discoverEventApis } from '../../src-main/parsers/events/api-discovery.ts';
import { parseEvents } from '../../src-main/parsers/events/index.ts';
import { inspectInput } from '../../src-main/parsers/inspect.ts';
import { createEventsCalendarEvent, createOpenAgendaEvent, renderEventFeed } from '../support/event-apis.ts';

const NOW = Date.UTC(2026, 2, 2);

const createInput = (body: unknown, url: string | null = 'https://venue.test/api') => ({
  bytes: Buffer.from(typeof body === 'string' ? body : JSON.stringify(body), 'utf8'),
  url,
  contentType: null,
  timeZone: 'Europe/Paris',
});
const parseBody = (body: unknown, url?: string, country = 'FR') =>
  parseEvents(createInput(body, url), 'page', { country, from: NOW, now: NOW });
const inspectEvents = async (body: unknown, url?: string) =>
  (await inspectInput(createInput(body, url), null, { kind: 'agenda', now: NOW })).events;
const listSkipped = ({ skipped }) => skipped.map(({ title, problem }) => [title, problem.code]);

describe('The Events Calendar', () => {
  test('gives each field as plain text, without contacts', async () => {
    const event = createEventsCalendarEvent(4711, {
      title: 'Rock &#038; Roll&#8217;s Night',
      description: '<p>Live.</p><p>Tickets: tix@venue.test</p>',
      url: 'https://venue.test/event/rock/',
      cost: '12&euro; – 18&euro;',
      categories: [{ name: 'Musik' }, { name: 'Tanz &amp; Party' }],
      tags: [{ name: 'rock' }],
      venue: { venue: 'Stadthalle', address: 'Ring 1', zip: '12345', city: 'Neustadt', phone: '030 7654321' },
    });
    const { events } = await parseBody({ events: [event] });
    expect(events[0]).toMatchObject({
      hasStableUid: true,
      details: {
        title: 'Rock & Roll’s Night',
        description: 'Live.\n\nTickets: […]',
        location: 'Stadthalle, Ring 1, 12345 Neustadt',
        price: '12€ – 18€',
        category: 'Musik, Tanz & Party, rock',
        url: 'https://venue.test/event/rock/',
      },
    });
    expect(JSON.stringify(events)).not.toMatch(/Erika|@|1234567|7654321/);
  });

  test.each([
    [{}, '2026-03-20T19:00:00Z', '2026-03-20T21:00:00Z'],
    [{ timezone: 'America/Santiago' }, '2026-03-20T23:00:00Z', '2026-03-21T01:00:00Z'],
    [{ timezone: 'UTC+5.5' }, '2026-03-20T14:30:00Z', '2026-03-20T16:30:00Z'],
    [{ timezone: '', end_date: '2026-03-20 20:00:00' }, '2026-03-20T19:00:00Z', null],
    [
      { all_day: true, start_date: '2026-03-20 00:00:00', end_date: '2026-03-21 23:59:59' },
      '2026-03-20',
      '2026-03-22',
    ],
    [
      { all_day: true, start_date: '2026-03-20 04:00:00', end_date: '2026-03-21 03:59:59' },
      '2026-03-20',
      '2026-03-21',
    ],
  ])('reads the times of %o', async (overrides, start, end) => {
    expect(await inspectEvents({ events: [createEventsCalendarEvent(1, overrides)] })).toMatchObject([
      { start, end },
    ]);
  });

  test('skips drafts, password-protected events and invalid dates', async () => {
    const events = [
      { status: 'draft' },
      { hide_from_listings: null },
      { start_date: 'soon' },
      { start_date: null },
    ];
    expect(
      listSkipped(await parseBody({ events: events.map((each, id) => createEventsCalendarEvent(id, each)) })),
    ).toEqual([
      [null, 'eventPrivate'],
      [null, 'eventPrivate'],
      ['Event 2', 'eventBadStart'],
      ['Event 3', 'eventNoStart'],
    ]);
  });

  test('restores the filters that next_rest_url omits', async () => {
    const body = { events: [createEventsCalendarEvent(1)], next_rest_url: 'https://venue.test/api/?page=3' };
    const { paging } = await parseBody(body, 'https://venue.test/api?categories=jazz&page=2');
    expect(paging?.nextUrl).toBe('https://venue.test/api/?page=3&categories=jazz');
  });
});

describe('OpenAgenda', () => {
  const API_URL = 'https://api.openagenda.com/v2/agendas/77/events?key=0123456789abcdef';
  const createTiming = (day: string) => ({ begin: `${day}T20:00:00+0100`, end: `${day}T22:00:00+0100` });

  test('v2 gives one series per event, and a link without the key', async () => {
    const event = createOpenAgendaEvent(5001, {
      title: { en: 'Open day', fr: 'Portes ouvertes' },
      description: { fr: 'Visite.' },
      longDescription: { fr: '**Avec** guide' },
      conditions: { fr: 'Gratuit' },
      keywords: { fr: ['famille'] },
      'categories-metropolitaines': [{ id: 3, label: { fr: 'Patrimoine' } }],
      location: { name: 'Musée', address: '1 rue Haute, 13200 Arles', postalCode: '13200', city: 'Arles' },
      timings: ['2026-02-20', '2026-03-20', '2026-03-21'].map(createTiming),
    });
    const parsed = await parseBody(
      { total: 1, events: [event, { uid: 9, removed: true }], after: null },
      API_URL,
    );
    expect(parsed).toMatchObject({
      siteUrl: 'https://openagenda.com/agendas/77',
      skipped: [],
      paging: { nextUrl: null },
      events: [
        {
          series: true,
          dates: [{ key: '2026-03-20' }, { key: '2026-03-21' }],
          details: {
            title: 'Portes ouvertes',
            description: 'Visite.\n\nAvec guide',
            price: 'Gratuit',
            category: 'Patrimoine, famille',
            location: 'Musée, 1 rue Haute, 13200 Arles',
            url: 'https://openagenda.com/agendas/77/events/5001',
          },
        },
      ],
    });
    expect(JSON.stringify(parsed)).not.toMatch(/billets|0123456789/);
  });

  test.each([
    ['DE', { en: 'Fair', fr: 'Foire', de: 'Messe' }, 'Messe'],
    ['GB', { fr: 'Foire', en: 'Fair' }, 'Fair'],
    ['CH', { en: 'Fair', de: '', fr: 'Foire' }, 'Foire'],
    ['CL', { en: 'Fair' }, 'Fair'],
    ['FR', 'Monolingue', 'Monolingue'],
  ])('a town in %s reads %o as %s', async (country, title, expected) => {
    const { events } = await parseBody({ events: [createOpenAgendaEvent(1, { title })] }, API_URL, country);
    expect(events[0]?.details.title).toBe(expected);
  });

  test('maps each status, and skips what is not published', async () => {
    const events = [1, 2, 3, 4, 5, 6, { id: 6 }].map((status, uid) => createOpenAgendaEvent(uid, { status }));
    const parsed = await parseBody({ events: [...events, createOpenAgendaEvent(9, { state: 0 })] });
    expect(parsed.events.map(({ dates }) => dates[0]?.status).join()).toBe(
      'scheduled,scheduled,scheduled,postponed,scheduled,cancelled,cancelled',
    );
    expect(listSkipped(parsed)).toEqual([[null, 'eventPrivate']]);
  });

  test('warns if the response omits dates', async () => {
    const [first, last] = ['2026-03-20', '2026-03-28'].map(createTiming);
    const parseBrief = (lastTiming) =>
      parseBody({ events: [{ uid: 1, title: 'Expo', firstTiming: first, nextTiming: first, lastTiming }] });
    expect((await parseBrief(first)).warning).toBeUndefined();
    expect(await parseBrief(last)).toMatchObject({
      warning: { code: 'eventsNeedDetails' },
      events: [{ dates: [{}, {}] }],
    });
  });

  test('follows the cursor until the past events begin', async () => {
    const getNextUrl = async (overrides: object, query = '') => {
      const body = { total: 9, events: [createOpenAgendaEvent(1, overrides)], after: [0, '17'] };
      return (await parseBody(body, `${API_URL}&after[]=old${query}`)).paging?.nextUrl;
    };
    const timings = [createTiming('2026-01-10')];
    expect(await getNextUrl({})).toBe(`${API_URL}&after%5B%5D=0&after%5B%5D=17`);
    expect(await getNextUrl({ timings })).toBeNull();
    expect(await getNextUrl({ timings, featured: true })).not.toBeNull();
    expect(await getNextUrl({ timings }, '&sort=updatedAt.desc')).not.toBeNull();
  });

  test('reads the legacy export and its offset', async () => {
    const event = {
      uid: 8,
      canonicalUrl: 'https://openagenda.com/arles/events/bal',
      title: { fr: 'Bal' },
      locationName: 'Kiosque',
      address: 'Place Voltaire',
      city: 'Arles',
      category: { label: 'Danse' },
      tags: [{ label: 'Plein air' }],
      timings: [{ start: '2026-03-20T19:00:00.000Z', end: '2026-03-20T21:00:00.000Z' }],
    };
    const url = 'https://openagenda.com/agendas/77/events.json';
    expect(
      await parseBody({ total: 22, offset: 20, limit: 1, events: [event] }, `${url}?page=2`),
    ).toMatchObject({
      paging: { nextUrl: `${url}?offset=21` },
      events: [
        {
          oddOffset: false,
          dates: [{ start: Date.UTC(2026, 2, 20, 19) }],
          details: {
            location: 'Kiosque, Place Voltaire, Arles',
            category: 'Danse, Plein air',
            url: event.canonicalUrl,
          },
        },
      ],
    });
    expect((await parseBody({ total: 22, offset: 21, events: [event] }, url)).paging?.nextUrl).toBeNull();
  });
});

describe('a feed', () => {
  test.each([
    ['<e:startdate>2026-03-20T20:00:00</e:startdate>', '2026-03-20T19:00:00Z', null],
    ['<ev:startdate>Fri, 20 Mar 2026 20:00:00 -0300</ev:startdate>', '2026-03-20T23:00:00Z', null],
    ['<e:startdate>2026-03-20</e:startdate><e:enddate>2026-03-22</e:enddate>', '2026-03-20', '2026-03-23'],
    ['<xCal:dtstart>20260320</xCal:dtstart><xCal:dtend>20260322</xCal:dtend>', '2026-03-20', '2026-03-22'],
    [
      '<xCal:dtstart>2026-03-20T20:00:00Z</xCal:dtstart><xCal:duration>PT1H</xCal:duration>',
      '2026-03-20T20:00:00Z',
      '2026-03-20T21:00:00Z',
    ],
    [
      `<xCal:vevent><xCal:properties><xCal:dtstart><xCal:parameters><xCal:tzid><xCal:text>Atlantic/Canary</xCal:text>
       </xCal:tzid></xCal:parameters><xCal:date-time>2026-03-20T20:00:00</xCal:date-time></xCal:dtstart>
       </xCal:properties></xCal:vevent>`,
      '2026-03-20T20:00:00Z',
      null,
    ],
  ])('reads the times of %s', async (dates, start, end) => {
    expect(await inspectEvents(renderEventFeed(`<title>Bal</title>${dates}`))).toMatchObject([
      { title: 'Bal', start, end },
    ]);
  });

  test('gives details, rules and status, and never takes the publication date', async () => {
    const start = '<xCal:dtstart>2026-03-20T20:00:00</xCal:dtstart>';
    const parsed = await parseBody(
      renderEventFeed(
        `<title>20/03: Bal</title><xCal:summary>Bal</xCal:summary><link>/bal</link>${start}<e:type>Danse</e:type>
         <category>2026/03/20 (Fri)</category><category>Famille</category><e:location>Kiosque</e:location>
         <e:organizer>Jeanne</e:organizer><xCal:status>CANCELLED</xCal:status>
         <xCal:rrule><xCal:recur><xCal:freq>WEEKLY</xCal:freq><xCal:until>2026-03-28</xCal:until></xCal:recur></xCal:rrule>`,
        '<title>Communiqué</title><pubDate>Fri, 20 Mar 2026 10:00:00 GMT</pubDate>',
        `<title>Réunion</title>${start}<xCal:class>PRIVATE</xCal:class>`,
      ),
    );
    expect(parsed.events).toMatchObject([
      {
        details: {
          title: 'Bal',
          url: 'https://venue.test/bal',
          location: 'Kiosque',
          category: 'Danse, Famille',
        },
        dates: [{ status: 'cancelled' }, { key: '2026-03-27' }],
      },
    ]);
    expect(listSkipped(parsed)).toEqual([
      ['Communiqué', 'eventNoStart'],
      [null, 'eventPrivate'],
    ]);
    expect(JSON.stringify(parsed)).not.toContain('Jeanne');
  });
});

test.each([
  ['{"results":[{"name":"Bal"}]}', 'unsupportedFormat', 'JSON'],
  ['{"events":[{"name":"Bal"}]}', 'unsupportedFormat', 'JSON'],
  ['{"items":[{"summary":"Bal"}]}', 'unsupportedFormat', 'JSON'],
  ['{"events":[]}\n{"events":[]}', 'unsupportedFormat', 'JSON'],
  ['[{"text":"<p>Bal</p>"}]', 'unsupportedFormat', 'JSON'],
  ['<?xml version="1.0"?><events><event><title>Bal</title></event></events>', 'unsupportedFormat', 'XML'],
  ['Titel;Datum\nBal;20.03.2026', 'unsupportedFormat', 'CSV'],
  ['PK\x03\x04..xl/workbook.xml', 'unsupportedFormat', 'Excel'],
  ['BEGIN:VCALENDAR', 'eventsOtherFormat', 'iCal'],
  ['{"events":[{"uid":1,', 'cutOff', undefined],
  [renderEventFeed('<title>News</title>'), 'eventsFeedUndated', undefined],
])('%s is rejected as %s', async (body, code, format) => {
  await expect(parseBody(body)).rejects.toMatchObject({
    problem: { code, ...(format && { params: { format } }) },
  });
});

test.each([
  [
    '<link rel="alternate" href="/wp-json/tribe/events/v1/">',
    ['https://venue.test/wp-json/tribe/events/v1/events?per_page=50'],
  ],
  [
    '<link href="/wp-json/tribe/events/v1/events/?tags=jazz">',
    ['https://venue.test/wp-json/tribe/events/v1/events?tags=jazz&per_page=50'],
  ],
  [
    '<link href="/?rest_route=/tribe/events/v1/">',
    ['https://venue.test/?rest_route=%2Ftribe%2Fevents%2Fv1%2Fevents&per_page=50'],
  ],
  [
    '<iframe src="https://openagenda.com/agendas/77/embeds/5/events">',
    [expect.stringContaining('/agendas/77/events.v2.json?detailed=1')],
  ],
  [
    '<link href="/wp-json/tribe/events/v1/events/12"><a href="https://openagenda.com/agendas/77/events/5">',
    [],
  ],
])('discovers the API of %s', (html, urls) => {
  expect(discoverEventApis(createInput(html)).map(({ url }) => url)).toEqual(urls);
});
