import type { TFunction } from 'i18next';
import { describeProblem } from '../../platform/i18n/index.ts';
import type { Problem } from '../../shared/problem.ts';

/** `starttls` fails if the server does not offer it, so no setting falls back to plain text. */
export const SMTP_SECURITY_MODES = ['starttls', 'tls', 'none'] as const;
export type SmtpSecurity = (typeof SMTP_SECURITY_MODES)[number];

export const DEFAULT_SMTP_PORTS: Record<SmtpSecurity, number> = { starttls: 587, tls: 465, none: 25 };

export interface MailServer {
  host: string;
  port: number;
  security: SmtpSecurity;
  /** Empty if the server needs no login. */
  username: string;
  /** The address in the From header. */
  sender: string;
}

export interface MailServerInput extends Pick<MailServer, 'host' | 'sender'> {
  port?: number | undefined;
  security?: SmtpSecurity | undefined;
  username?: string | undefined;
  /** May be omitted if `host` and `username` are unchanged. */
  password?: string | undefined;
}

export interface MailContent {
  subject: string;
  text: string;
  html?: string;
}

/** `problem` is null if the mail server accepted the mail. */
export interface MailOutcome {
  to: string;
  problem: Problem | null;
}

export function describeInvitationMail(t: TFunction, { to, problem }: MailOutcome): string {
  return problem
    ? t('mail.invitationNotSent', { cause: describeProblem(t, problem) })
    : t('mail.invitationSent', { to });
}
