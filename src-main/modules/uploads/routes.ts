import { z } from 'zod';
import {
  createRouter,
  validateIdParam,
  longText,
  requireRole,
  shortText,
  urlText,
  validate,
} from '../../platform/api/middleware.ts';
import {
  configureUpload,
  forgetUploadTarget,
  inspectHostKey,
  listUploadStatuses,
  removeUpload,
  requestUpload,
  testUploadConnection,
} from './service.ts';

const endpointSchema = z.object({ host: shortText, port: z.int().optional() });
const settingsSchema = endpointSchema.extend({
  username: shortText,
  directory: shortText,
  hostKeyType: shortText,
  fingerprint: shortText,
  credential: z
    .union([
      z.object({ password: shortText }),
      z.object({ privateKey: longText, passphrase: shortText.optional() }),
    ])
    .optional(),
  publicUrl: urlText.optional(),
});

export const uploadRoutes = createRouter()
  .get('/upload', requireRole.journalist, (c) => c.json({ targets: listUploadStatuses(c.env.context.db) }))
  .put('/upload', requireRole.administrator, validate('json', settingsSchema), async (c) => {
    await configureUpload(c.env.context, c.req.valid('json'));
    return c.json({});
  })
  .delete('/upload', requireRole.administrator, (c) => {
    removeUpload(c.env.context);
    return c.json({});
  })
  .delete('/upload/targets/:id', requireRole.administrator, validateIdParam, (c) => {
    forgetUploadTarget(c.env.context, c.req.valid('param').id);
    return c.json({});
  })
  .post('/upload/host-key', requireRole.administrator, validate('json', endpointSchema), async (c) =>
    c.json(await inspectHostKey(c.env.context, c.req.valid('json'))),
  )
  .post('/upload/test', requireRole.administrator, async (c) => {
    await testUploadConnection(c.env.context);
    return c.json({});
  })
  .post('/upload/retry', requireRole.editor, (c) => {
    requestUpload(c.env.context);
    return c.json({});
  });
