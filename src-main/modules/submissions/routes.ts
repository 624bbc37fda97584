import { z } from 'zod';
import {
  createRouter,
  longText,
  requireRole,
  validate,
  validateIdParam,
} from '../../platform/api/middleware.ts';
import {
  isFormEnabled,
  listCalendarSubmissions,
  listEventSubmissions,
  parseTownAnnouncement,
  removeCalendarSubmission,
  setFormEnabled,
} from './service.ts';

export const submissionRoutes = createRouter()
  .get('/submissions/form', requireRole.journalist, (c) => c.json({ isOn: isFormEnabled(c.env.context) }))
  .put(
    '/submissions/form',
    requireRole.administrator,
    validate('json', z.object({ isOn: z.boolean() })),
    (c) => {
      setFormEnabled(c.env.context, c.req.valid('json').isOn);
      return c.json({});
    },
  )
  .get('/submissions/calendars', requireRole.editor, (c) => c.json(listCalendarSubmissions(c.env.context)))
  .delete('/submissions/calendars/:id', requireRole.editor, validateIdParam, (c) => {
    removeCalendarSubmission(c.env.context, c.req.valid('param').id);
    return c.json({});
  })
  .get('/submissions/events/:id', requireRole.editor, validateIdParam, (c) =>
    c.json(listEventSubmissions(c.env.context, c.req.valid('param').id)),
  )
  .post(
    '/towns/:id/announcement',
    requireRole.editor,
    validateIdParam,
    validate('json', z.object({ text: longText })),
    async (c) =>
      c.json(await parseTownAnnouncement(c.env.context, c.req.valid('param').id, c.req.valid('json').text)),
  );
