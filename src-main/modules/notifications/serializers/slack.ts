import type { AlertMessage } from '../model/message.ts';
import { createOutline, formatSummaryLine, listLinks, type OutlineItem } from './outline.ts';

/** Slack's limit for one message. */
export const MAX_SLACK_BLOCKS = 50;

/** Slack's three control characters. With them escaped, text cannot form a mention or a link. */
const escapeText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** mrkdwn has no escape for `*`, `_` and `~`, so publishers' text goes in `plain_text` objects. */
const createPlainText = (text: string): object => ({
  type: 'plain_text',
  text: escapeText(text),
  emoji: false,
});
const createMarkupText = (text: string): object => ({ type: 'mrkdwn', text, verbatim: true });
const createHeading = (text: string): object => ({
  type: 'section',
  text: createMarkupText(
    `*${escapeText(text)
      .replace(/[*_~`]/g, ' ')
      .trim()}*`,
  ),
});

function createItemBlocks(item: OutlineItem): object[] {
  const links = listLinks(item).map(({ url, label }) =>
    createMarkupText(`<${escapeText(url).replaceAll('|', '%7C')}|${label}>`),
  );
  const elements = [...(item.credit ? [createPlainText(item.credit)] : []), ...links];
  return [
    { type: 'section', text: createPlainText(item.detail ? `${item.title}\n${item.detail}` : item.title) },
    ...(elements.length > 0 ? [{ type: 'context', elements }] : []),
  ];
}

/** The payload of an incoming webhook. `text` appears only in notifications. */
export function createSlackPayload(message: AlertMessage): Record<string, unknown> & { blocks: object[] } {
  const outline = createOutline(message);
  return {
    text: escapeText(formatSummaryLine(outline)),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      createHeading(outline.title),
      ...(outline.note ? [{ type: 'section', text: createPlainText(outline.note) }] : []),
      ...outline.sections.flatMap(({ heading, items }) => [
        ...(heading ? [createHeading(heading)] : []),
        ...items.flatMap(createItemBlocks),
      ]),
    ],
  };
}
