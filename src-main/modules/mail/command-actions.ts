import { promptForPassword } from '../../platform/cli/password.ts';
import type { Session } from '../../platform/cli/session.ts';
import type { SmtpSecurity } from './model.ts';
import { configureMailServer, findMailServer, removeMailServer, sendTestMail } from './service.ts';

export async function setMailServer(
  { context, terminal }: Session,
  host: string,
  { from, user, ...options }: { from: string; user?: string; port?: number; security?: SmtpSecurity },
): Promise<void> {
  const password = user ? await promptForPassword(terminal) : undefined;
  configureMailServer(context, { ...options, host, sender: from, username: user, password });
}

export async function printMailServer({ context, terminal }: Session): Promise<void> {
  const server = findMailServer(context.db);
  if (server) await terminal.printRows([server], Object.values);
  else terminal.printMessage(terminal.describeProblem({ code: 'smtpNotSetUp' }));
}

export async function testMailServer({ context, terminal }: Session, recipient: string): Promise<void> {
  await sendTestMail(context, recipient);
  terminal.printMessage(terminal.t('mail.testSent', { to: recipient }));
}

export function unsetMailServer({ context }: Session): void {
  removeMailServer(context);
}
