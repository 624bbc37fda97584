import { Hono } from 'hono';
import type { AppContext } from '../../app-context.ts';
import { createRequestHandler } from '../../app-routes.ts';
import { hasAdministrator } from '../../modules/accounts/queries/accounts.ts';
import { findSessionUser } from '../../modules/accounts/sign-in.ts';
import { WRITER_REQUIRED_STATUS } from '../../platform/api/app.ts';
import { WriterRequiredError } from '../../platform/database/read-only.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { getUser } from '../../platform/database/users.ts';
import { createTranslator } from '../../platform/i18n/index.ts';
import { OWNER_ID } from '../../shared/user.ts';
import { extractClientInfo } from '../server/client-info.ts';
import { guardLaunchToken, type LaunchEnv } from '../server/launch-guard.ts';
import { createPollThrottle } from '../server/poll-throttle.ts';
import type { Caller, CoreInfo } from './core.ts';
import type { MessageHandler } from './dispatch.ts';
import { toResponseMessage, withRequest } from './messages.ts';

export function getCoreInfo({ db }: AppContext): CoreInfo {
  return { language: getSettings(db)['desk.language'], isShared: hasAdministrator(db) };
}

/**
 * Authenticates each request and passes it to the routes. Over HTTP, the app serves the user who started it or, as soon
 * as an administrator exists, all signed-in users.
 */
export function createMessageHandler(context: AppContext, rendererDirectory: string): MessageHandler {
  const { db } = context;
  const routes = createRequestHandler(rendererDirectory);
  const handleAsOwner = async (request: Request): Promise<Response> =>
    routes.fetch(request, { context, user: getUser(db, OWNER_ID) });
  const getRefusalMessage = (): string =>
    createTranslator(getSettings(db)['desk.language'])('problems.launchTokenNeeded');
  const singleUserRoutes = new Hono<LaunchEnv>()
    .use(guardLaunchToken)
    .all('*', (c) => handleAsOwner(c.req.raw))
    .onError((error) => Promise.reject(error));
  const throttlePoll = createPollThrottle();
  let isShared = false;

  const handleRequest = (request: Request, caller: Caller): Response | Promise<Response> => {
    if (caller.type === 'desktop') return handleAsOwner(request);
    isShared ||= hasAdministrator(db);
    if (!isShared) return singleUserRoutes.fetch(request, { token: caller.launchToken, getRefusalMessage });
    const { pathname, searchParams } = new URL(request.url);
    // The renderer would use a `token` parameter as its session token, so a link could sign a user in as someone else.
    if (searchParams.has('token')) return new Response(null, { status: 302, headers: { location: '/' } });
    // The session token is a header set by the renderer, never a cookie, which prevents CSRF.
    const client = extractClientInfo(request.headers, caller.peerIp);
    const user = findSessionUser(context, client.token);
    const respond = (): Response | Promise<Response> => routes.fetch(request, { context, user, client });
    return user && pathname === '/api/changes' && searchParams.has('since')
      ? throttlePoll(respond)
      : respond();
  };

  return async (message, caller) => {
    try {
      const response = await withRequest(message, (request) => handleRequest(request, caller));
      return response.status === WRITER_REQUIRED_STATUS ? null : await toResponseMessage(response);
    } catch (error) {
      if (error instanceof WriterRequiredError) return null;
      throw error;
    }
  };
}
