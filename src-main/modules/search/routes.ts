import { z } from 'zod';
import { countHitBatch, MAX_SEARCH_HIT_COUNT } from './count-step.ts';
import { countNewHits, searchStories } from './service.ts';
import { requireRole, createRouter, validate, integerParam } from '../../platform/api/middleware.ts';
import { prepareQueries } from './vocabulary-service.ts';
import { searchSchema } from './request-schema.ts';

const pageQuerySchema = searchSchema.extend({
  before: integerParam.optional(),
  asOf: integerParam.optional(),
  limit: integerParam.pipe(z.number().min(1).max(500)).default(60),
});

const countQuerySchema = searchSchema.extend({
  before: integerParam.optional(),
  counted: integerParam.pipe(z.number().lt(MAX_SEARCH_HIT_COUNT)).default(0),
});

export const searchRoutes = createRouter()
  .get('/search', requireRole.journalist, validate('query', pageQuerySchema), async (c) => {
    const query = c.req.valid('query');
    await prepareQueries(c.env.context, query.q);
    return c.json(searchStories(c.env.context, c.env.user.id, query, query));
  })
  .get(
    '/search/arrivals',
    requireRole.journalist,
    validate('query', searchSchema.extend({ asOf: integerParam })),
    async (c) => {
      const query = c.req.valid('query');
      await prepareQueries(c.env.context, query.q);
      return c.json({ count: countNewHits(c.env.context, query, query.asOf) });
    },
  )
  .get('/search/counts', requireRole.journalist, validate('query', countQuerySchema), async (c) => {
    const query = c.req.valid('query');
    await prepareQueries(c.env.context, query.q);
    return c.json(countHitBatch(c.env.context, query, query));
  });
