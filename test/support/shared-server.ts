import { onTestFinished } from 'vitest';
import { createAdministrator, inviteUser } from '../../src-main/modules/accounts/service.ts';
import { acceptInvitation, findSessionUser, signIn } from '../../src-main/modules/accounts/sign-in.ts';
import { serveApp } from '../../scripts/in-process-core.ts';
import type { Role } from '../../src-main/shared/user.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { createTestApp, RENDERER_DIR } from './app.ts';
import { renderRss, createEntry } from './feeds.ts';

export const PASSWORD = 'four unrelated words here';

export const getCredentials = (name: string) => ({
  email: `${name.toLowerCase()}@post.example`,
  password: PASSWORD,
});

/** Starts a multi-user HTTP server with the administrator "Admin". */
export async function startSharedServer(app = createTestApp()) {
  saveSettings(app.db, { 'desk.setUp': true, 'bot.contact': 'desk@post.example' });
  await createAdministrator(app, { ...getCredentials('Admin'), name: 'Admin' }, async () => PASSWORD);
  const listen = (port: number) =>
    serveApp(app, { host: '127.0.0.1', port, rendererDirectory: RENDERER_DIR });
  let server: Awaited<ReturnType<typeof listen>> | undefined = await listen(0);
  const { origin, port } = new URL(server.url);
  async function stop() {
    await server?.close();
    server = undefined;
  }
  onTestFinished(stop);

  /** Returns a function that calls the API over HTTP with `token`. `problem` is the code of an error response. */
  const createClient =
    (token?: string) =>
    async (method: string, path: string, json?: object, headers: Record<string, string> = {}) => {
      const response = await fetch(`${origin}/api${path}`, {
        method,
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
          ...headers,
        },
        body: json && JSON.stringify(json),
      });
      const body = await response.json().catch(() => null);
      return { status: response.status, body, problem: body?.problem?.code };
    };
  const createSignedInUser = (token: string) => ({
    ...findSessionUser(app, token)!,
    token,
    request: createClient(token),
  });

  return {
    app,
    origin,
    stop,
    restart: async () => void (server = await listen(Number(port))),
    createClient,
    requestAnonymously: createClient(),
    admin: createSignedInUser(await signIn(app, getCredentials('Admin'), { token: '', origin: 'test' })),
    /** Invites a user, accepts the invitation, and returns the signed-in user. */
    addUser: async (name: string, role: Role) =>
      createSignedInUser(
        await acceptInvitation(app, inviteUser(app, { ...getCredentials(name), name, role }), PASSWORD),
      ),
    /** Imports `titles` into the inbox, and returns the story ids in the given order, newest first. */
    importStories: async (...titles: string[]) => {
      const feed = renderRss(
        titles.map((title, index) =>
          createEntry(title, { date: app.clock.now() - (index + 1) * 60_000, image: undefined }),
        ),
      );
      app.addSource((await app.startPublisher('courier.localhost', { '/feed': feed })).url('/feed'), {
        pages: 'none',
      });
      await app.crawl();
      return titles.map((title) => app.listStories().find((each) => each.title === title)!.id);
    },
  };
}
