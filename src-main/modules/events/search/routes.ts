import { searchEvents } from './service.ts';
import { requireRole, createRouter, validate } from '../../../platform/api/middleware.ts';
import { searchSchema } from '../../search/request-schema.ts';

export const eventSearchRoutes = createRouter().get(
  '/search/events',
  requireRole.journalist,
  validate('query', searchSchema),
  (c) => c.json(searchEvents(c.env.context, c.req.valid('query'))),
);
