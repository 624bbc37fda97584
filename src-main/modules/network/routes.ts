import { z } from 'zod';
import { isImageAllowed } from './image-hosts.ts';
import { getProxyProblem } from './service.ts';
import { urlText, requireRole, createRouter, shortText, validate } from '../../platform/api/middleware.ts';

const proxySchema = z.object({ proxy: shortText });
// SOCKS5 stores each length in one byte (RFC 1929).
const credentialSchema = z
  .string()
  .refine((text) => Buffer.byteLength(text) <= 255, 'must be at most 255 bytes');

export const networkRoutes = createRouter()
  .get('/proxy/problem', requireRole.journalist, async (c) =>
    c.json({ problem: await getProxyProblem(c.env.context) }),
  )
  .get('/proxy/credentials', requireRole.administrator, async (c) =>
    c.json(await c.env.context.proxyCredentials.getStatus()),
  )
  .put(
    '/proxy/credentials',
    requireRole.administrator,
    validate('json', proxySchema.extend({ username: credentialSchema.min(1), password: credentialSchema })),
    async (c) => {
      await c.env.context.proxyCredentials.save(c.req.valid('json'));
      return c.json({});
    },
  )
  .delete('/proxy/credentials', requireRole.administrator, validate('query', proxySchema), async (c) => {
    await c.env.context.proxyCredentials.remove(c.req.valid('query').proxy);
    return c.json({});
  })
  .get('/pictures/check', requireRole.journalist, validate('query', z.object({ url: urlText })), async (c) =>
    c.json({ isAllowed: await isImageAllowed(c.env.context, c.req.valid('query').url) }),
  );
