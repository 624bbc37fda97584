import type { AlertMessage } from '../model/message.ts';
import { createOutline, listLinks, type OutlineItem } from './outline.ts';

/** Teams allows about 28 KB, which includes the markup that the workflow adds. */
export const MAX_TEAMS_BYTES = 20_000;

/**
 * A `TextRun` is not parsed as Markdown. A zero-width space also disables `<at>` mentions and `{{DATE()}}` functions.
 */
function createLiteralText(text: string, style: object = {}, spacing = 'None'): object {
  const literalText = text.replace(/<(?=\/?at\b)|\{(?=\{)/gi, '$&\u200b');
  return { type: 'RichTextBlock', spacing, inlines: [{ type: 'TextRun', text: literalText, ...style }] };
}

function createItemElements(item: OutlineItem): object[] {
  const links = listLinks(item).map(
    ({ label, url }) =>
      `[${label}](${url.replace(/[(){}]/g, (match) => `%${match.charCodeAt(0).toString(16)}`)})`,
  );
  return [
    createLiteralText(item.title, { weight: 'Bolder' }, 'Medium'),
    item.detail && createLiteralText(item.detail),
    item.credit && createLiteralText(item.credit, { isSubtle: true, size: 'Small' }),
    links.length > 0 && {
      type: 'TextBlock',
      text: links.join(' · '),
      size: 'Small',
      spacing: 'None',
      wrap: true,
    },
  ].filter((element) => !!element);
}

/** The payload of the Workflows trigger "When a Teams webhook request is received": one Adaptive Card. */
export function createTeamsPayload(message: AlertMessage): object {
  const { title, note, sections } = createOutline(message);
  const content = {
    $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
    type: 'AdaptiveCard',
    version: '1.4',
    msteams: { width: 'Full' },
    body: [
      createLiteralText(title, { weight: 'Bolder', size: 'Large' }),
      ...(note ? [createLiteralText(note, {}, 'Medium')] : []),
      ...sections.flatMap(({ heading, items }) => [
        ...(heading ? [createLiteralText(heading, { weight: 'Bolder', size: 'Medium' }, 'Large')] : []),
        ...items.flatMap(createItemElements),
      ]),
    ],
  };
  return {
    type: 'message',
    attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive', contentUrl: null, content }],
  };
}
