import { z } from 'zod';
import {
  createRouter,
  requireRole,
  shortText,
  validate,
  validateIdParam,
} from '../../../platform/api/middleware.ts';
import * as service from './service.ts';

const MAX_LIST_LENGTH = 2000;

const validateName = validate('json', z.object({ name: shortText }));
const removalsSchema = z.object({
  removals: z.array(z.object({ id: z.int(), into: z.int().nullable() })).max(MAX_LIST_LENGTH),
});
const mappingSchema = z.object({ label: shortText.min(1), categoryId: z.int().nullish() });

export const categoryRoutes = createRouter()
  .get('/categories', requireRole.journalist, (c) =>
    c.json({ categories: service.getCategories(c.env.context) }),
  )
  .get('/categories/overview', requireRole.editor, (c) => c.json(service.getCategoryOverview(c.env.context)))
  .get('/categories/labels', requireRole.editor, (c) => c.json(service.listLabelMappings(c.env.context)))
  .post('/categories', requireRole.editor, validateName, (c) =>
    c.json(service.addCategory(c.env.context, c.env.user, c.req.valid('json').name)),
  )
  .post('/categories/labels', requireRole.editor, validate('json', mappingSchema), (c) =>
    c.json(service.mapLabel(c.env.context, c.env.user, c.req.valid('json'))),
  )
  .post(
    '/categories/order',
    requireRole.editor,
    validate('json', z.object({ ids: z.array(z.int()).max(MAX_LIST_LENGTH) })),
    (c) => c.json(service.reorderCategories(c.env.context, c.env.user, c.req.valid('json').ids)),
  )
  .post('/categories/remove', requireRole.editor, validate('json', removalsSchema), (c) =>
    c.json(service.removeCategories(c.env.context, c.env.user, c.req.valid('json').removals)),
  )
  .post('/categories/fill', requireRole.editor, (c) =>
    c.json(service.fillMissingCategories(c.env.context, c.env.user)),
  )
  .patch('/categories/:id', requireRole.editor, validateIdParam, validateName, (c) =>
    c.json(
      service.renameCategory(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json').name),
    ),
  );
