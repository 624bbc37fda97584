import { z } from 'zod';
import { getDocumentStory, getRulesWithSample, updateDocumentRules } from './service.ts';
import { IGNORED_KINDS, MAX_IGNORED_PREFIXES } from './model/rules.ts';
import {
  requireRole,
  validateIdParam,
  createRouter,
  shortText,
  validate,
} from '../../platform/api/middleware.ts';

const rulesSchema = z.object({
  watchedKinds: z.array(z.enum(IGNORED_KINDS)).max(IGNORED_KINDS.length),
  ignoredPrefixes: z.array(shortText.trim().min(1)).max(MAX_IGNORED_PREFIXES),
});

export const documentsRoutes = createRouter()
  .get('/documents/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json({ document: getDocumentStory(c.env.context, c.env.user, c.req.valid('param').id) }),
  )
  .get('/sources/:id/document-rules', requireRole.journalist, validateIdParam, (c) =>
    c.json(getRulesWithSample(c.env.context, c.req.valid('param').id)),
  )
  .put(
    '/sources/:id/document-rules',
    requireRole.journalist,
    validateIdParam,
    validate('json', rulesSchema),
    (c) => {
      updateDocumentRules(c.env.context, c.req.valid('param').id, c.req.valid('json'));
      return c.json({});
    },
  );
