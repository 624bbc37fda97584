import type { AppContext } from '../../app-context.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { getUser } from '../../platform/database/users.ts';
import { createTranslator } from '../../platform/i18n/index.ts';
import { DAY } from '../../shared/units.ts';
import type { User } from '../../shared/user.ts';
import type { MailOutcome } from '../mail/model.ts';
import { findMailServer } from '../mail/queries.ts';
import { sendMail } from '../mail/send-mail.ts';
import { buildInvitationLink, INVITATION_TTL_MS } from './model.ts';
import { findInvitedUserId } from './queries/accounts.ts';
import { hashToken } from './secrets.ts';
import { getLogin } from './service.ts';

/** The server's public origin, or an empty string if it is unknown. */
export const getDeskOrigin = ({ db }: AppContext): string => getSettings(db)['desk.url'];

/**
 * Mails the link for `token` to the invited user. Returns null if no mail server is set up. It bypasses the outbox,
 * because the token must not be stored and the inviter needs the outcome at once.
 */
export async function mailInvitation(
  context: AppContext,
  inviter: User,
  { token, origin }: { token: string; origin: string },
): Promise<MailOutcome | null> {
  const { db, clock } = context;
  const userId = findInvitedUserId(db, hashToken(token), clock.now());
  if (userId === undefined || !findMailServer(db)) return null;
  const to = getLogin(db, userId).email;
  if (!origin) return { to, problem: { code: 'deskUrlNeeded' } };
  const settings = getSettings(db);
  const t = createTranslator(settings['desk.language']);
  const desk = settings['newsroom.name'] ? `Copytaster (${settings['newsroom.name']})` : 'Copytaster';
  const paragraphs = [
    t('mail.invitationGreeting', { name: getUser(db, userId).name }),
    t('mail.invitationText', { inviter: inviter.name, desk, days: INVITATION_TTL_MS / DAY }),
    buildInvitationLink(origin, token),
  ];
  const failure = await sendMail(context, {
    to,
    subject: t('mail.invitationSubject', { desk }),
    text: paragraphs.join('\n\n'),
  });
  return { to, problem: failure?.problem ?? null };
}
