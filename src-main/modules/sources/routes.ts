import { z } from 'zod';
import { listSourceNames, listSourceRows, findSourceStatus } from './status.ts';
import { exportSources } from './import-export.ts';
import { checkSource, listFolders, renameFolder } from './service.ts';
import { kindSchema, pagesSettingSchema, sourceOptionsSchema } from './options-schema.ts';
import {
  urlText,
  requireRole,
  validateIdParam,
  createRouter,
  shortText,
  validate,
} from '../../platform/api/middleware.ts';
import {
  acceptLayoutAsUser,
  createSourceAsUser,
  importSourcesAsUser,
  editSourceAsUser,
  changeSourceStateAsUser,
  removeSourceAsUser,
} from './user-actions.ts';

export const sourceRoutes = createRouter()
  .get('/sources', requireRole.journalist, (c) =>
    c.json({ sources: listSourceRows(c.env.context), folders: listFolders(c.env.context.db) }),
  )
  .get('/sources/names', requireRole.journalist, (c) =>
    c.json({ sources: listSourceNames(c.env.context), folders: listFolders(c.env.context.db) }),
  )
  .post(
    '/sources',
    requireRole.journalist,
    validate('json', sourceOptionsSchema.extend({ url: urlText, kind: kindSchema })),
    (c) => c.json(createSourceAsUser(c.env.context, c.env.user, c.req.valid('json'))),
  )
  // The file is sent as raw bytes, because its encoding is detected from them.
  .post(
    '/sources/import',
    requireRole.journalist,
    validate('json', z.object({ base64: z.string(), pages: pagesSettingSchema.optional() })),
    async (c) => {
      const { base64, pages } = c.req.valid('json');
      const lines = await importSourcesAsUser(
        c.env.context,
        c.env.user,
        Buffer.from(base64, 'base64'),
        pages,
      );
      return c.json({ lines });
    },
  )
  .get('/sources/export', requireRole.journalist, (c) => c.json({ opml: exportSources(c.env.context) }))
  .get('/sources/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json({ source: findSourceStatus(c.env.context, c.req.valid('param').id) }),
  )
  .patch(
    '/sources/:id',
    requireRole.journalist,
    validateIdParam,
    validate('json', sourceOptionsSchema.extend({ url: urlText.optional() })),
    (c) => c.json(editSourceAsUser(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json'))),
  )
  .post(
    '/sources/:id/state',
    requireRole.journalist,
    validateIdParam,
    validate('json', z.object({ action: z.enum(['pause', 'resume', 'restore']) })),
    (c) => {
      const { id } = c.req.valid('param');
      return c.json(changeSourceStateAsUser(c.env.context, c.env.user, id, c.req.valid('json').action));
    },
  )
  .post('/sources/:id/accept-layout', requireRole.journalist, validateIdParam, (c) =>
    c.json(acceptLayoutAsUser(c.env.context, c.env.user, c.req.valid('param').id)),
  )
  .post('/sources/:id/check', requireRole.journalist, validateIdParam, async (c) =>
    c.json({ newItems: await checkSource(c.env.context, c.req.valid('param').id) }),
  )
  .delete('/sources/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json({ undo: removeSourceAsUser(c.env.context, c.env.user, c.req.valid('param').id) }),
  )
  .patch(
    '/folders/:id',
    requireRole.journalist,
    validateIdParam,
    validate('json', z.object({ name: shortText.trim().min(1) })),
    (c) => {
      renameFolder(c.env.context.db, c.req.valid('param').id, c.req.valid('json').name);
      return c.json({});
    },
  );
