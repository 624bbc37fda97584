import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import type { AppContext } from '../../app-context.ts';
import { classifyFailure } from '../../crawler/outbound-client.ts';
import { createDeliveryFailure, DELIVERY_TIMEOUT_MS, type DeliveryFailure } from './delivery-failure.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { MailContent, MailServer } from './model.ts';
import { readMailPassword } from './password.ts';
import { findMailServer } from './queries.ts';

const MAX_RESPONSE_LENGTH = 200;

interface Mail extends MailContent {
  to: string;
  /** The local part of the Message-ID. A retry passes the same value, so that mail clients can drop a duplicate. */
  id?: string;
}

interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

function classifySmtpError(error: SmtpError, { host }: MailServer): DeliveryFailure {
  const { code, command, response, responseCode } = error;
  // The response to a failed login may quote the credentials.
  if (code === 'EAUTH') return { problem: { code: 'smtpLoginFailed', params: { host } } };
  const params = { host, detail: (response ?? error.message).slice(0, MAX_RESPONSE_LENGTH) };
  if (code === 'ETLS' || /certificate|SSL|TLS/.test(response ? '' : error.message))
    return { problem: { code: 'smtpInsecure', params } };
  if (!responseCode) return { problem: { code: 'connectionLost', params }, mayHaveArrived: true };
  return {
    problem: { code: 'smtpRejected', params },
    isMessageRejected: command === 'DATA' && responseCode >= 500,
  };
}

/** Sends one e-mail through the configured server. Resolves to undefined on success. */
export async function sendMail(context: AppContext, mail: Mail): Promise<DeliveryFailure | undefined> {
  const { db, dataDir, clock, outboundClient } = context;
  const server = findMailServer(db);
  if (!server) return { problem: { code: 'smtpNotSetUp' } };
  const { host, port, security, username, sender } = server;
  const password = readMailPassword(dataDir, server);
  if (username && password === undefined) return { problem: { code: 'smtpPasswordNeeded' } };
  const from = { name: getSettings(db)['newsroom.name'] || 'Copytaster', address: sender };
  const timeout = AbortSignal.timeout(DELIVERY_TIMEOUT_MS);
  const signal = AbortSignal.any([context.signal, timeout]);
  const { createTransport } = await import('nodemailer');
  let socket: Socket | undefined;
  try {
    socket = await outboundClient.connect(host, port, signal);
    await createTransport({
      connection: socket,
      host,
      port,
      secure: security === 'tls',
      requireTLS: security === 'starttls',
      ignoreTLS: security === 'none',
      auth: username ? { user: username, pass: password } : undefined,
    }).sendMail({
      from,
      to: { name: '', address: mail.to },
      subject: mail.subject,
      text: mail.text,
      html: mail.html,
      date: new Date(clock.now()),
      messageId: `<${mail.id ?? randomUUID()}@${sender.split('@')[1]}>`,
      // RFC 3834: suppresses out-of-office replies.
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
    return undefined;
  } catch (error) {
    if (socket && !timeout.aborted) return classifySmtpError(error as SmtpError, server);
    const cause: unknown = timeout.aborted ? timeout.reason : error;
    return createDeliveryFailure(classifyFailure(cause, host, DELIVERY_TIMEOUT_MS, false));
  } finally {
    socket?.destroy();
  }
}
