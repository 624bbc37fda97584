import { z } from 'zod';
import { readStory } from './service.ts';
import { getFetchRecord } from './fetch-record.ts';
import { startThumbnailFetch } from './thumbnails.ts';
import { requireRole, validateIdParam, createRouter, validate } from '../../platform/api/middleware.ts';

const visibleIdsSchema = z.object({ ids: z.array(z.int()).max(200) });

export const articleRoutes = createRouter()
  .post('/pages/thumbnails', requireRole.journalist, validate('json', visibleIdsSchema), (c) => {
    startThumbnailFetch(c.env.context, c.req.valid('json').ids);
    return c.json({});
  })
  .post('/pages/:id/read', requireRole.journalist, validateIdParam, async (c) =>
    c.json(await readStory(c.env.context, c.env.user, c.req.valid('param').id)),
  )
  .get('/pages/:id/record', requireRole.journalist, validateIdParam, (c) =>
    c.json(getFetchRecord(c.env.context, c.env.user, c.req.valid('param').id)),
  );
