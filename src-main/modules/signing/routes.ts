import { Hono } from 'hono';
import { z } from 'zod';
import { createRouter, requireRole, validate, type AnonymousEnv } from '../../platform/api/middleware.ts';
import { DIRECTORY_NAME } from './model.ts';
import { exportDirectory, findServedDirectory, getSigningStatus, rotateKey } from './service.ts';

export const signingRoutes = createRouter()
  .get('/signing', requireRole.journalist, async (c) => c.json(await getSigningStatus(c.env.context)))
  .post('/signing/directory', requireRole.administrator, async (c) =>
    c.json(await exportDirectory(c.env.context)),
  )
  .post(
    '/signing/rotate',
    requireRole.administrator,
    validate('json', z.object({ isImmediate: z.boolean() })),
    (c) => {
      rotateKey(c.env.context, c.req.valid('json').isImmediate);
      return c.json({});
    },
  );

/** Mounted at `/.well-known`. Only a shared server, whose requests have `client`, serves the key directory. */
export const wellKnownRoutes = new Hono<AnonymousEnv>().get(`/${DIRECTORY_NAME}`, async (c) => {
  const directory = c.env.client && (await findServedDirectory(c.env.context));
  return directory ? c.body(directory.body, 200, directory.headers) : c.notFound();
});
