import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { createFileLog } from '../../../src-main/platform/log.ts';
import { listSecretNames } from '../../../src-main/platform/secrets.ts';
import { createTempDirectory, createTestApp } from '../../support/app.ts';
import { createRedirect } from '../../support/publisher.ts';
import { hasValidSignature, SECRET_PATH, startReceiver } from '../../support/receivers.ts';
import { startSharedServer } from '../../support/shared-server.ts';
import { createAlertFixture, deliverAlerts, toIdParam } from './support.ts';

const MARKUP_TITLE =
  'Ferry <!channel> @here <at>Ada</at> *bold* [x](https://a.example) {{DATE(2026-01-01T00:00:00Z)}} & Söhne';

describe.each(['slack', 'teams', 'ntfy', 'webhook'] as const)('a %s channel', (kind) => {
  test('gets a test, and an alert that credits and links the source', async () => {
    const { app, addChannel, publishAndDeliver, publishers } = await createAlertFixture();
    const channel = await addChannel(kind);
    expect((await app.api.channels[':id'].test.$post(toIdParam(channel.id))).status).toBe(200);
    await publishAndDeliver('Echo', { title: 'Ferry sails' }, { title: 'Lido reopens' });
    expect(channel.messages).toHaveLength(2);
    const { body } = channel.messages[1];
    for (const text of ['Ferry sails', 'Echo', publishers.Echo.site.url('/0')]) expect(body).toContain(text);
    expect(body).not.toMatch(/Lido|Open in Copytaster|story=/);
  });

  test('splits many long stories into valid messages, and loses none', async () => {
    const { app, addChannel, publishAndDeliver } = await createAlertFixture();
    const channel = await addChannel(kind);
    const entries = Array.from({ length: 60 }, (_, index) => ({
      title: `Ferry id${index}x ${index % 2 ? '語&'.repeat(200) : ''}`,
      link: `/${index}?a=(1)|2&b=${'x'.repeat(index % 10 ? 300 : index * 70)}`,
    }));
    await publishAndDeliver('Echo', ...entries);
    expect(app.listStories()).toHaveLength(60);
    expect(channel.messages.length).toBeGreaterThan(1);
    const idsPerMessage = channel.messages.flatMap(({ body }) => [...new Set(body.match(/id\d+x/g))]);
    expect(idsPerMessage.sort()).toEqual(entries.map((_, index) => `id${index}x`).sort());
  });
});

test('markup in a headline stays text', async () => {
  const { app, addChannel, publishEntries } = await createAlertFixture();
  const [slack, teams, ntfy, webhook] = [
    await addChannel('slack'),
    await addChannel('teams'),
    await addChannel('ntfy'),
    await addChannel(),
  ];
  await publishEntries('Echo', { title: 'Ferry' });
  // The feed parser would strip the tags, so the title is stored directly.
  app.db.run('update stories set title = ?', `${MARKUP_TITLE}\r\nPriority: 5`);
  await deliverAlerts(app);
  const expectedTitle = `${MARKUP_TITLE} Priority: 5`;
  expect(slack.listPayloads()[0].blocks[1].text).toEqual({
    type: 'plain_text',
    emoji: false,
    text: expectedTitle.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  });
  const [textRun] = teams.listPayloads()[0].attachments[0].content.body[1].inlines;
  expect(textRun.text.replaceAll('\u200b', '')).toBe(expectedTitle);
  expect(ntfy.messages[0].body.split('\n')[0]).toBe(expectedTitle);
  expect(ntfy.messages[0].headers).not.toHaveProperty('priority');
  expect(webhook.listTitles()).toEqual([[expectedTitle]]);
});

test('a webhook is signed, and links to the story on a shared server', async () => {
  const { app } = await startSharedServer();
  const { addChannel, publishAndDeliver, publishers, getStoryId } = await createAlertFixture(app);
  saveSettings(app.db, { 'desk.url': 'https://desk.example.org' });
  const [webhook, ntfy] = [await addChannel(), await addChannel('ntfy', { token: 'tk_abc' })];
  await publishAndDeliver('Echo', { title: 'Ferry sails' });
  const id = getStoryId('Ferry sails');
  const deskUrl = `https://desk.example.org/news?view=all&story=${id}`;
  expect(webhook.listPayloads()).toMatchObject([
    {
      type: 'alert',
      subject: 'Ferries: 1 new story',
      stories: [
        {
          id,
          title: 'Ferry sails',
          url: publishers.Echo.site.url('/0'),
          source: 'Echo',
          deskUrl,
          name: 'Ferries',
        },
      ],
      notices: [],
    },
  ]);
  expect(hasValidSignature(webhook.messages[0], webhook.signingSecret)).toBe(true);
  expect(hasValidSignature(webhook.messages[0], 'whsec_b3RoZXI=')).toBe(false);
  expect(ntfy.messages[0].headers).toMatchObject({ click: deskUrl, authorization: 'Bearer tk_abc' });
});

test.each([
  ['slack', { status: 404, body: 'channel_not_found' }, 'missing', 'HTTP 404, channel_not_found'],
  ['slack', { status: 410, body: 'channel_is_archived' }, 'gone', 'HTTP 410, channel_is_archived'],
  [
    'teams',
    { status: 401, body: '{"error":{"code":"AuthorizationFailed"}}' },
    'login',
    'HTTP 401, AuthorizationFailed',
  ],
  ['ntfy', { status: 429, body: '{"code":42901,"http":429}' }, 'rateLimit', 'HTTP 429, 42901'],
  ['webhook', createRedirect('/elsewhere', 307), 'redirect', 'HTTP 307'],
  ['webhook', { status: 404, body: `Cannot POST /${SECRET_PATH}` }, 'missing', 'HTTP 404'],
] as const)('the last failure of a %s channel describes %j', async (kind, response, context, detail) => {
  const { app, addChannel, getChannel } = await createAlertFixture(createTestApp(), []);
  const channel = await addChannel(kind);
  channel.failure = response;
  const problem = { code: 'channelRejected', params: { host: '127.0.0.1', context, detail } };
  expect(await (await app.api.channels[':id'].test.$post(toIdParam(channel.id))).json()).toEqual({ problem });
  expect(await getChannel(channel.id)).toMatchObject({
    lastProblem: problem,
    lastFailureAt: app.clock.now(),
  });
  expect(channel.server.requests).toHaveLength(1);
});

test('the private-address guard applies when a channel is added, and again at connect time', async () => {
  const lookup = (_host, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
  const { api, db } = createTestApp({ allowPrivate: [], lookup });
  const receiver = await startReceiver('webhook');
  const addChannel = async (name: string, url: string) =>
    (await api.channels.$post({ json: { kind: 'webhook', name, url } })).json();
  const sendTest = async ({ id }) => (await api.channels[':id'].test.$post(toIdParam(id))).json();
  const refusal = { problem: { code: 'privateAddress' } };
  expect(await addChannel('Literal', receiver.url)).toMatchObject(refusal);

  const named = await addChannel('Named', receiver.url.replace('127.0.0.1', 'hooks.example'));
  saveSettings(db, { 'network.allowPrivate': ['127.0.0.0/8'] });
  const literal = await addChannel('Literal', receiver.url);
  saveSettings(db, { 'network.allowPrivate': [] });
  expect([await sendTest(named), await sendTest(literal)]).toMatchObject([refusal, refusal]);
  expect(receiver.server.requests).toEqual([]);
});

test('secrets are only in the secret store, and are deleted with the channel', async () => {
  const dataDir = createTempDirectory();
  const { app, addUser, admin } = await startSharedServer(
    createTestApp({ dataDir, log: createFileLog(dataDir) }),
  );
  const { addChannel, publishAndDeliver } = await createAlertFixture(app);
  const channel = await addChannel();
  channel.failure = { status: 500, body: `{"code":"${SECRET_PATH}"}` };
  await publishAndDeliver('Echo', { title: 'Ferry sails' });
  await admin.request('POST', '/backups');
  const journalist = await addUser('Jo', 'journalist');
  const journalistView = (await journalist.request('GET', '/channels')).body;
  expect(journalistView.channels[1]).toMatchObject({ name: 'webhook 1', target: '', lastProblem: null });

  const containsSecret = (text: string) => text.includes(SECRET_PATH) || text.includes(channel.signingSecret);
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const filesWithSecret = files.filter(({ parentPath, name }) =>
    containsSecret(readFileSync(join(parentPath, name), 'latin1')),
  );
  expect(filesWithSecret.map(({ parentPath }) => parentPath)).toEqual([join(dataDir, 'secrets')]);
  expect(containsSecret(JSON.stringify((await admin.request('GET', '/channels')).body))).toBe(false);
  await admin.request('DELETE', `/channels/${channel.id}`);
  expect(listSecretNames(dataDir, 'channel.')).toEqual([]);
});

test('a journalist routes only their own alerts, and those end with their access', async () => {
  const { app, addUser, admin } = await startSharedServer();
  const { addChannel, publishAndDeliver, watchlistId } = await createAlertFixture(app);
  const channel = await addChannel('webhook', { delivery: 'off' });
  const { request, id: userId } = await addUser('Jo', 'journalist');
  const subscribe = async (trigger: string, subjectId?: number, channelId = channel.id) =>
    (
      await request('PATCH', '/subscriptions', {
        changes: [{ trigger, subjectId, channelId, delivery: 'immediate' }],
      })
    ).problem;
  const ownDesktop = (await request('GET', '/channels')).body.channels[0];
  const adminDesktop = (await admin.request('GET', '/channels')).body.channels[0];
  expect([
    (await request('PATCH', `/channels/${channel.id}`, { name: 'Mine' })).problem,
    await subscribe('source'),
    await subscribe('watchlist', watchlistId),
    await subscribe('source', 0, adminDesktop.id),
    await subscribe('source', 0, ownDesktop.id),
    await subscribe(
      'watchlist',
      (await request('POST', '/watchlists', { name: 'Lido', query: 'lido' })).body.id,
    ),
  ]).toEqual(['notAllowed', 'notAllowed', 'notFound', 'notFound', undefined, undefined]);
  await publishAndDeliver('Echo', { title: 'Lido reopens' });
  await admin.request('POST', `/people/${userId}/revoke`);
  await publishAndDeliver('Echo', { title: 'Lido closes' });
  expect(channel.listTitles()).toEqual([['Lido reopens']]);
});

test.each([
  [{ kind: 'slack' }, 'channelNeedsUrl'],
  [{ kind: 'email', url: 'https://a.example/' }, 'channelNeedsRecipient'],
  [{ kind: 'email', to: 'a@post.example\r\nBcc: b@post.example' }, 'badContact'],
  [{ kind: 'ntfy', url: 'https://ntfy.example/' }, 'ntfyTopicNeeded'],
  [{ kind: 'ntfy', url: 'https://ntfy.example/a', token: 'a\nb' }, 'badChannelToken'],
  [{ kind: 'webhook', url: 'ftp://a.example/' }, 'notWebAddress'],
  [{ kind: 'email', to: 'a@post.example', name: ' ' }, 'channelNameNeeded'],
  [{ kind: 'email', to: 'a@post.example', quietFrom: '22:00' }, 'badQuietHours'],
  [{ kind: 'email', to: 'a@post.example', digestTime: '24:00' }, 'badTimeOfDay'],
])('the channel %j is refused with %s, and nothing is stored', async (fields, code) => {
  const { api, dataDir } = createTestApp();
  expect(await (await api.channels.$post({ json: { name: 'Desk', ...fields } })).json()).toMatchObject({
    problem: { code },
  });
  expect((await (await api.channels.$get()).json()).channels).toMatchObject([{ kind: 'desktop' }]);
  expect(listSecretNames(dataDir, 'channel.')).toEqual([]);
});
