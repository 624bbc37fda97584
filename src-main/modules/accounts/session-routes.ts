import { Hono } from 'hono';
import { z } from 'zod';
import { acceptInvitation, signIn, signOut, getInvitedUser } from './sign-in.ts';
import type { Access } from './model.ts';
import { VERSION } from '../../crawler/model/identity.ts';
import { shortText, validate, getClientInfo, type AnonymousEnv } from '../../platform/api/middleware.ts';

export const credentialsSchema = z.object({ email: shortText, password: shortText });
const invitationSchema = z.object({ invitation: shortText });

/** The routes under `/api/session`, the only API routes that need no authentication. */
export const sessionRoutes = new Hono<AnonymousEnv>()
  .get('/', (c) => c.json<Access>({ isShared: Boolean(c.env.client), user: c.env.user, version: VERSION }))
  .post('/', validate('json', credentialsSchema), async (c) =>
    c.json({ token: await signIn(c.env.context, c.req.valid('json'), getClientInfo(c.env)) }),
  )
  .delete('/', (c) => {
    signOut(c.env.context, getClientInfo(c.env));
    return c.json({});
  })
  .post('/invitee', validate('json', invitationSchema), (c) =>
    c.json(getInvitedUser(c.env.context, c.req.valid('json').invitation)),
  )
  .post('/invitation', validate('json', invitationSchema.extend({ password: shortText })), async (c) => {
    const { invitation, password } = c.req.valid('json');
    return c.json({ token: await acceptInvitation(c.env.context, invitation, password) });
  });

export type SessionApi = typeof sessionRoutes;
