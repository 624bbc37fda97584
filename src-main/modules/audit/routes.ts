import { z } from 'zod';
import { runAudit } from './service.ts';
import { parseSiteName } from '../publishers/service.ts';
import { LANGUAGES } from '../../shared/language.ts';
import {
  requireRole,
  createRouter,
  shortText,
  validate,
  integerParam,
} from '../../platform/api/middleware.ts';
import { createPublisherReport } from './report.ts';

const languageSchema = z.enum(LANGUAGES);
const periodSchema = z.object({ days: integerParam.optional() });

export const auditRoutes = createRouter()
  .get('/audit', requireRole.journalist, validate('query', periodSchema), async (c) =>
    c.json(await runAudit(c.env.context, c.req.valid('query'))),
  )
  .get(
    '/audit/report',
    requireRole.journalist,
    validate('query', periodSchema.extend({ site: shortText, language: languageSchema.optional() })),
    async (c) => {
      const query = c.req.valid('query');
      return c.html(await createPublisherReport(c.env.context, parseSiteName(query.site), query));
    },
  );
