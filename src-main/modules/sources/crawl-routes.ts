import { refreshDueSources } from './service.ts';
import { requireRole, createRouter } from '../../platform/api/middleware.ts';

export const crawlRoutes = createRouter()
  .get('/status', requireRole.journalist, (c) => c.json(c.env.context.crawler.getStatus()))
  .post('/refresh', requireRole.journalist, (c) => c.json(refreshDueSources(c.env.context)));
