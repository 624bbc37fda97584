import type { AppContext } from '../../app-context.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { createTranslator } from '../../platform/i18n/index.ts';
import { parseEmailAddress } from '../../shared/email-address.ts';
import { ProblemError, type ProblemCode } from '../../shared/problem.ts';
import { DEFAULT_SMTP_PORTS, type MailServer, type MailServerInput } from './model.ts';
import { deleteUnusedMailPasswords, readMailPassword, writeMailPassword } from './password.ts';
import { deleteMailServer, saveMailServer } from './queries.ts';
import { sendMail } from './send-mail.ts';

export { findMailServer } from './queries.ts';

const MAX_PORT = 65_535;

/** Throws `privateAddress` for an IP literal or a loopback name. Other names are checked at connect time. */
export function assertHostAllowed({ getAddressGuard }: AppContext, host: string): void {
  if (!getAddressGuard().allowsHost(host))
    throw new ProblemError('privateAddress', { host, context: 'delivery' });
}

/** Returns a lower-case ASCII host name, or an IP address without brackets. */
export function parseHost(context: AppContext, input: string, problemCode: ProblemCode): string {
  const text = input.trim();
  const url = URL.parse(`http://${text.includes(':') && !text.startsWith('[') ? `[${text}]` : text}`);
  if (!url || url.href !== `http://${url.hostname}/`) throw new ProblemError(problemCode, { host: text });
  assertHostAllowed(context, url.hostname);
  return url.hostname.replace(/^\[|\]$/g, '');
}

export function parsePort(port: number): number {
  if (port < 1 || port > MAX_PORT) throw new ProblemError('smtpBadPort', { max: MAX_PORT });
  return port;
}

export function configureMailServer(context: AppContext, input: MailServerInput): void {
  const { db, dataDir } = context;
  const security = input.security ?? (input.port === DEFAULT_SMTP_PORTS.tls ? 'tls' : 'starttls');
  const server: MailServer = {
    host: parseHost(context, input.host, 'smtpBadHost'),
    port: parsePort(input.port ?? DEFAULT_SMTP_PORTS[security]),
    security,
    username: input.username?.trim() ?? '',
    sender: parseEmailAddress(input.sender),
  };
  if (server.username && input.password) writeMailPassword(dataDir, server, input.password);
  if (server.username && readMailPassword(dataDir, server) === undefined)
    throw new ProblemError('smtpPasswordNeeded');
  db.transaction(() => saveMailServer(db, server));
  deleteUnusedMailPasswords(dataDir, server);
}

export function removeMailServer({ db, dataDir }: AppContext): void {
  db.transaction(() => deleteMailServer(db));
  deleteUnusedMailPasswords(dataDir);
}

export async function sendTestMail(context: AppContext, recipient: string): Promise<void> {
  const t = createTranslator(getSettings(context.db)['desk.language']);
  const to = parseEmailAddress(recipient);
  const failure = await sendMail(context, { to, subject: t('mail.testSubject'), text: t('mail.testText') });
  if (failure) throw new ProblemError(failure.problem.code, failure.problem.params);
}
