import type { AlertMessage } from '../model/message.ts';
import { createOutline, renderPlainText } from './outline.ts';

/** ntfy turns a body of 4,096 bytes or more into an attachment. */
export const MAX_NTFY_BYTES = 4095;

/** RFC 2047, which ntfy decodes. It keeps non-ASCII characters and line breaks out of the header. */
const encodeHeaderValue = (text: string): string => `=?UTF-8?B?${Buffer.from(text).toString('base64')}?=`;

/** A plain-text POST to the topic's URL. A tap opens the first item, in the app if possible. */
export function createNtfyRequest(message: AlertMessage): { headers: Record<string, string>; body: string } {
  const outline = createOutline(message);
  const { desk, original } = outline.sections[0]?.items[0] ?? {};
  const clickUrl = (desk ?? original)?.url;
  return {
    headers: {
      'content-type': 'text/plain; charset=utf-8',
      title: encodeHeaderValue(outline.title),
      ...(clickUrl && { click: clickUrl }),
    },
    body: renderPlainText(outline, (item) => [item.original?.url, item.desk?.url]),
  };
}
