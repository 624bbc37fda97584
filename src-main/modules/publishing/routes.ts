import { z } from 'zod';
import {
  describePublication,
  syncPublication,
  publishToDirectory,
  stopPublishing,
  setTownLanguage,
} from './service.ts';
import { getTownFile } from './public-files.ts';
import { LANGUAGES } from '../../shared/language.ts';
import { ENTRY_STYLES, LENGTH_UNITS, SECTION_KINDS } from './print/model.ts';
import { listPickedEventIds, setPicks } from './print/picks.ts';
import { EXPORT_FORMATS } from './model.ts';
import {
  idList,
  urlText,
  requireRole,
  validateIdParam,
  createRouter,
  validate,
  integerParam,
} from '../../platform/api/middleware.ts';
import { listTownExports, previewTownExport, createTownExport } from './export-service.ts';

const EXPORT_CONTENT_TYPES = {
  cms: 'text/html; charset=utf-8',
  print: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};

const exportSchema = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  sections: z.enum(SECTION_KINDS).exactOptional(),
  style: z.enum(ENTRY_STYLES).exactOptional(),
  budget: z.union([z.int().min(0), integerParam]).exactOptional(),
  unit: z.enum(LENGTH_UNITS).exactOptional(),
});

export const publishingRoutes = createRouter()
  .get('/publication', requireRole.journalist, (c) => c.json(describePublication(c.env.context.db)))
  // The output directory is on the server's file system, so only an administrator may set it.
  .put(
    '/publication',
    requireRole.administrator,
    validate('json', z.object({ folder: urlText, address: urlText })),
    async (c) => {
      const { context } = c.env;
      const body = c.req.valid('json');
      await publishToDirectory(context, body.folder, body.address);
      return c.json(describePublication(context.db));
    },
  )
  .delete('/publication', requireRole.administrator, (c) => {
    stopPublishing(c.env.context.db);
    return c.json({});
  })
  .post('/publication/retry', requireRole.editor, async (c) => {
    await syncPublication(c.env.context);
    return c.json(describePublication(c.env.context.db));
  })
  .put(
    '/towns/:id/language',
    requireRole.editor,
    validateIdParam,
    validate('json', z.object({ language: z.enum(LANGUAGES) })),
    (c) => {
      setTownLanguage(c.env.context, c.req.valid('param').id, c.req.valid('json').language);
      return c.json({});
    },
  )
  .get(
    '/towns/:id/files/:name',
    requireRole.journalist,
    validate('param', z.object({ id: integerParam, name: z.string() })),
    async (c) => {
      const { id, name } = c.req.valid('param');
      const file = await getTownFile(c.env.context, id, name);
      return c.body(file.body, 200, { 'content-type': file.type });
    },
  )
  .get('/picks', requireRole.journalist, (c) => c.json({ ids: listPickedEventIds(c.env.context.db) }))
  .put(
    '/picks',
    requireRole.editor,
    validate('json', z.object({ ids: idList, isPicked: z.boolean() })),
    (c) => {
      const { ids, isPicked } = c.req.valid('json');
      return c.json(setPicks(c.env.context, c.env.user, ids, isPicked));
    },
  )
  .get('/towns/:id/exports', requireRole.journalist, validateIdParam, (c) =>
    c.json(listTownExports(c.env.context, c.req.valid('param').id)),
  )
  .get(
    '/towns/:id/exports/preview',
    requireRole.journalist,
    validateIdParam,
    validate('query', exportSchema),
    async (c) =>
      c.json(await previewTownExport(c.env.context, c.req.valid('param').id, c.req.valid('query'))),
  )
  .post(
    '/towns/:id/exports',
    requireRole.editor,
    validateIdParam,
    validate('json', exportSchema.extend({ format: z.enum(EXPORT_FORMATS) })),
    async (c) => {
      const request = c.req.valid('json');
      const bytes = await createTownExport(c.env.context, c.env.user, c.req.valid('param').id, request);
      return c.body(bytes, 200, { 'content-type': EXPORT_CONTENT_TYPES[request.format] });
    },
  );
