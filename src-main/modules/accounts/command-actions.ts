import {
  changeAccount,
  createAdministrator,
  getLogin,
  inviteUser,
  revokeAccount,
  listAccounts,
  resetAccountPassword,
  type AccountChanges,
} from './service.ts';
import { INVITATION_TTL_MS, buildInvitationLink } from './model.ts';
import { getDeskOrigin, mailInvitation } from './invitation-mail.ts';
import { describeInvitationMail } from '../mail/model.ts';
import { parseUrlInput } from '../../shared/url.ts';
import { DAY, formatIsoInstant } from '../../shared/units.ts';
import type { Role } from '../../shared/user.ts';
import { promptForPassword } from '../../platform/cli/password.ts';
import type { Session } from '../../platform/cli/session.ts';

export async function setUpAdministrator(
  { context, terminal }: Session,
  email: string,
  { name }: { name: string },
): Promise<void> {
  await createAdministrator(context, { email, name }, () => promptForPassword(terminal));
  terminal.printMessage(terminal.t('accounts.setUp', { email }));
}

export async function printInvitation(
  { context, user, terminal }: Session,
  email: string,
  { url, ...newUser }: { name: string; role: Role; url?: string },
): Promise<void> {
  const origin = url ? new URL(parseUrlInput(url)).origin : getDeskOrigin(context);
  const token = inviteUser(context, { email, ...newUser });
  const link = buildInvitationLink(origin, token);
  terminal.printMessage(
    terminal.t('accounts.sendLink', { name: newUser.name, days: INVITATION_TTL_MS / DAY }),
  );
  if (!origin) terminal.printMessage(terminal.t('accounts.prefixLink'));
  await terminal.printRows([{ link }], () => [link]);
  const outcome = await mailInvitation(context, user, { token, origin });
  if (outcome) terminal.printMessage(describeInvitationMail(terminal.t, outcome));
}

export function printAccounts({ context, terminal }: Session): Promise<void> {
  const rows = listAccounts(context.db, context.clock.now()).map(
    ({ id, email, name, role, state, seenAt }) => {
      return { id, email, name, role, state, seenAt: seenAt && formatIsoInstant(seenAt) };
    },
  );
  return terminal.printRows(rows, Object.values);
}

export function editAccount({ context }: Session, email: string, changes: AccountChanges): void {
  changeAccount(context, getLogin(context.db, email).userId, changes);
}

export async function resetPassword({ context, terminal }: Session, email: string): Promise<void> {
  await resetAccountPassword(context, email, () => promptForPassword(terminal));
  terminal.printMessage(terminal.t('accounts.passwordReset', { email }));
}

export function revokeUser({ context, terminal }: Session, email: string): void {
  revokeAccount(context, getLogin(context.db, email).userId);
  terminal.printMessage(terminal.t('accounts.revokedUser', { name: email }));
}
