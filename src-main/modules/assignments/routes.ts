import { z } from 'zod';
import { assignStories, getAssignedStoryPage, getAssignmentSummary, findAssignment } from './service.ts';
import {
  requireRole,
  validateIdParam,
  idList,
  createRouter,
  validate,
  integerParam,
} from '../../platform/api/middleware.ts';

const assignmentSchema = z.object({ ids: idList, userId: z.int().nullable() });
const pageQuerySchema = z.object({ userId: integerParam, before: integerParam.optional() });

export const assignmentRoutes = createRouter()
  .get('/assignments', requireRole.journalist, validate('query', pageQuerySchema), (c) => {
    const { userId, before } = c.req.valid('query');
    return c.json(getAssignedStoryPage(c.env.context, c.env.user, userId, before));
  })
  .get('/assignments/total', requireRole.journalist, validate('query', pageQuerySchema), (c) =>
    c.json(getAssignmentSummary(c.env.context.db, c.req.valid('query').userId)),
  )
  .get('/assignments/:id{[0-9]+}', requireRole.journalist, validateIdParam, (c) =>
    c.json({ assignment: findAssignment(c.env.context.db, c.req.valid('param').id) ?? null }),
  )
  .post('/assignments', requireRole.journalist, validate('json', assignmentSchema), (c) => {
    const { ids, userId } = c.req.valid('json');
    return c.json({ undo: assignStories(c.env.context, c.env.user, ids, userId) });
  });
