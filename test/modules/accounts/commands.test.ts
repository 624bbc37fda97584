import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { serveApp } from '../../../scripts/in-process-core.ts';
import { COMMAND, createCommandEnv, createCliRunner } from '../../support/cli.ts';
import { createTestApp, RENDERER_DIR } from '../../support/app.ts';
import { getCredentials, startSharedServer, PASSWORD } from '../../support/shared-server.ts';

const runAccountCommand = (dataDir: string, input: string, ...args: string[]) =>
  spawnSync(process.execPath, [COMMAND, 'account', ...args], {
    input,
    env: createCommandEnv(dataDir),
    encoding: 'utf8',
  });

test('creating the first administrator switches a running server to multi-user mode', async () => {
  const app = createTestApp();
  const { runCommand: run } = createCliRunner(app.dataDir);
  const server = await serveApp(app, { host: '127.0.0.1', port: 0, rendererDirectory: RENDERER_DIR });
  onTestFinished(() => server.close());
  const headers = { authorization: `Bearer ${new URL(server.url).searchParams.get('token')}` };
  const getStatus = async () => (await fetch(new URL('/api/status', server.url), { headers })).status;
  expect(await run('serve', '--host', '0.0.0.0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('0.0.0.0'),
  });
  expect((await run('account', 'invite', 'a@post.example', '--name', 'A')).stderr).toContain('account setup');

  const runSetup = (password: string) =>
    runAccountCommand(app.dataDir, password, 'setup', 'admin@post.example', '--name', 'Admin');
  expect(runSetup('')).toMatchObject({ status: 1, stderr: expect.stringContaining('12 to 256') });
  expect(await getStatus()).toBe(200);
  expect(runSetup(`${PASSWORD}\r\n`).status).toBe(0);
  expect(await getStatus()).toBe(401);
  expect(runSetup(PASSWORD).stderr).toContain('already has an administrator');
});

test('the CLI invites users, resets passwords, changes roles and revokes access', async () => {
  const { app, admin, requestAnonymously: stranger, origin } = await startSharedServer();
  const { runCommand: run, runJson: json } = createCliRunner(app.dataDir);
  const [{ link }] = await json(
    'account',
    'invite',
    'editor@post.example',
    '--name',
    'Editor',
    '--url',
    origin,
  );
  expect(link).toMatch(`${origin}/invitation#`);
  expect(
    (await stranger('POST', '/session/invitee', { invitation: new URL(link).hash.slice(1) })).body.role,
  ).toBe('journalist');

  const password = 'a new and long password';
  expect(runAccountCommand(app.dataDir, `${password}\n`, 'password', 'Admin@post.example').status).toBe(0);
  expect((await admin.request('GET', '/status')).status).toBe(401);
  expect((await stranger('POST', '/session', { ...getCredentials('Admin'), password })).status).toBe(200);

  await run('account', 'change', 'editor@post.example', '--role', 'editor');
  await run('account', 'revoke', 'editor@post.example');
  expect((await run('account', 'revoke', 'nobody@post.example')).status).toBe(1);
  expect((await run('account', 'change', 'editor@post.example', '--role', 'king')).status).toBe(2);
  expect(await json('account', 'list')).toMatchObject([
    { name: 'Admin', state: 'active' },
    { name: 'Editor', role: 'editor', state: 'revoked' },
  ]);
});
