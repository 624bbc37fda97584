import { expect, test } from 'vitest';
import {
  findCurrentBriefing,
  findQuietPeriodStart,
  getDigestCutoff,
} from '../../../src-main/modules/notifications/model/schedule.ts';
import { DAY, formatIsoInstant, HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { FakeClock } from '../../support/clock.ts';
import { FIRE_HEADLINES } from '../topics/support.ts';
import { createAlertFixture, deliverAlerts, toIdParam } from './support.ts';

test('a changed document is sent with its changed text, and without the token in its URL', async () => {
  const { app, addChannel, subscribe } = await createAlertFixture();
  const renderPage = (text: string) => ({
    headers: { 'content-type': 'text/html' },
    body: `<!doctype html><title>Council</title><main><p>The council meets in the town hall.</p><p>${text}</p></main>`,
  });
  const site = await app.startPublisher('council.localhost', {
    '*': renderPage('The budget is on the agenda.'),
  });
  const [first, second] = ['/a?token=abcdef123456', '/b'].map((path) =>
    app.addSource(site.url(path), { kind: 'document' }),
  );
  const [all, one] = [
    await addChannel('webhook', { trigger: 'document' }),
    await addChannel('webhook', { delivery: 'off' }),
  ];
  await subscribe(one.id, 'document', 'immediate', first);
  await app.jobs.deliverDuring(() => app.crawl());
  expect(all.messages).toEqual([]);
  site.routes['*'] = renderPage('The budget vote is postponed.');
  await app.crawl(7 * HOUR);
  await deliverAlerts(app);
  expect(one.listPayloads()).toMatchObject([
    { stories: [{ url: site.url('/a'), detail: expect.stringContaining('postponed') }] },
  ]);
  expect(
    all
      .listPayloads()
      .flatMap(({ stories }) => stories.map(({ url }) => url))
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual([site.url('/a'), app.getSource(second).url]);
  site.routes['*'] = renderPage('The budget vote is on Friday.');
  await app.crawl(7 * HOUR);
  await deliverAlerts(app);
  expect(one.listPayloads().slice(1)).toMatchObject([
    { stories: [{ detail: expect.stringContaining('Friday') }] },
  ]);
});

test('a failing source is reported once per outage, and not after it has recovered', async () => {
  const { app, addChannel, publishers } = await createAlertFixture();
  const channel = await addChannel('webhook', { trigger: 'source' });
  const digest = await addChannel('webhook', { trigger: 'source', delivery: 'digest', digestTime: '08:00' });
  const { site, id } = publishers.Echo;
  const feed = site.routes['/feed'];
  const messageCounts: number[] = [];
  for (const isFailing of [true, true, true, false, true, true, false]) {
    site.routes['/feed'] = isFailing ? { status: 500 } : feed;
    await app.crawl(2 * HOUR);
    await deliverAlerts(app);
    messageCounts.push(channel.messages.length);
  }
  expect(messageCounts).toEqual([0, 1, 1, 1, 1, 2, 2]);
  expect(channel.listPayloads()[0]).toMatchObject({
    subject: 'A source is failing',
    notices: [{ id, title: 'Echo', url: site.url('/'), detail: expect.stringContaining('500') }],
  });
  await deliverAlerts(app, DAY);
  expect(digest.messages).toEqual([]);
});

test('an open request is reported a day before its deadline and when it is overdue, without its sender', async () => {
  const { app, addChannel } = await createAlertFixture();
  const channel = await addChannel('webhook', { trigger: 'request' });
  const logRequest = async (target: string) =>
    (
      await app.api.requests.$post({
        json: { kind: 'takedown', target, sender: 'Ada Lawyer', note: '', receivedAt: app.clock.now() },
      })
    ).json();
  await logRequest('https://gazette.example/private-matter');
  const closed = await logRequest('https://other.example/1');
  await app.api.requests[':id'].actions.$post({ ...toIdParam(closed.id), json: { deed: 'close' } });
  const messageCounts: number[] = [];
  for (const hours of [47, 1, 23, 1, 24]) {
    await deliverAlerts(app, hours * HOUR);
    messageCounts.push(channel.messages.length);
  }
  expect(messageCounts).toEqual([0, 1, 1, 2, 2]);
  expect(channel.listPayloads()).toMatchObject([
    {
      notices: [
        { title: 'Takedown · gazette.example', detail: expect.stringMatching(/^Settle it by 5 March/) },
      ],
    },
    { notices: [{ detail: expect.stringMatching(/^Overdue/) }] },
  ]);
  expect(JSON.stringify(channel.messages)).not.toMatch(/Lawyer|private-matter/);
});

test('new stories on a followed topic go to its channels and, by default, to the desktop', async () => {
  const { app, addChannel, publishAndDeliver } = await createAlertFixture(createTestApp(), [
    'a',
    'b',
    'c',
    'd',
  ]);
  const channel = await addChannel('webhook', { trigger: 'topic' });
  await publishAndDeliver('a', { title: FIRE_HEADLINES[0] });
  await publishAndDeliver('b', { title: FIRE_HEADLINES[1] });
  const [topic] = (await (await app.api.topics.$get({ query: {} })).json()).topics;
  const setFollowed = (isFollowed: boolean) =>
    app.api.topics[':id'].follow.$put({ ...toIdParam(topic.id), json: { isFollowed } });
  await setFollowed(true);
  await publishAndDeliver('c', { title: FIRE_HEADLINES[2] }, { title: 'Lido reopens' });
  expect((await (await app.api.watchlists.alerts.$post()).json()).alerts).toMatchObject([
    { trigger: 'topic', count: 1 },
  ]);
  await setFollowed(false);
  await publishAndDeliver('d', { title: FIRE_HEADLINES[3] });
  expect(channel.listTitles()).toEqual([[FIRE_HEADLINES[2]]]);
});

test('the briefing has top stories and watchlist matches, and is sent once, after catching up', async () => {
  const app = createTestApp({ clock: new FakeClock('2026-03-28T19:00:00Z') });
  const { addChannel, addEntry, publishAndDeliver } = await createAlertFixture(app);
  const channel = await addChannel('webhook', {
    trigger: 'briefing',
    quietFrom: '22:00',
    quietUntil: '08:00',
  });
  const crawlAt = (time: string) =>
    app.jobs.deliverDuring(() => app.crawl(Date.parse(time) - app.clock.now()));
  await publishAndDeliver(
    'Echo',
    { title: FIRE_HEADLINES[0] },
    { title: 'Ferry sails' },
    { title: 'Lido reopens' },
  );
  await publishAndDeliver('Post', { title: FIRE_HEADLINES[1] });
  // Berlin changes to UTC+2 in this night.
  await crawlAt('2026-03-29T04:59:00Z');
  expect(channel.messages).toEqual([]);
  await crawlAt('2026-03-29T05:00:00Z');
  await crawlAt('2026-03-29T05:30:00Z');
  expect(channel.listPayloads()).toMatchObject([
    {
      type: 'briefing',
      subject: 'Morning briefing, Sunday 29 March',
      stories: [
        { title: expect.stringContaining('Northgate'), trigger: 'briefing', detail: '2 outlets' },
        { title: 'Ferry sails', name: 'Ferries', source: 'Echo' },
      ],
    },
  ]);

  addEntry('Echo', { title: 'Ferry during the downtime', date: Date.parse('2026-04-02T01:00:00Z') });
  await crawlAt('2026-04-02T08:00:00Z');
  await crawlAt('2026-04-02T09:00:00Z');
  expect(channel.listTitles().slice(1)).toEqual([['Ferry during the downtime']]);
});

test('a story that is a top story and matches two watchlists is in one briefing, once', async () => {
  const { app, addChannel, publishAndDeliver } = await createAlertFixture();
  const channel = await addChannel('webhook', { trigger: 'briefing' });
  for (const query of ['Northgate', 'sails'])
    await app.api.watchlists.$post({ json: { name: query, query } });
  await publishAndDeliver('Echo', { title: FIRE_HEADLINES[0] }, { title: 'Ferry sails' });
  await publishAndDeliver('Post', { title: FIRE_HEADLINES[1] });
  await deliverAlerts(app, 22 * HOUR);
  await deliverAlerts(app, MINUTE);
  expect(channel.listTitles().map((titles) => titles.toSorted())).toEqual([
    [FIRE_HEADLINES[0], FIRE_HEADLINES[1], 'Ferry sails'].toSorted(),
  ]);
  expect(channel.listPayloads()[0].stories[0].trigger).toBe('briefing');
});

test('moving the briefing to the evening sends no second briefing on that day', async () => {
  const { app, addChannel, publishAndDeliver } = await createAlertFixture();
  const channel = await addChannel('webhook', { trigger: 'briefing' });
  await publishAndDeliver('Echo', { title: 'Ferry sails' });
  await deliverAlerts(app, 22 * HOUR);
  await app.api.channels[':id'].$patch({ ...toIdParam(channel.id), json: { briefingTime: '21:00' } });
  for (const afterMs of [MINUTE, 14 * HOUR]) await deliverAlerts(app, afterMs);
  expect(channel.listTitles()).toEqual([['Ferry sails']]);
});

const SCHEDULE = {
  quietFrom: '22:00',
  quietUntil: '07:00',
  digestTime: null,
  briefingTime: '07:00',
  briefingWeekdaysOnly: false,
};

test.each([
  [
    'Europe/Berlin',
    '02:30',
    '2026-03-28',
    ['2026-03-28T01:30:00Z', '2026-03-29T01:30:00Z', '2026-03-30T00:30:00Z'],
  ],
  [
    'Europe/Berlin',
    '02:30',
    '2026-10-24',
    ['2026-10-24T00:30:00Z', '2026-10-25T00:30:00Z', '2026-10-26T01:30:00Z'],
  ],
  [
    'America/Santiago',
    '07:00',
    '2026-09-05',
    ['2026-09-05T11:00:00Z', '2026-09-06T10:00:00Z', '2026-09-07T10:00:00Z'],
  ],
])('in %s, a briefing at %s occurs once a day from %s', (zone, briefingTime, firstDate, expectedTimes) => {
  const firstSeenByDate = new Map<string, string>();
  for (let now = Date.parse(firstDate); now < Date.parse(firstDate) + 3 * DAY; now += 10 * MINUTE) {
    const date = findCurrentBriefing({ ...SCHEDULE, briefingTime }, now, zone)?.date;
    if (date && !firstSeenByDate.has(date)) firstSeenByDate.set(date, formatIsoInstant(now));
  }
  expect([...firstSeenByDate.values()]).toEqual(expectedTimes);
});

test('a weekday briefing skips the weekend, and covers it on Monday', () => {
  const findBriefing = (time: string) =>
    findCurrentBriefing({ ...SCHEDULE, briefingWeekdaysOnly: true }, Date.parse(time), 'UTC');
  expect(findBriefing('2026-03-07T08:00Z')).toBeUndefined();
  expect(findBriefing('2026-03-09T08:00Z')).toMatchObject({
    date: '2026-03-09',
    since: Date.parse('2026-03-06T07:00Z'),
  });
  expect(findBriefing('2026-03-09T19:01Z')).toBeUndefined();
});

test('quiet hours and hourly digests follow local time', () => {
  const isQuiet = (time: string) =>
    findQuietPeriodStart(SCHEDULE, Date.parse(time), 'Europe/Berlin') !== undefined;
  expect(
    ['2026-10-24T19:59Z', '2026-10-24T20:00Z', '2026-10-25T05:59Z', '2026-10-25T06:00Z'].map(isQuiet),
  ).toEqual([false, true, true, false]);
  expect(getDigestCutoff(SCHEDULE, Date.parse('2026-03-02T08:10Z'), 'Asia/Kolkata')).toBe(
    Date.parse('2026-03-02T07:30Z'),
  );
});
