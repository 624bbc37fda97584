import { createHmac, randomBytes } from 'node:crypto';
import type { AppContext } from '../../app-context.ts';
import { getRetryAfterMs, isRedirect, isSuccess } from '../../crawler/outbound-client.ts';
import { SECOND } from '../../shared/units.ts';
import {
  createDeliveryFailure,
  DELIVERY_TIMEOUT_MS,
  type DeliveryFailure,
} from '../mail/delivery-failure.ts';
import { sendMail } from '../mail/send-mail.ts';
import { readChannelSecret } from './channel-secret.ts';
import type { Channel, ExternalChannelKind } from './model/channel.ts';
import type { AlertMessage } from './model/message.ts';
import { MAX_EMAIL_BYTES, renderAlertMail } from './serializers/email.ts';
import { createNtfyRequest, MAX_NTFY_BYTES } from './serializers/ntfy.ts';
import { createSlackPayload, MAX_SLACK_BLOCKS } from './serializers/slack.ts';
import { createTeamsPayload, MAX_TEAMS_BYTES } from './serializers/teams.ts';
import { createWebhookPayload, MAX_WEBHOOK_BYTES } from './serializers/webhook.ts';

const SIGNING_SECRET_PREFIX = 'whsec_';
/** Statuses that blame the request's content. */
const MESSAGE_REJECTION_STATUSES = [400, 413, 422];
/** With these statuses, a gateway may already have forwarded the request. */
const GATEWAY_FAILURE_STATUSES = [502, 504];
const STATUS_CONTEXTS: Record<number, string> = {
  401: 'login',
  403: 'login',
  404: 'missing',
  410: 'gone',
  429: 'rateLimit',
};

interface Transport {
  /** Whether `message` is within the service's limits. A message with one item always is. */
  isWithinLimits(message: AlertMessage): boolean;
  /** Resolves to undefined on success. */
  send(context: AppContext, channel: Channel, message: AlertMessage): Promise<DeliveryFailure | undefined>;
}

interface HttpContent {
  headers: Record<string, string>;
  body: string;
}

export const generateSigningSecret = (): string => SIGNING_SECRET_PREFIX + randomBytes(32).toString('base64');

const toJsonContent = (payload: object): HttpContent => ({
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(payload),
});

/** Signs as the Standard Webhooks specification describes. */
function createSignedContent(message: AlertMessage, signingSecret: string | null): HttpContent {
  const { headers, body } = toJsonContent(createWebhookPayload(message));
  const timestamp = String(Math.floor(message.at / SECOND));
  const key = Buffer.from(signingSecret?.slice(SIGNING_SECRET_PREFIX.length) ?? '', 'base64');
  const signature = createHmac('sha256', key).update(`${message.id}.${timestamp}.${body}`).digest('base64');
  return {
    body,
    headers: {
      ...headers,
      'webhook-id': message.id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
  };
}

/**
 * Extracts Slack's plain error token, or the `code` in the JSON of Teams and ntfy. The rest of `body` is discarded,
 * because an error page may quote the secret URL.
 */
function extractErrorCode(body: Uint8Array | null, secretValues: string): string | undefined {
  const text = new TextDecoder().decode(body ?? undefined).trim();
  const code = /^([a-z_]{3,50})$|"code"\s*:\s*"?(\w{3,50})\b/.exec(text)?.findLast(Boolean);
  return code && !secretValues.includes(code) ? code : undefined;
}

function createHttpSender(
  createContent: (message: AlertMessage, key: string | null) => HttpContent,
): Transport['send'] {
  return async ({ dataDir, clock, outboundClient, signal }, channel, message) => {
    const secret = readChannelSecret(dataDir, channel);
    if (!secret) return { problem: { code: 'channelSecretMissing' } };
    const url = new URL(secret.url);
    const content = createContent(message, secret.key);
    const exchange = await outboundClient.post({ ...content, url, timeoutMs: DELIVERY_TIMEOUT_MS, signal });
    if ('failure' in exchange) return createDeliveryFailure(exchange.failure);
    const { status, headers, body } = exchange.reply;
    if (isSuccess(status)) return undefined;
    const errorCode = extractErrorCode(body, `${secret.url} ${secret.key}`);
    const context = isRedirect(status) ? 'redirect' : STATUS_CONTEXTS[status];
    const detail = errorCode ? `HTTP ${status}, ${errorCode}` : `HTTP ${status}`;
    return {
      problem: {
        code: 'channelRejected',
        params: { host: url.hostname, detail, ...(context && { context }) },
      },
      isMessageRejected: MESSAGE_REJECTION_STATUSES.includes(status),
      mayHaveArrived: GATEWAY_FAILURE_STATUSES.includes(status),
      isGone: status === 410,
      retryAfterMs: getRetryAfterMs(headers, clock.now()),
    };
  };
}

const getJsonByteCount = (payload: object): number => Buffer.byteLength(JSON.stringify(payload));

export const TRANSPORTS: Record<ExternalChannelKind, Transport> = {
  email: {
    isWithinLimits: (message) => Buffer.byteLength(renderAlertMail(message).html) <= MAX_EMAIL_BYTES,
    send: (context, { target }, message) =>
      sendMail(context, { ...renderAlertMail(message), id: message.id, to: target }),
  },
  slack: {
    isWithinLimits: (message) => createSlackPayload(message).blocks.length <= MAX_SLACK_BLOCKS,
    send: createHttpSender((message) => toJsonContent(createSlackPayload(message))),
  },
  teams: {
    isWithinLimits: (message) => getJsonByteCount(createTeamsPayload(message)) <= MAX_TEAMS_BYTES,
    send: createHttpSender((message) => toJsonContent(createTeamsPayload(message))),
  },
  ntfy: {
    isWithinLimits: (message) => Buffer.byteLength(createNtfyRequest(message).body) <= MAX_NTFY_BYTES,
    send: createHttpSender((message, token) => {
      const { headers, body } = createNtfyRequest(message);
      return { body, headers: token ? { ...headers, authorization: `Bearer ${token}` } : headers };
    }),
  },
  webhook: {
    isWithinLimits: (message) => getJsonByteCount(createWebhookPayload(message)) <= MAX_WEBHOOK_BYTES,
    send: createHttpSender(createSignedContent),
  },
};
