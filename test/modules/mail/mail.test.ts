import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { listSecretNames } from '../../../src-main/platform/secrets.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { createTestApp, ROOT, type TestApp } from '../../support/app.ts';
import { COMMAND, createCliRunner, createCommandEnv } from '../../support/cli.ts';
import { startMailpit } from '../../support/mailpit.ts';
import { PASSWORD, startSharedServer } from '../../support/shared-server.ts';
import { createAlertFixture, deliverAlerts } from '../notifications/support.ts';

const CERTIFICATE = join(ROOT, 'test/crawler/http/samples/loopback-certificate.pem');
const TLS_ARGS = [
  `--smtp-tls-cert=${CERTIFICATE}`,
  `--smtp-tls-key=${CERTIFICATE.replace(/certificate(?=\.pem$)/, 'key')}`,
];

/** Saves `settings` and sends a test. Returns the code of the first problem. */
async function testServer({ api }: TestApp, settings, to = 'ada@post.example') {
  const { problem } = await (await api['mail-server'].$put({ json: settings })).json();
  return (problem ?? (await (await api['mail-server'].test.$post({ json: { to } })).json()).problem)?.code;
}

test('an alert waits for a mail server, credits its source, and its headline adds no header or markup', async () => {
  const { app, subscribe, publishEntries, publishers, getChannel } = await createAlertFixture();
  const mailpit = await startMailpit();
  const { id } = await (
    await app.api.channels.$post({ json: { kind: 'email', name: 'Ada', to: 'ada@post.example' } })
  ).json();
  await subscribe(id);
  await publishEntries('Echo', { title: 'Ferry' });
  app.db.run(
    'update stories set title = ?',
    'Fähre <img src=x> & ferry\r\nBcc: eve@post.example\r\n.\r\nQUIT',
  );
  await deliverAlerts(app);
  expect(await getChannel(id)).toMatchObject({ pendingCount: 1, lastProblem: { code: 'smtpNotSetUp' } });
  await app.api['mail-server'].$put({ json: mailpit.settings });
  await deliverAlerts(app, HOUR);

  const [mail, ...others] = await mailpit.listMessages();
  expect(others).toEqual([]);
  expect(mail).toMatchObject({
    From: { Address: 'desk@post.example' },
    To: [{ Address: 'ada@post.example' }],
    Bcc: [],
    Subject: 'Ferries: 1 new story – Fähre <img src=x> & ferry Bcc: eve@post.example . QUIT',
    headers: { 'Auto-Submitted': ['auto-generated'] },
  });
  for (const part of [mail.Text, mail.HTML])
    for (const text of ['Echo', publishers.Echo.site.url('/0')]) expect(part).toContain(text);
  expect(mail.HTML).toContain('&lt;img src=x&gt;');
});

test('failures of the login, the recipient, the encryption and the connection are told apart', async () => {
  const app = createTestApp();
  const { settings, listMessages } = await startMailpit({
    login: 'desk:correct',
    args: ['--smtp-auth-allow-insecure', '--smtp-allowed-recipients=@post\\.example$'],
  });
  const login = { ...settings, username: 'desk' };
  const closedServer = await app.startPublisher('127.0.0.1');
  await closedServer.stop();
  expect([
    await testServer(app, { ...settings, host: 'smtp.example:587' }),
    await testServer(app, { ...settings, port: 70_000 }),
    await testServer(app, { ...settings, port: Number(new URL(closedServer.origin).port) }),
    await testServer(app, login),
    await testServer(app, { ...login, password: 'wrong' }),
    await testServer(app, { ...login, password: 'correct' }, 'ada@other.example'),
    await testServer(app, { ...login, security: undefined }),
    await testServer(app, { ...login, security: 'tls' }),
    await testServer(app, { ...login, host: 'other.localhost' }),
    await testServer(app, login),
  ]).toEqual([
    'smtpBadHost',
    'smtpBadPort',
    'connectionRefused',
    'smtpPasswordNeeded',
    'smtpLoginFailed',
    'smtpRejected',
    'smtpInsecure',
    'smtpInsecure',
    'smtpPasswordNeeded',
    undefined,
  ]);
  expect(await listMessages()).toHaveLength(1);
  expect(JSON.stringify(await (await app.api['mail-server'].$get()).json())).not.toContain('correct');
  await app.api['mail-server'].$delete();
  expect(listSecretNames(app.dataDir, 'smtp.')).toEqual([]);
});

test('a mail server whose name resolves to a private address is not contacted', async () => {
  const lookup = (_host, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
  const app = createTestApp({ allowPrivate: [], lookup });
  const { settings, listMessages } = await startMailpit();
  const named = { ...settings, host: 'smtp.example' };
  expect([await testServer(app, settings), await testServer(app, named)]).toEqual([
    'privateAddress',
    'privateAddress',
  ]);
  expect(await listMessages()).toEqual([]);
  saveSettings(app.db, { 'network.allowPrivate': ['127.0.0.0/8'] });
  expect(await testServer(app, named)).toBeUndefined();
});

test.each(['starttls', 'tls'])(
  'the commands log in over %s, and only with a trusted certificate',
  async (security) => {
    const { port, listMessages } = await startMailpit({
      login: 'desk:correct',
      args: [...TLS_ARGS, `--smtp-require-${security}`],
    });
    const { dataDir, runCommand } = createCliRunner();
    const options = [
      '--port',
      String(port),
      '--security',
      security,
      '--user',
      'desk',
      '--from',
      'desk@post.example',
    ];
    spawnSync(process.execPath, [COMMAND, 'smtp', 'set', '127.0.0.1', ...options], {
      env: createCommandEnv(dataDir),
      input: 'correct\n',
    });
    expect(await runCommand('smtp', 'test', 'ada@post.example')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No encrypted connection'),
    });
    await createCliRunner(dataDir, { NODE_EXTRA_CA_CERTS: CERTIFICATE }).runCommand(
      'smtp',
      'test',
      'ada@post.example',
    );
    expect(await listMessages()).toMatchObject([{ Subject: 'Test from Copytaster', Username: 'desk' }]);
  },
);

test('a shared server mails its invitations, and still returns the link if that fails', async () => {
  const { app, admin, origin, requestAnonymously } = await startSharedServer();
  const mailpit = await startMailpit();
  const invite = async (name: string, headers = {}) =>
    (await admin.request('POST', '/people', { name, email: `${name}@post.example`, role: 'editor' }, headers))
      .body;
  expect(await invite('ada')).toEqual({ invitation: expect.any(String), mail: null });
  await admin.request('PUT', '/mail-server', mailpit.settings);
  expect(await invite('bo')).toMatchObject({
    invitation: expect.any(String),
    mail: { problem: { code: 'deskUrlNeeded' } },
  });
  expect((await invite('cy', { origin })).mail).toEqual({ to: 'cy@post.example', problem: null });
  saveSettings(app.db, { 'desk.url': 'https://desk.example.org' });
  await invite('di', { origin });

  const mails = await mailpit.listMessages();
  const links = mails.map(({ Text }) => new URL(/^http\S+/m.exec(Text)[0]));
  expect(mails.map(({ To }) => To[0].Address)).toEqual(['cy@post.example', 'di@post.example']);
  expect(links.map((link) => link.origin)).toEqual([origin, 'https://desk.example.org']);
  const acceptance = await requestAnonymously('POST', '/session/invitation', {
    invitation: links[1].hash.slice(1),
    password: PASSWORD,
  });
  expect(acceptance.status).toBe(200);
});
