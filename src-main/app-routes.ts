import type { Hono } from 'hono';
import type { ExtractSchema } from 'hono/types';
import { loadContributions, type Registered } from './modules.ts';
import { createHttpApp } from './platform/api/app.ts';
import { createRouter, type AnonymousEnv, type Router } from './platform/api/middleware.ts';

/** The type from which `hono/client` derives the typed client. */
export type Api = Router<ExtractSchema<Registered<'routes'>>>;

const [routers, anonymousRoutes] = await Promise.all([
  loadContributions('routes'),
  loadContributions('anonymousRoutes'),
]);

/** Everything under `/api` that requires a user. */
export const api: Router = createRouter();
for (const router of routers) api.route('/', router);

/** Creates the request handler that all entry points share. */
export function createRequestHandler(rendererDirectory: string): Hono<AnonymousEnv> {
  return createHttpApp(api, anonymousRoutes, rendererDirectory);
}
