import { z } from 'zod';
import {
  createRouter,
  requireRole,
  shortText,
  urlText,
  validate,
  validateIdParam,
} from '../../platform/api/middleware.ts';
import { findMailServer } from '../mail/service.ts';
import {
  changeChannel,
  createChannel,
  listChannelStatuses,
  removeChannel,
  sendTestMessage,
} from './channel-service.ts';
import { claimDesktopAlerts } from './desktop-alerts.ts';
import { CHANNEL_KINDS, DELIVERY_CHOICES, MAX_CHANNELS, TRIGGERS } from './model/channel.ts';
import { changeSubscriptions, listUserSubscriptions } from './subscription-service.ts';

const changesSchema = z
  .object({
    name: shortText,
    to: shortText,
    url: urlText,
    token: shortText,
    quietFrom: shortText.nullable(),
    quietUntil: shortText.nullable(),
    digestTime: shortText.nullable(),
    briefingTime: shortText,
    briefingWeekdaysOnly: z.boolean(),
  })
  .partial();
const channelSchema = changesSchema.extend({ kind: z.enum(CHANNEL_KINDS) });
const subscriptionChangeSchema = z.object({
  trigger: z.enum(TRIGGERS),
  subjectId: z.int().optional(),
  channelId: z.int(),
  delivery: z.enum(DELIVERY_CHOICES),
});
const subscriptionsSchema = z.object({ changes: z.array(subscriptionChangeSchema).max(MAX_CHANNELS + 1) });

export const notificationRoutes = createRouter()
  .get('/channels', requireRole.journalist, ({ env: { context, user }, json }) =>
    json({
      channels: listChannelStatuses(context, user),
      subscriptions: listUserSubscriptions(context, user),
      hasMailServer: !!findMailServer(context.db),
    }),
  )
  .post('/channels', requireRole.editor, validate('json', channelSchema), (c) => {
    const { kind, ...fields } = c.req.valid('json');
    return c.json(createChannel(c.env.context, c.env.user, kind, fields));
  })
  .patch('/channels/:id', requireRole.journalist, validateIdParam, validate('json', changesSchema), (c) =>
    c.json(changeChannel(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/channels/:id', requireRole.editor, validateIdParam, (c) => {
    removeChannel(c.env.context, c.env.user, c.req.valid('param').id);
    return c.json({});
  })
  .post('/channels/:id/test', requireRole.editor, validateIdParam, async (c) => {
    await sendTestMessage(c.env.context, c.env.user, c.req.valid('param').id);
    return c.json({});
  })
  .patch('/subscriptions', requireRole.journalist, validate('json', subscriptionsSchema), (c) => {
    changeSubscriptions(c.env.context, c.env.user, c.req.valid('json').changes);
    return c.json({});
  })
  // Returns the desktop alerts of every trigger. The path predates the triggers other than watchlists.
  .post('/watchlists/alerts', requireRole.journalist, (c) =>
    c.json({ alerts: claimDesktopAlerts(c.env.context, c.env.user.id) }),
  );
