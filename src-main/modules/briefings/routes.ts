import { z } from 'zod';
import { countBriefingSizes, createBriefing } from './service.ts';
import { createCitation } from './citations.ts';
import { BRIEFING_FORMATS, BRIEFING_SCOPES, CITATION_FORMATS } from './model.ts';
import {
  requireRole,
  validateIdParam,
  createRouter,
  shortText,
  validate,
} from '../../platform/api/middleware.ts';

const citationSchema = z.object({ format: z.enum(CITATION_FORMATS), quotation: z.string().optional() });
const tagQuerySchema = z.object({ tag: shortText.optional() });
const briefingSchema = tagQuerySchema.extend({
  title: shortText.trim().min(1).regex(/^.*$/, 'one line'),
  format: z.enum(BRIEFING_FORMATS),
  scope: z.enum(BRIEFING_SCOPES),
  summaries: z.boolean().default(true),
});

export const briefingRoutes = createRouter()
  .post(
    '/stories/:id/citation',
    requireRole.journalist,
    validateIdParam,
    validate('json', citationSchema),
    (c) => {
      const { format, quotation } = c.req.valid('json');
      return c.json(createCitation(c.env.context, c.env.user, c.req.valid('param').id, format, quotation));
    },
  )
  .get('/briefing/sizes', requireRole.journalist, validate('query', tagQuerySchema), (c) =>
    c.json({ sizes: countBriefingSizes(c.env.context, c.req.valid('query').tag) }),
  )
  .post('/briefing', requireRole.journalist, validate('json', briefingSchema), async (c) =>
    c.body(await createBriefing(c.env.context, c.env.user, c.req.valid('json')), 200, {
      'content-type': 'application/octet-stream',
    }),
  );
