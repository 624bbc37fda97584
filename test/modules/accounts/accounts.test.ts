import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getThrottleKey } from '../../../src-main/entrypoints/server/client-info.ts';
import { SIGN_IN_THROTTLE } from '../../../src-main/modules/accounts/model.ts';
import { DAY, MINUTE } from '../../../src-main/shared/units.ts';
import { saveAttempt } from '../../../src-main/modules/accounts/queries/sessions.ts';
import { getCredentials, startSharedServer, PASSWORD } from '../../support/shared-server.ts';

const NEW_USER = { name: ' New  Editor ', email: 'New Editor <Editor@Post.example>', role: 'editor' };

test('an invitation is single-use, and no password or token is stored in the database', async () => {
  const { admin, requestAnonymously: stranger, createClient: callWith, app } = await startSharedServer();
  const { invitation } = (await admin.request('POST', '/people', NEW_USER)).body;
  expect((await admin.request('POST', '/people', NEW_USER)).problem).toBe('emailTaken');
  expect((await stranger('POST', '/session', { ...getCredentials('Editor'), password: '' })).problem).toBe(
    'signInFailed',
  );
  expect((await stranger('POST', '/session/invitee', { invitation })).body).toMatchObject({
    name: 'New Editor',
    email: 'editor@post.example',
  });

  const acceptInvitation = (password: string) =>
    stranger('POST', '/session/invitation', { invitation, password });
  expect((await acceptInvitation('too short')).problem).toBe('passwordLength');
  const responses = await Promise.all([acceptInvitation(PASSWORD), acceptInvitation(PASSWORD)]);
  expect(responses.flatMap(({ problem }) => problem ?? [])).toEqual(['invitationSpent']);
  const { token } = responses.find(({ status }) => status === 200)!.body;
  expect((await callWith(token)('GET', '/session')).body).toMatchObject({
    isShared: true,
    user: { role: 'editor' },
  });

  const stored = readdirSync(app.dataDir)
    .filter((file) => file.includes('.db'))
    .map((file) => readFileSync(join(app.dataDir, file), 'latin1'))
    .join();
  expect(stored).toContain('editor@post.example');
  expect([PASSWORD, token, invitation].filter((secret) => stored.includes(secret))).toEqual([]);
});

test('invitations and idle sessions expire, and a new invitation invalidates the previous one', async () => {
  const { admin, requestAnonymously: stranger, app, addUser: hire } = await startSharedServer();
  const idle = await hire('Idle', 'journalist');
  const first = (await admin.request('POST', '/people', NEW_USER)).body;
  const second = (await admin.request('POST', `/people/${idle.id + 1}/invitation`)).body;
  expect((await stranger('POST', '/session/invitee', first)).problem).toBe('invitationSpent');
  expect((await stranger('POST', '/session/invitee', second)).status).toBe(200);
  app.clock.advance(20 * DAY);
  expect((await stranger('POST', '/session/invitee', second)).problem).toBe('invitationSpent');
  expect((await admin.request('GET', '/people')).body.at(-1).state).toBe('expired');
  app.clock.advance(20 * DAY);
  expect((await admin.request('GET', '/status')).status).toBe(200);
  expect((await idle.request('GET', '/status')).status).toBe(401);
});

test('concurrent failed sign-ins are throttled without blocking the user at other IP addresses', async () => {
  const { requestAnonymously: stranger, app } = await startSharedServer();
  const signInFrom = (ipAddress: string, password: string) =>
    stranger('POST', '/session', { ...getCredentials('Admin'), password }, { 'x-forwarded-for': ipAddress });
  const attemptResponses = await Promise.all(
    Array.from({ length: 8 }, (_, n) => signInFrom('192.0.2.1', `guess ${n}`)),
  );
  expect(attemptResponses.filter(({ problem }) => problem === 'signInFailed')).toHaveLength(
    SIGN_IN_THROTTLE.perPair,
  );
  app.clock.advance(5 * MINUTE);
  expect((await signInFrom('192.0.2.1', PASSWORD)).body.problem).toEqual({
    code: 'tooManyAttempts',
    params: { minutes: 10 },
  });
  expect((await signInFrom('192.0.2.2', PASSWORD)).status).toBe(200);
  expect((await signInFrom('192.0.2.1', PASSWORD)).status).toBe(429);
  app.clock.advance(10 * MINUTE);
  expect((await signInFrom('192.0.2.1', PASSWORD)).status).toBe(200);
});

test.each([
  [
    'one account from many addresses',
    (n: number) => ({ email: 'admin@post.example', origin: `192.0.2.${n}` }),
  ],
  ['many accounts from one address', (n: number) => ({ email: `${n}@post.example`, origin: '127.0.0.1' })],
])('failed sign-ins for %s are throttled', async (_, attempt) => {
  const { requestAnonymously: stranger, app } = await startSharedServer();
  for (let n = 0; n < 50; n++) saveAttempt(app.db, { ...attempt(n), at: app.clock.now() });
  expect((await stranger('POST', '/session', getCredentials('Admin'))).problem).toBe('tooManyAttempts');
});

test.each([
  ['::ffff:192.0.2.1', undefined, '192.0.2.1'],
  ['192.0.2.1', '198.51.100.7', '192.0.2.1'],
  ['127.0.0.1', '10.0.0.1, 198.51.100.7', '198.51.100.7'],
  ['127.0.0.1', 'nonsense', '127.0.0.1'],
  ['::1', '2001:db8:1:2:aaaa::1', '2001:db8:1:2'],
])('a request from %s, forwarded for %s, counts against %s', (peer, forwardedFor, origin) =>
  expect(getThrottleKey(peer, forwardedFor)).toBe(origin),
);

test('a role change or revocation applies from the next request, and the last administrator cannot be removed', async () => {
  const { admin, addUser: hire, requestAnonymously: stranger } = await startSharedServer();
  const secondUser = await hire('Deputy', 'journalist');
  expect((await admin.request('POST', `/people/${admin.id}/revoke`)).problem).toBe('lastAdministrator');
  expect((await admin.request('PATCH', `/people/${admin.id}`, { role: 'editor' })).problem).toBe(
    'lastAdministrator',
  );
  await secondUser.request('PATCH', '/account', { language: 'fr', role: 'administrator' });
  expect((await secondUser.request('GET', '/people')).status).toBe(403);

  await admin.request('PATCH', `/people/${secondUser.id}`, { role: 'administrator' });
  const link = (await secondUser.request('POST', `/people/${admin.id}/invitation`)).body;
  await secondUser.request('POST', `/people/${admin.id}/revoke`);
  expect((await admin.request('GET', '/status')).problem).toBe('signInNeeded');
  expect((await stranger('POST', '/session', getCredentials('Admin'))).problem).toBe('signInFailed');
  expect((await stranger('POST', '/session/invitee', link)).problem).toBe('invitationSpent');
});

test('changing a password needs the old one, and ends every other session', async () => {
  const { admin, requestAnonymously: stranger, createClient: callWith } = await startSharedServer();
  const callWithSecondSession = callWith(
    (await stranger('POST', '/session', getCredentials('ADMIN'))).body.token,
  );
  const password = 'très long mot de passe';
  expect((await admin.request('POST', '/account/password', { current: 'wrong', password })).problem).toBe(
    'wrongPassword',
  );
  await admin.request('POST', '/account/password', { current: PASSWORD, password });
  expect((await callWithSecondSession('GET', '/status')).status).toBe(401);
  expect((await admin.request('GET', '/status')).status).toBe(200);
  const decomposed = { ...getCredentials('Admin'), password: password.normalize('NFD') };
  expect((await stranger('POST', '/session', decomposed)).status).toBe(200);
  await admin.request('DELETE', '/session');
  expect((await admin.request('GET', '/status')).status).toBe(401);
});

test('the body size of an anonymous request is limited, with or without Content-Length', async () => {
  const { requestAnonymously: stranger, origin } = await startSharedServer();
  const large = { email: 'x'.repeat(200_000), password: '' };
  expect((await stranger('POST', '/session', large)).problem).toBe('requestTooLarge');
  const postStreamed = (json: object) =>
    fetch(`${origin}/api/session`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: new Blob([JSON.stringify(json)]).stream(),
      duplex: 'half',
    } as RequestInit);
  expect((await postStreamed(getCredentials('Admin'))).status).toBe(200);
  expect((await postStreamed(large)).status).toBe(413);
});

test('a session token in a URL is removed by a redirect', async () => {
  const { origin, admin } = await startSharedServer();
  const response = await fetch(`${origin}/news?%74oken=${admin.token}`, { redirect: 'manual' });
  expect(response.headers.get('location')).toBe('/');
});
