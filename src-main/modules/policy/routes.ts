import { z } from 'zod';
import { exportDisclosure } from './disclosure.ts';
import { changePolicy, describePolicy } from './service.ts';
import { LANGUAGES } from '../../shared/language.ts';
import { requireRole, createRouter, shortText, validate } from '../../platform/api/middleware.ts';

/** Routes for the crawl policy and its disclosure page. */
export const policyRoutes = createRouter()
  .get('/policy', requireRole.journalist, (c) => c.json(describePolicy(c.env.context)))
  .patch('/policy', requireRole.administrator, validate('json', z.record(shortText, shortText)), (c) => {
    changePolicy(c.env.context, c.req.valid('json'));
    return c.json({});
  })
  .post('/disclosure', requireRole.editor, validate('json', z.object({ language: z.enum(LANGUAGES) })), (c) =>
    c.html(exportDisclosure(c.env.context, c.req.valid('json').language)),
  );
