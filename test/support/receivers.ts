import { createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { startPublisher, type Page } from './publisher.ts';

export type ReceiverKind = 'slack' | 'teams' | 'ntfy' | 'webhook';

/** The part of every receiver's URL that must stay secret. */
export const SECRET_PATH = 'T0Secret9Path';

export interface ReceivedMessage {
  headers: IncomingHttpHeaders;
  body: string;
}

/** Slack requires `&`, `<` and `>` as entities, except in the `<url|label>` syntax of mrkdwn. */
const isEscapedForSlack = (value: string) => !/[<>]|&(?!amp;|lt;|gt;)/.test(value);
const slackText = z.string().min(1).max(3000);
const slackTextObject = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('plain_text'),
    text: slackText.refine(isEscapedForSlack),
    emoji: z.boolean(),
  }),
  z.strictObject({
    type: z.literal('mrkdwn'),
    text: slackText.refine((value) =>
      isEscapedForSlack(value.replace(/<(https?:[^|>\s]+)\|([^|>]+)>/g, '$1 $2')),
    ),
    // Otherwise Slack parses `@here` and `#channel`.
    verbatim: z.literal(true),
  }),
]);
const slackSchema = z.strictObject({
  text: z.string().min(1).max(4000).refine(isEscapedForSlack),
  mrkdwn: z.boolean(),
  unfurl_links: z.boolean(),
  unfurl_media: z.boolean(),
  blocks: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('section'), text: slackTextObject }),
      z.strictObject({ type: z.literal('context'), elements: slackTextObject.array().min(1).max(10) }),
    ])
    .array()
    .max(50),
});

const cardStyle = {
  size: z.enum(['Small', 'Default', 'Medium', 'Large', 'ExtraLarge']).optional(),
  weight: z.enum(['Lighter', 'Default', 'Bolder']).optional(),
  isSubtle: z.boolean().optional(),
};
const cardSpacing = z.enum(['None', 'Small', 'Default', 'Medium', 'Large', 'ExtraLarge']);
const cardText = z.string().refine((value) => !/<at>|\{\{(?:DATE|TIME)\(/.test(value));
const cardSchema = z.strictObject({
  $schema: z.literal('http://adaptivecards.io/schemas/adaptive-card.json'),
  type: z.literal('AdaptiveCard'),
  version: z.enum(['1.2', '1.3', '1.4']),
  msteams: z.strictObject({ width: z.literal('Full') }),
  body: z
    .discriminatedUnion('type', [
      z.strictObject({
        type: z.literal('TextBlock'),
        text: cardText,
        wrap: z.boolean(),
        spacing: cardSpacing,
        ...cardStyle,
      }),
      z.strictObject({
        type: z.literal('RichTextBlock'),
        spacing: cardSpacing,
        inlines: z.strictObject({ type: z.literal('TextRun'), text: cardText, ...cardStyle }).array(),
      }),
    ])
    .array(),
});
const teamsSchema = z.strictObject({
  type: z.literal('message'),
  attachments: z.tuple([
    z.strictObject({
      contentType: z.literal('application/vnd.microsoft.card.adaptive'),
      contentUrl: z.null(),
      content: cardSchema,
    }),
  ]),
});

function parseJsonBody({ headers, body }: ReceivedMessage) {
  expect(headers['content-type']).toBe('application/json');
  return JSON.parse(body);
}

/** Each throws if the message violates the service's documented format, and returns its success response. */
const VALIDATORS: Record<ReceiverKind, (message: ReceivedMessage) => Page> = {
  slack(message) {
    slackSchema.parse(parseJsonBody(message));
    return { body: 'ok' };
  },
  teams(message) {
    teamsSchema.parse(parseJsonBody(message));
    expect(Buffer.byteLength(message.body)).toBeLessThanOrEqual(28_000);
    return { status: 202 };
  },
  ntfy({ headers, body }) {
    expect(Buffer.byteLength(body)).toBeLessThan(4096);
    expect(headers['title']).toMatch(/^=\?UTF-8\?B\?[\w+/=]+\?=$/);
    if (headers['click']) expect(headers['click']).toMatch(/^https?:\/\/[!-~]+$/);
    return { body: '{"id":"1","event":"message"}' };
  },
  webhook(message) {
    parseJsonBody(message);
    expect(message.headers).toMatchObject({
      'webhook-id': expect.stringMatching(/^[^.]+$/),
      'webhook-timestamp': expect.stringMatching(/^\d{10}$/),
      'webhook-signature': expect.stringMatching(/^v1,[\w+/]{43}=$/),
    });
    return { status: 204 };
  },
};

/** Verifies as the Standard Webhooks specification describes. */
export function hasValidSignature({ headers, body }: ReceivedMessage, signingSecret: string) {
  const key = Buffer.from(signingSecret.replace(/^whsec_/, ''), 'base64');
  const content = [headers['webhook-id'], headers['webhook-timestamp'], body].join('.');
  return headers['webhook-signature'] === `v1,${createHmac('sha256', key).update(content).digest('base64')}`;
}

/**
 * Starts a loopback server that accepts only the documented format of `kind`; a violation fails the test. While
 * `failure` is set, it is the response, and the request is not added to `messages`.
 */
export async function startReceiver(kind: ReceiverKind, host = '127.0.0.1') {
  const violations: unknown[] = [];
  const receiver = {
    url: '',
    attempts: [] as ReceivedMessage[],
    messages: [] as ReceivedMessage[],
    failure: undefined as Page | Promise<Page> | undefined,
    /** For a webhook: the accepted payloads. */
    listPayloads: () => receiver.messages.map(({ body }) => JSON.parse(body)),
    /** For a webhook: the story titles of each accepted message. */
    listTitles: (): string[][] =>
      receiver.listPayloads().map(({ stories }) => stories.map(({ title }) => title)),
  };
  const server = await startPublisher(Date, host, {
    [`/${SECRET_PATH}`]: async (request) => {
      const message = { headers: request.headers, body: await text(request) };
      receiver.attempts.push(message);
      try {
        expect(request.method).toBe('POST');
        const response = VALIDATORS[kind](message);
        if (receiver.failure) return await receiver.failure;
        receiver.messages.push(message);
        return response;
      } catch (error) {
        violations.push(String(error));
        return { status: 400, body: 'invalid_payload' };
      }
    },
  });
  onTestFinished(() => expect(violations).toEqual([]));
  return Object.assign(receiver, { url: server.url(`/${SECRET_PATH}`), server });
}
