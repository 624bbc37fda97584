import { z } from 'zod';
import { undoAction } from './service.ts';
import type { Role } from '../../shared/user.ts';
import { requireRole, createRouter, validate } from '../../platform/api/middleware.ts';

const createUndoRoute = (role: Role) =>
  createRouter().post('/undo', requireRole[role], validate('json', z.object({ undo: z.int() })), async (c) =>
    c.json(await undoAction(c.env.context, c.env.user, c.req.valid('json').undo)),
  );

/** Version 0.3 clients post the same body to one path per feature. */
export const undoRoutes = createRouter()
  .route('/', createUndoRoute('journalist'))
  .route('/stories', createUndoRoute('journalist'))
  .route('/assignments', createUndoRoute('journalist'))
  .route('/events', createUndoRoute('editor'));
