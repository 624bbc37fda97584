import { listGroupRows, splitFromGroup } from './service.ts';
import { requireRole, validateIdParam, createRouter } from '../../platform/api/middleware.ts';

/** `:id` is the id of any story in the group. */
export const groupsRoutes = createRouter()
  .get('/groups/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json({ stories: listGroupRows(c.env.context, c.env.user.id, c.req.valid('param').id) }),
  )
  .post('/groups/:id/split', requireRole.journalist, validateIdParam, (c) =>
    c.json({ undo: splitFromGroup(c.env.context, c.env.user, c.req.valid('param').id) }),
  );
