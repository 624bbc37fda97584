import { z } from 'zod';
import { getRequeuedStoryPage, getStoryHistory, countRequeuedStories } from './service.ts';
import {
  requireRole,
  validateIdParam,
  createRouter,
  validate,
  integerParam,
} from '../../platform/api/middleware.ts';

export const versionsRoutes = createRouter()
  .get('/stories/:id/versions', requireRole.journalist, validateIdParam, (c) =>
    c.json(getStoryHistory(c.env.context, c.env.user, c.req.valid('param').id)),
  )
  .get(
    '/comebacks',
    requireRole.journalist,
    validate('query', z.object({ before: integerParam.optional() })),
    (c) => c.json(getRequeuedStoryPage(c.env.context, c.env.user, c.req.valid('query').before)),
  )
  .get('/comebacks/count', requireRole.journalist, (c) =>
    c.json({ count: countRequeuedStories(c.env.context) }),
  );
