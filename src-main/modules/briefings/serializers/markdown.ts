import {
  renderMarkdownLink,
  renderMarkdownParagraphs,
  renderMarkdownQuote,
  escapeMarkdown,
} from '../../../serializers/markdown.ts';
import type { Entry, Outline } from './outline.ts';

function renderEntryBlocks(entry: Entry, alsoIn: string): (string | null | false)[] {
  const { headline, link, credit, warning, summary, notes, tags, copies } = entry;
  const copyLinks = copies.map((copy) => renderMarkdownLink(copy.link, copy.outlet));
  return [
    `## ${renderMarkdownLink(link, headline)}`,
    escapeMarkdown(credit),
    warning && `**${escapeMarkdown(warning)}**`,
    summary && renderMarkdownParagraphs(summary),
    ...notes.map(({ signature, text }) =>
      renderMarkdownQuote(`**${escapeMarkdown(signature)}**\n\n${renderMarkdownParagraphs(text)}`),
    ),
    copyLinks.length > 0 && `${alsoIn} ${copyLinks.join(', ')}`,
    tags && escapeMarkdown(tags),
  ];
}

export function renderBriefingMarkdown({ title, byline, alsoIn, entries }: Outline): string {
  const blocks = [
    `# ${escapeMarkdown(title)}`,
    escapeMarkdown(byline),
    ...entries.flatMap((entry) => renderEntryBlocks(entry, alsoIn)),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
