import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { createPressRelease } from '../../support/feed-fixture.ts';
import { renderRss } from '../../support/feeds.ts';
import { startSharedServer } from '../../support/shared-server.ts';
import { createAlertFixture, deliverAlerts, toIdParam } from './support.ts';

const WAIT_OPTIONS = { timeout: 20_000 };

test('a failed message is retried with back-off and the same id, and later alerts wait for it', async () => {
  const { app, addChannel, publishAndDeliver, getChannel } = await createAlertFixture();
  const channel = await addChannel();
  channel.failure = { status: 503 };
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  for (const [index, delaySeconds] of [5, 15, 45, 135].entries()) {
    await deliverAlerts(app, delaySeconds * SECOND - 1);
    expect(channel.attempts).toHaveLength(index + 1);
    await deliverAlerts(app, 1);
  }
  channel.failure = undefined;
  await publishAndDeliver('Echo', { title: 'Ferry two' });
  expect(channel.listTitles()).toEqual([['Ferry one'], ['Ferry two']]);
  expect(new Set(channel.attempts.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
  expect(await getChannel(channel.id)).toMatchObject({
    failureCount: 0,
    pendingCount: 0,
    lastProblem: { code: 'channelRejected' },
  });
});

test.each(['seconds', 'a date'])('Retry-After in %s is honoured', async (format) => {
  const { app, addChannel, publishEntries } = await createAlertFixture();
  const channel = await addChannel('slack');
  await publishEntries('Echo', { title: 'Ferry one' });
  const retryAfter = format === 'seconds' ? '7200' : new Date(app.clock.now() + 2 * HOUR).toUTCString();
  channel.failure = { status: 429, headers: { 'retry-after': retryAfter } };
  await deliverAlerts(app);
  channel.failure = undefined;
  await deliverAlerts(app, 2 * HOUR - 2 * SECOND);
  expect(channel.attempts).toHaveLength(1);
  await deliverAlerts(app, 2 * SECOND);
  expect(channel.messages).toHaveLength(1);
});

test('a 410 stops a channel until a test succeeds', async () => {
  const { app, addChannel, publishAndDeliver } = await createAlertFixture();
  const channel = await addChannel();
  channel.failure = { status: 410 };
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  channel.failure = undefined;
  await deliverAlerts(app, DAY);
  expect(channel.attempts).toHaveLength(1);
  await app.api.channels[':id'].test.$post(toIdParam(channel.id));
  await deliverAlerts(app);
  expect(channel.listTitles()).toEqual([[], ['Ferry one']]);
});

test('a rejected message blocks no later one, and is dropped only once the channel is known to work', async () => {
  const { app, addChannel, publishAndDeliver, getChannel } = await createAlertFixture();
  const channel = await addChannel();
  Object.defineProperty(channel, 'failure', {
    get: () => (channel.attempts.at(-1).body.includes('Ferry one') ? { status: 400 } : undefined),
  });
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  for (let count = 0; count < 3; count++) await deliverAlerts(app, 10 * MINUTE);
  expect(await getChannel(channel.id)).toMatchObject({ pendingCount: 1 });
  await publishAndDeliver('Echo', { title: 'Ferry two' });
  expect([channel.listTitles(), (await getChannel(channel.id)).pendingCount]).toEqual([[['Ferry two']], 0]);
});

test('an alert expires after four days', async () => {
  const { app, addChannel, publishAndDeliver, getChannel } = await createAlertFixture();
  const channel = await addChannel();
  channel.failure = { status: 500 };
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  channel.failure = undefined;
  await deliverAlerts(app, 4 * DAY + MINUTE);
  expect([channel.messages, (await getChannel(channel.id)).pendingCount]).toEqual([[], 0]);
});

test('the scheduler delivers to one channel while another does not respond, and a shutdown loses nothing', async () => {
  const { app, addChannel, publishEntries, getChannel } = await createAlertFixture();
  const [slow, fast] = [await addChannel(), await addChannel()];
  slow.failure = new Promise(() => undefined);
  app.scheduler.start();
  for (const [index, title] of ['Ferry one', 'Ferry two'].entries()) {
    await publishEntries('Echo', { title });
    await vi.waitFor(() => expect(fast.messages).toHaveLength(index + 1), WAIT_OPTIONS);
    await expect.poll(() => getChannel(fast.id), WAIT_OPTIONS).toMatchObject({ pendingCount: 0 });
  }
  expect(slow.attempts).toHaveLength(1);
  const restarted = await app.restart();
  slow.failure = undefined;
  await deliverAlerts(restarted);
  expect([slow.listTitles(), fast.listTitles()]).toEqual(Array(2).fill([['Ferry one'], ['Ferry two']]));
});

test('two apps on one database send each message once', async () => {
  const { app, addChannel, publishEntries } = await createAlertFixture();
  const channel = await addChannel();
  const other = createTestApp({ dataDir: app.dataDir, clock: app.clock });
  for (const title of ['Ferry one', 'Ferry two']) {
    await publishEntries('Echo', { title });
    await Promise.all([deliverAlerts(app), deliverAlerts(other)]);
  }
  expect(channel.listTitles()).toEqual([['Ferry one'], ['Ferry two']]);
});

test('a channel gets a story once, however many outlets and watchlists have it, and no muted story', async () => {
  const { app, addChannel, subscribe, publishAndDeliver } = await createAlertFixture();
  const channel = await addChannel('webhook', { delivery: 'digest' });
  const { id } = await (await app.api.watchlists.$post({ json: { name: 'Bridge', query: 'bridge' } })).json();
  await subscribe(channel.id, 'watchlist', 'immediate', id);
  await app.api.watchlists.$post({ json: { name: 'Mute', query: 'lottery', mute: true } });
  await publishAndDeliver('Echo', createPressRelease('Ferry replaces the bridge'), {
    title: 'Bridge lottery',
  });
  await publishAndDeliver('Post', createPressRelease('Ferry replaces the bridge'));
  await deliverAlerts(app, HOUR);
  expect(channel.listTitles()).toEqual([['Ferry replaces the bridge']]);
});

test('quiet hours hold alerts, and a digest collects them until its time', async () => {
  const { app, addChannel, publishAndDeliver } = await createAlertFixture();
  const quiet = await addChannel('webhook', { quietFrom: '22:00', quietUntil: '9:45' });
  const hourly = await addChannel('webhook', { delivery: 'digest' });
  const daily = await addChannel('webhook', { delivery: 'digest', digestTime: '17:00' });
  const countMessages = () => [quiet, hourly, daily].map(({ messages }) => messages.length);
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  await publishAndDeliver('Post', { title: 'Ferry two' });
  const counts = [countMessages()];
  for (const afterMs of [30 * MINUTE, 15 * MINUTE, 6 * HOUR, HOUR]) {
    await deliverAlerts(app, afterMs);
    counts.push(countMessages());
  }
  expect(counts).toEqual([
    [0, 0, 0],
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 0],
    [1, 1, 1],
  ]);
  for (const channel of [quiet, hourly, daily])
    expect(channel.listTitles()).toEqual([['Ferry one', 'Ferry two']]);
  expect(daily.listPayloads()[0].type).toBe('digest');
});

test('desktop alerts wait for the end of quiet hours', async () => {
  const { app, publishAndDeliver } = await createAlertFixture();
  const claimAlerts = async () => (await (await app.api.watchlists.alerts.$post()).json()).alerts;
  const [desktop] = (await (await app.api.channels.$get()).json()).channels;
  await app.api.channels[':id'].$patch({
    ...toIdParam(desktop.id),
    json: { quietFrom: '08:00', quietUntil: '14:00' },
  });
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  app.clock.advance(3 * HOUR);
  expect(await claimAlerts()).toEqual([]);
  app.clock.advance(2 * HOUR);
  expect(await claimAlerts()).toMatchObject([
    { name: 'Ferries', count: 1, story: { title: 'Ferry one', source: 'Echo' } },
  ]);
});

test('a first import sends nothing, and catching up after downtime sends one message', async () => {
  const { app, addChannel, addEntry, publishers } = await createAlertFixture();
  const channel = await addChannel();
  const entries = [{ title: 'Ferry at a new source', link: '/1', date: app.clock.now() }];
  app.addSource((await app.startPublisher('new.localhost', { '/feed': renderRss(entries) })).url('/feed'), {
    pages: 'none',
  });
  await app.jobs.deliverDuring(() => app.crawl());
  expect(channel.messages).toEqual([]);

  app.clock.advance(10 * HOUR);
  addEntry('Echo', { title: 'Ferry one' });
  addEntry('Post', { title: 'Ferry two' });
  const { routes } = publishers.Post.site;
  const feed = routes['/feed'];
  routes['/feed'] = () => new Promise((resolve) => setTimeout(resolve, 1200, feed));
  await app.jobs.deliverDuring(() => app.crawl());
  expect(channel.listTitles()).toEqual([['Ferry one', 'Ferry two']]);
});

test('a restore repeats no alert and revives no channel', async () => {
  const { app, addChannel, publishEntries, publishAndDeliver } = await createAlertFixture();
  const [channel, removed] = [await addChannel(), await addChannel()];
  await publishEntries('Echo', { title: 'Ferry pending in the backup' });
  const backup = await (await app.api.backups.$post()).json();
  await app.api.channels[':id'].$delete(toIdParam(removed.id));
  await publishAndDeliver('Echo', { title: 'Ferry after the backup' });
  await app.api.backups.restore.$post({ json: backup });
  await publishAndDeliver('Echo', { title: 'Ferry after the restore' });
  expect(app.listTitles()).toHaveLength(3);
  expect(channel.listTitles().flat().sort()).toEqual(app.listTitles());
  expect((await (await app.api.channels.$get()).json()).channels).toHaveLength(2);
  expect(removed.attempts).toEqual([]);
});

test('removing a watchlist drops its alerts, and undoing that restores its channels', async () => {
  const { app, addChannel, publishAndDeliver, watchlistId } = await createAlertFixture();
  const channel = await addChannel('webhook', { delivery: 'digest' });
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  const { undo } = await (await app.api.watchlists[':id'].$delete(toIdParam(watchlistId))).json();
  await deliverAlerts(app, HOUR);
  await app.api.undo.$post({ json: { undo } });
  await publishAndDeliver('Echo', { title: 'Ferry two' });
  await deliverAlerts(app, HOUR);
  expect(channel.listTitles()).toEqual([['Ferry two']]);
});

test('a retry that no longer fits in one message uses a distinct id for each part', async () => {
  const { app, addChannel, publishAndDeliver } = await createAlertFixture((await startSharedServer()).app);
  const channel = await addChannel();
  channel.failure = { status: 503 };
  const entries = Array.from({ length: 90 }, (_, index) => ({
    title: `Ferry ${index} to pier ${index * 37}`,
  }));
  await publishAndDeliver('Echo', ...entries);
  channel.failure = undefined;
  saveSettings(app.db, { 'desk.url': 'https://desk.example.org' });
  await deliverAlerts(app, MINUTE);
  const ids = channel.listPayloads().map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  expect(channel.listTitles().flat()).toHaveLength(entries.length);
});

test.each([502, 504])('a takedown lists a message that a gateway answered with %i', async (status) => {
  const { app, addChannel, publishAndDeliver, getStoryId } = await createAlertFixture();
  (await addChannel()).failure = { status };
  await publishAndDeliver('Echo', { title: 'Ferry one' });
  const { handovers } = await takeDownItem(app, app.user, { type: 'story', id: getStoryId('Ferry one') });
  expect(handovers.handouts).toMatchObject([{ kind: 'alert', by: 'webhook 1' }]);
});

test('a channel whose secret is missing, as after a restore on another machine, reports it before any alert', async () => {
  const { app, addChannel, getChannel } = await createAlertFixture();
  const { id, url } = await addChannel();
  rmSync(join(app.dataDir, 'secrets'), { recursive: true });
  expect(await getChannel(id)).toMatchObject({ isSecretMissing: true });
  await app.api.channels[':id'].$patch({ ...toIdParam(id), json: { url } });
  expect(await getChannel(id)).toMatchObject({ isSecretMissing: false });
});
