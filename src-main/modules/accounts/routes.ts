import { z } from 'zod';
import {
  changeAccount,
  getLogin,
  inviteUser,
  renewInvitation,
  revokeAccount,
  listActiveUsers,
  listAccounts,
} from './service.ts';
import { getDeskOrigin, mailInvitation } from './invitation-mail.ts';
import { changePassword, signOutOtherSessions } from './sign-in.ts';
import { LANGUAGES } from '../../shared/language.ts';
import { ROLES } from '../../shared/user.ts';
import {
  requireRole,
  validateIdParam,
  createRouter,
  shortText,
  validate,
  getClientInfo,
  type AuthenticatedBindings,
} from '../../platform/api/middleware.ts';

const accountSchema = z.object({ email: shortText, name: shortText, role: z.enum(ROLES) });
const preferencesSchema = z.object({ language: z.enum(LANGUAGES).nullable() });
const passwordChangeSchema = z.object({ current: shortText, password: shortText });

/** Without `desk.url`, the link starts with `originHeader`, which is the origin of the administrator's page. */
async function issueInvitation({ context, user }: AuthenticatedBindings, token: string, originHeader = '') {
  const origin = getDeskOrigin(context) || (/^https?:\/\/[^\s/]+$/.test(originHeader) ? originHeader : '');
  return { invitation: token, mail: await mailInvitation(context, user, { token, origin }) };
}

export const accountRoutes = createRouter()
  .get('/colleagues', requireRole.journalist, (c) => c.json(listActiveUsers(c.env.context.db)))
  .get('/account', requireRole.journalist, ({ env, json }) =>
    json({ ...env.user, email: getLogin(env.context.db, env.user.id).email }),
  )
  .patch('/account', requireRole.journalist, validate('json', preferencesSchema), (c) => {
    changeAccount(c.env.context, c.env.user.id, c.req.valid('json'));
    return c.json({});
  })
  .post('/account/password', requireRole.journalist, validate('json', passwordChangeSchema), async (c) => {
    await changePassword(c.env.context, c.env.user, c.req.valid('json'), getClientInfo(c.env));
    return c.json({});
  })
  .post('/account/sign-out-elsewhere', requireRole.journalist, (c) => {
    signOutOtherSessions(c.env.context, c.env.user, getClientInfo(c.env));
    return c.json({});
  })
  .get('/people', requireRole.administrator, (c) =>
    c.json(listAccounts(c.env.context.db, c.env.context.clock.now())),
  )
  .post('/people', requireRole.administrator, validate('json', accountSchema), async (c) =>
    c.json(
      await issueInvitation(c.env, inviteUser(c.env.context, c.req.valid('json')), c.req.header('origin')),
    ),
  )
  .patch(
    '/people/:id',
    requireRole.administrator,
    validateIdParam,
    validate('json', accountSchema.partial()),
    (c) => {
      changeAccount(c.env.context, c.req.valid('param').id, c.req.valid('json'));
      return c.json({});
    },
  )
  .post('/people/:id/invitation', requireRole.administrator, validateIdParam, async (c) =>
    c.json(
      await issueInvitation(
        c.env,
        renewInvitation(c.env.context, c.req.valid('param').id),
        c.req.header('origin'),
      ),
    ),
  )
  .post('/people/:id/revoke', requireRole.administrator, validateIdParam, (c) => {
    revokeAccount(c.env.context, c.req.valid('param').id);
    return c.json({});
  });
