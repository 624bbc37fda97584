import { z } from 'zod';
import {
  applyStoryVerdict,
  deleteVerdictNote,
  markReadUndoably,
  getStoryPage,
  getStoryCounts,
  countNewRows,
  setRead,
} from './service.ts';
import { getStory, getStoryRows } from './views.ts';
import { VERDICTS, VIEWS } from './model/story.ts';
import {
  requireRole,
  validateIdParam,
  idList,
  longText,
  createRouter,
  validate,
  integerParam,
} from '../../platform/api/middleware.ts';

const filterSchema = z.object({
  view: z.enum(VIEWS),
  sourceId: integerParam.optional(),
  folderId: integerParam.optional(),
});
const snapshotFilterSchema = filterSchema.extend({ asOf: integerParam });
export const pageQuerySchema = filterSchema.extend({
  before: integerParam.optional(),
  asOf: integerParam.optional(),
  limit: integerParam.pipe(z.number().min(1).max(500)).default(100),
});

const verdictSchema = z.object({
  ids: idList,
  state: z.enum([...VERDICTS, 'inbox']),
  note: longText.optional(),
  until: z.int().optional(),
});

const validateReadFlags = validate('json', z.object({ ids: idList, read: z.boolean() }));

export const newsRoutes = createRouter()
  .get('/stories', requireRole.journalist, validate('query', pageQuerySchema), (c) => {
    const query = c.req.valid('query');
    return c.json(getStoryPage(c.env.context, c.env.user, query, query));
  })
  .get('/stories/counts', requireRole.journalist, (c) => c.json(getStoryCounts(c.env.context.db)))
  .get('/stories/arrivals', requireRole.journalist, validate('query', snapshotFilterSchema), (c) => {
    const query = c.req.valid('query');
    return c.json({ count: countNewRows(c.env.context.db, query, query.asOf) });
  })
  .post('/stories/rows', requireRole.journalist, validate('json', z.object({ ids: idList })), (c) =>
    c.json({ stories: getStoryRows(c.env.context, c.env.user.id, c.req.valid('json').ids) }),
  )
  .post('/stories/verdicts', requireRole.journalist, validate('json', verdictSchema), (c) =>
    c.json({ undo: applyStoryVerdict(c.env.context, c.env.user, c.req.valid('json')) }),
  )
  .delete('/stories/:id/verdict-note', requireRole.journalist, validateIdParam, (c) =>
    c.json({ undo: deleteVerdictNote(c.env.context, c.env.user, c.req.valid('param').id) }),
  )
  // Unlike `/stories/read`, which the renderer sends for every story shown, this records an undo action.
  .post('/stories/read-marks', requireRole.journalist, validateReadFlags, (c) => {
    const { ids, read } = c.req.valid('json');
    return c.json({ undo: markReadUndoably(c.env.context, c.env.user, ids, read) });
  })
  .post('/stories/read', requireRole.journalist, validateReadFlags, (c) => {
    const { ids, read } = c.req.valid('json');
    setRead(c.env.context.db, c.env.user.id, ids, read);
    return c.json({});
  })
  .get('/stories/:id{[0-9]+}', requireRole.journalist, validateIdParam, (c) =>
    c.json(getStory(c.env.context, c.env.user.id, c.req.valid('param').id)),
  );
