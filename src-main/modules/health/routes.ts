import { z } from 'zod';
import { getSourceActivity, listSourceWarnings } from './service.ts';
import { setWarningsDismissed } from './undo.ts';
import { CHART_DAYS, SOURCES_PER_BLOCK } from './model.ts';
import { requireRole, idList, createRouter, validate, integerParam } from '../../platform/api/middleware.ts';

const activityQuerySchema = z
  .object({
    from: integerParam,
    to: integerParam,
    days: integerParam.pipe(z.number().min(1).max(CHART_DAYS)),
  })
  .refine(({ from, to }) => to - from < SOURCES_PER_BLOCK, `at most ${SOURCES_PER_BLOCK} sources`);

const dismissalSchema = z.object({
  kind: z.enum(['quiet', 'turnover']),
  sourceIds: idList,
  dismissed: z.boolean(),
});

export const healthRoutes = createRouter()
  .get('/concerns', requireRole.journalist, (c) => c.json({ concerns: listSourceWarnings(c.env.context) }))
  .post('/concerns/dismiss', requireRole.journalist, validate('json', dismissalSchema), (c) => {
    const { kind, sourceIds, dismissed } = c.req.valid('json');
    return c.json({ undo: setWarningsDismissed(c.env.context, c.env.user, kind, sourceIds, dismissed) });
  })
  .get('/activity', requireRole.journalist, validate('query', activityQuerySchema), (c) => {
    const query = c.req.valid('query');
    return c.json(getSourceActivity(c.env.context, query, query.days));
  });
