import { z } from 'zod';
import { changeSettings, describeSettings } from './service.ts';
import { VERSION } from '../../crawler/model/identity.ts';
import { requireRole, createRouter, validate, integerParam } from '../../platform/api/middleware.ts';
import { waitForChanges, getLatestChangeVersion } from './long-poll.ts';
import { getCapabilitiesByKind } from '../../crawler/source-kind.ts';

const settingsSchema = z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string())]));

export const systemRoutes = createRouter()
  .get(
    '/changes',
    requireRole.journalist,
    validate('query', z.object({ since: integerParam.optional() })),
    async (c) => c.json(await waitForChanges(c.env.context, c.req.valid('query').since)),
  )
  .get('/settings', requireRole.journalist, (c) =>
    c.json({
      // The initial version for the renderer's long poll, which saves one request at startup.
      changes: getLatestChangeVersion(c.env.context.db),
      ...describeSettings(c.env.context),
      user: c.env.user,
      version: VERSION,
      sourceKinds: getCapabilitiesByKind(),
    }),
  )
  .patch('/settings', requireRole.administrator, validate('json', settingsSchema), (c) => {
    changeSettings(c.env.context, c.req.valid('json'));
    return c.json(describeSettings(c.env.context));
  });
