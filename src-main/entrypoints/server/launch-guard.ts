import { hash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';

const LOOPBACK_HOST = /^(?:localhost|127(?:\.\d+){3}|\[::1\]):\d+$/;

export interface LaunchEnv {
  Bindings: { token: string; getRefusalMessage: () => string };
}

const computeDigest = (text: string): Buffer => hash('sha256', text, 'buffer');
const matchesSecret = (candidate: string | undefined, secret: string): boolean =>
  timingSafeEqual(computeDigest(candidate ?? ''), computeDigest(secret));

/**
 * Restricts a single-user server to the user who started it. The API requires the launch token in a header, which the
 * renderer stores per origin. Browsers send cookies to every port of a host, so the cookie authorizes only the renderer
 * files.
 */
export const guardLaunchToken: MiddlewareHandler<LaunchEnv> = async (c, next) => {
  const { token, getRefusalMessage } = c.env;
  const host = c.req.header('host') ?? '';
  const origin = c.req.header('origin');
  // A DNS rebinding attack still sends the attacker's host name in the `Host` header.
  if (!LOOPBACK_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`))
    return c.text(getRefusalMessage(), 403);

  if (c.req.path.startsWith('/api/')) {
    const isAuthorized = matchesSecret(c.req.header('authorization'), `Bearer ${token}`);
    return isAuthorized ? next() : c.json({ problem: { code: 'launchTokenNeeded' } }, 401);
  }
  const cookieValue = hash('sha256', `files ${token}`);
  const cookieName = `copytaster-${host.split(':').at(-1)}`;
  const isLaunch = matchesSecret(c.req.query('token'), token);
  if (!isLaunch && !matchesSecret(getCookie(c, cookieName), cookieValue))
    return c.text(getRefusalMessage(), 401);
  await next();
  if (isLaunch) setCookie(c, cookieName, cookieValue, { httpOnly: true, sameSite: 'Lax' });
  return undefined;
};
