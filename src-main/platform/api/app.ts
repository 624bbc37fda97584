import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ProblemError, toProblem, type ProblemCode } from '../../shared/problem.ts';
import { MEGABYTE } from '../../shared/units.ts';
import { WriterRequiredError } from '../database/read-only.ts';
import type { AnonymousEnv, AnonymousRoutes, Router } from './middleware.ts';

const MAX_REQUEST_MEGABYTES = { signedIn: 16, anonymous: 0.1 };
/**
 * JSON parsing and validation block their thread, and their cost scales with the value count, not the byte count.
 */
const MAX_REQUEST_VALUES = 600_000;

/** The renderer loads no remote resources except publishers' images (P6). */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: http: https:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const STATUS_BY_PROBLEM_CODE: Partial<Record<ProblemCode, ContentfulStatusCode>> = {
  signInNeeded: 401,
  signInFailed: 401,
  notAllowed: 403,
  notFound: 404,
  noSuchSource: 404,
  eventUnknown: 404,
  townUnknown: 404,
  venueUnknown: 404,
  eventConflict: 409,
  undoConflict: 409,
  undoExpired: 409,
  requestTooLarge: 413,
  requestTooComplex: 413,
  tooManyAttempts: 429,
  unexpected: 500,
  newsroomUnreachable: 502,
};

/** Misdirected Request: the reader's response to a request that only the writer can handle. */
export const WRITER_REQUIRED_STATUS = 421;

const limitBodySize = (megabytes: number): MiddlewareHandler =>
  bodyLimit({
    maxSize: megabytes * MEGABYTE,
    onError: () => {
      throw new ProblemError('requestTooLarge', { megabytes });
    },
  });

const limitJsonValueCount: MiddlewareHandler = async (c, next) => {
  const text = c.req.method === 'GET' ? '' : await c.req.text();
  const delimiterPattern = /[,[{]/g;
  for (let count = 0; delimiterPattern.test(text); count++) {
    if (count === MAX_REQUEST_VALUES) throw new ProblemError('requestTooComplex');
  }
  return next();
};

export const setSecurityHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  // `c.header` would copy the whole response each time.
  const { headers } = c.res;
  headers.set('content-security-policy', CONTENT_SECURITY_POLICY);
  headers.set('x-content-type-options', 'nosniff');
  headers.set('referrer-policy', 'no-referrer');
  headers.set('x-dns-prefetch-control', 'off');
  const isHashed = c.req.path.startsWith('/assets/') && c.res.ok;
  headers.set('cache-control', isHashed ? 'private, max-age=31536000, immutable' : 'no-store');
};

/** High-frequency requests that record no editorial decision, so they do not wait for a disk sync. */
const NON_DURABLE_PATHS = new Set(['/api/stories/rows', '/api/stories/read', '/api/watchlists/alerts']);

/** Syncs a successful write to disk before the response is sent. */
const awaitDurableWrite: MiddlewareHandler<AnonymousEnv> = async (c, next) => {
  if (c.req.method !== 'GET') await c.env.context.db.resumeWrites();
  await next();
  if (c.req.method !== 'GET' && c.res.ok && !NON_DURABLE_PATHS.has(c.req.path))
    await c.env.context.db.syncToDisk();
};

/** The body of an error response is always `{ problem }`. */
export function createErrorResponse(error: unknown): Response {
  const problem = toProblem(
    error instanceof HTTPException ? new ProblemError('badRequest', { detail: error.message }) : error,
  );
  return Response.json({ problem }, { status: STATUS_BY_PROBLEM_CODE[problem.code] ?? 400 });
}

/** Serves the built renderer, which contains no user data. Paths that match no file fall back to `index.html`. */
export function serveRendererFiles(root: string): Hono {
  const serveIndexHtml = serveStatic({ root, path: 'index.html' });
  return new Hono()
    .use(setSecurityHeaders)
    .get('*', serveStatic({ root }))
    .get('*', (c, next) =>
      /^\/(?:api|assets|public)\//.test(c.req.path) ? next() : serveIndexHtml(c, next),
    );
}

/** Combines the routes and the renderer files with the middleware that all requests pass. */
export function createHttpApp(
  api: Router,
  anonymousRoutes: AnonymousRoutes[],
  rendererDirectory: string,
): Hono<AnonymousEnv> {
  const app = new Hono<AnonymousEnv>().use('/api/*', setSecurityHeaders, awaitDurableWrite);
  for (const { path, router } of anonymousRoutes)
    app.use(`${path}/*`, limitBodySize(MAX_REQUEST_MEGABYTES.anonymous)).route(path, router);
  return (
    app
      // All routes below require a user, regardless of their own role check.
      .use('/api/*', (c, next) => {
        if (!c.env.user) throw new ProblemError('signInNeeded');
        return next();
      })
      .on(
        ['POST', 'PUT', 'PATCH', 'DELETE'],
        '/api/*',
        limitBodySize(MAX_REQUEST_MEGABYTES.signedIn),
        limitJsonValueCount,
      )
      .route('/api', api)
      .route('/', serveRendererFiles(rendererDirectory))
      .notFound(() => createErrorResponse(new ProblemError('notFound')))
      .onError((error, c) => {
        if (error instanceof WriterRequiredError) return c.body(null, WRITER_REQUIRED_STATUS);
        const { log, signal } = c.env.context;
        const response = createErrorResponse(error);
        if (response.status === 500 && !signal.aborted)
          log.error({ err: error, path: c.req.path }, 'request failed');
        return response;
      })
  );
}
