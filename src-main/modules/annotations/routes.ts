import { z } from 'zod';
import { addNote, getAnnotations, changeTags, editNote, removeNote, listTags } from './service.ts';
import { MAX_NOTE_LENGTH } from './model.ts';
import {
  requireRole,
  validateIdParam,
  idList,
  createRouter,
  validate,
} from '../../platform/api/middleware.ts';

const noteSchema = z.object({ text: z.string().trim().min(1).max(MAX_NOTE_LENGTH) });
const tagChangesSchema = z.array(z.object({ name: z.string(), ids: idList, on: z.boolean() }));

export const annotationRoutes = createRouter()
  .get('/stories/:id/annotations', requireRole.journalist, validateIdParam, (c) =>
    c.json(getAnnotations(c.env.context, c.env.user, c.req.valid('param').id)),
  )
  .post('/stories/:id/notes', requireRole.journalist, validateIdParam, validate('json', noteSchema), (c) =>
    c.json(addNote(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json').text)),
  )
  .put('/notes/:id', requireRole.journalist, validateIdParam, validate('json', noteSchema), (c) =>
    c.json({ undo: editNote(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json').text) }),
  )
  .delete('/notes/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json({ undo: removeNote(c.env.context, c.env.user, c.req.valid('param').id) }),
  )
  .get('/tags', requireRole.journalist, (c) => c.json({ tags: listTags(c.env.context.db) }))
  .post(
    '/tags',
    requireRole.journalist,
    validate('json', z.object({ changes: tagChangesSchema })),
    async (c) => c.json({ undo: await changeTags(c.env.context, c.env.user, c.req.valid('json').changes) }),
  );
