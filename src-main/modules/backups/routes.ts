import { z } from 'zod';
import {
  createBackup,
  describeBackups,
  findBackup,
  restoreFromBackup,
  acceptCurrentDatabase,
  getDatabaseHealth,
} from './service.ts';
import { requireRole, createRouter, shortText, validate } from '../../platform/api/middleware.ts';

export const backupRoutes = createRouter()
  .get('/store', requireRole.journalist, (c) => c.json(getDatabaseHealth(c.env.context)))
  .get('/backups', requireRole.administrator, (c) => c.json(describeBackups(c.env.context)))
  .post('/backups', requireRole.administrator, async (c) =>
    c.json({ name: (await createBackup(c.env.context, 'manual')).name }),
  )
  .post(
    '/backups/restore',
    requireRole.administrator,
    validate('json', z.object({ name: shortText })),
    async (c) => {
      await restoreFromBackup(c.env.context, findBackup(c.env.context, c.req.valid('json').name).file);
      return c.json({});
    },
  )
  .post('/backups/start-afresh', requireRole.administrator, (c) => {
    acceptCurrentDatabase(c.env.context);
    return c.json({});
  });
