import { z } from 'zod';
import {
  createRouter,
  integerParam,
  requireRole,
  shortText,
  validate,
  validateIdParam,
} from '../../../platform/api/middleware.ts';
import { RULE_ACTIONS } from '../model/standing-rule.ts';
import { listRuleSummaries, previewRule, removeRule, saveRule } from './service.ts';

const ruleSchema = z.object({
  sourceId: z.int().nullable().default(null),
  venue: shortText.nullable().default(null),
  categoryId: z.int().nullable().default(null),
  words: shortText.nullable().default(null),
  searchesDescription: z.boolean().default(false),
  action: z.enum(RULE_ACTIONS),
  targetId: z.int().nullable().default(null),
});
const optionalIdParam = integerParam.nullable().default(null);
const flagParam = z.stringbool().default(false);
const previewSchema = ruleSchema.extend({
  sourceId: optionalIdParam,
  categoryId: optionalIdParam,
  targetId: optionalIdParam,
  searchesDescription: flagParam,
  replaces: integerParam.optional(),
});

export const standingRuleRoutes = createRouter()
  .get('/event-rules', requireRole.editor, (c) => c.json(listRuleSummaries(c.env.context)))
  .get('/event-rules/preview', requireRole.editor, validate('query', previewSchema), (c) => {
    const { replaces, ...form } = c.req.valid('query');
    return c.json(previewRule(c.env.context, c.env.user, form, replaces));
  })
  .post('/event-rules', requireRole.editor, validate('json', ruleSchema), async (c) =>
    c.json(await saveRule(c.env.context, c.env.user, c.req.valid('json'))),
  )
  .put('/event-rules/:id', requireRole.editor, validateIdParam, validate('json', ruleSchema), async (c) =>
    c.json(await saveRule(c.env.context, c.env.user, c.req.valid('json'), c.req.valid('param').id)),
  )
  .delete(
    '/event-rules/:id',
    requireRole.editor,
    validateIdParam,
    validate('query', z.object({ revoke: flagParam })),
    (c) =>
      c.json(removeRule(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('query').revoke)),
  );
