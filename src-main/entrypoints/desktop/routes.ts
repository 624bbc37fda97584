import { Hono } from 'hono';
import { createErrorResponse, setSecurityHeaders, serveRendererFiles } from '../../platform/api/app.ts';
import { credentialsSchema } from '../../modules/accounts/session-routes.ts';
import { urlText, validate } from '../../platform/api/middleware.ts';
import type { Desktop } from './desktop.ts';

/**
 * Routes that the desktop app handles itself, in both local and remote mode. The session token never reaches the
 * renderer.
 */
const createLocalRoutes = (desktop: Desktop) =>
  new Hono()
    .get('/session', async (c) => c.json(await desktop.getAccess()))
    .post('/session', validate('json', credentialsSchema), async (c) => {
      await desktop.signIn(c.req.valid('json'));
      return c.json({ token: null });
    })
    .delete('/session', async (c) => {
      await desktop.signOut();
      return c.json({});
    })
    .post('/desktop/join', validate('json', credentialsSchema.extend({ address: urlText })), async (c) => {
      const { address: serverUrl, ...userCredentials } = c.req.valid('json');
      await desktop.join(serverUrl, userCredentials);
      return c.json({});
    })
    .post('/desktop/leave', async (c) => {
      await desktop.leave();
      return c.json({});
    })
    .post('/desktop/folder', async (c) => c.json({ folder: await desktop.chooseDirectory() }));

export type DesktopApi = ReturnType<typeof createLocalRoutes>;

/** Renderer files always come from the local installation: a remote server supplies data, never code. */
export function createDesktopHandler(desktop: Desktop, rendererDirectory: string): Hono {
  return new Hono()
    .use('/api/*', setSecurityHeaders)
    .route('/api', createLocalRoutes(desktop))
    .all('/api/*', (c) => desktop.handleRequest(c.req.raw))
    .route('/', serveRendererFiles(rendererDirectory))
    .onError(createErrorResponse);
}
