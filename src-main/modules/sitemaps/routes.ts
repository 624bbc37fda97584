import { requireRole, validateIdParam, createRouter } from '../../platform/api/middleware.ts';
import { getStoredSections } from './service.ts';

export const sitemapRoutes = createRouter().get(
  '/sitemaps/:id/sections',
  requireRole.journalist,
  validateIdParam,
  (c) => c.json({ sections: getStoredSections(c.env.context.db, c.req.valid('param').id) }),
);
