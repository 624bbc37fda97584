import { z } from 'zod';
import { createRouter, requireRole, shortText, validate } from '../../platform/api/middleware.ts';
import { SMTP_SECURITY_MODES } from './model.ts';
import { configureMailServer, findMailServer, removeMailServer, sendTestMail } from './service.ts';

const serverSchema = z.object({
  host: shortText,
  port: z.int().optional(),
  security: z.enum(SMTP_SECURITY_MODES).optional(),
  username: shortText.optional(),
  password: shortText.optional(),
  sender: shortText,
});

export const mailRoutes = createRouter()
  .get('/mail-server', requireRole.administrator, (c) =>
    c.json({ server: findMailServer(c.env.context.db) ?? null }),
  )
  .put('/mail-server', requireRole.administrator, validate('json', serverSchema), (c) => {
    configureMailServer(c.env.context, c.req.valid('json'));
    return c.json({});
  })
  .delete('/mail-server', requireRole.administrator, (c) => {
    removeMailServer(c.env.context);
    return c.json({});
  })
  .post(
    '/mail-server/test',
    requireRole.administrator,
    validate('json', z.object({ to: shortText })),
    async (c) => {
      await sendTestMail(c.env.context, c.req.valid('json').to);
      return c.json({});
    },
  );
