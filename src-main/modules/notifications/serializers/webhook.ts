import { formatIsoInstant } from '../../../shared/units.ts';
import type { AlertItem, AlertMessage } from '../model/message.ts';
import { createOutline } from './outline.ts';

/** Standard Webhooks recommends payloads below 20 kB. */
export const MAX_WEBHOOK_BYTES = 20_000;

function toEntry(item: AlertItem): object {
  const { trigger, subjectId, subjectName, storyId, title, url, source, publishedAt, detail, deskUrl } = item;
  return {
    id: storyId ?? subjectId,
    title,
    url,
    source,
    publishedAt: publishedAt === null ? null : formatIsoInstant(publishedAt),
    detail,
    deskUrl,
    trigger,
    name: subjectName || null,
  };
}

/** `notices` holds the items that are not stories: failing sources and publishers' requests. */
export function createWebhookPayload(message: AlertMessage): object {
  const { id, type, at, items } = message;
  return {
    id,
    type,
    timestamp: formatIsoInstant(at),
    subject: createOutline(message).title,
    stories: items.filter(({ storyId }) => storyId !== null).map(toEntry),
    notices: items.filter(({ storyId }) => storyId === null).map(toEntry),
  };
}
