import { serializeDocx, type DocxParagraph, type DocxStyle } from '../../../serializers/docx.ts';
import type { Entry, Outline } from './outline.ts';

const GREY = '555555';

const STYLES = {
  'Briefing Title': { size: 24, bold: true, after: 2, level: 1 },
  'Briefing Byline': { size: 10, sans: true, color: GREY, after: 6, ruleBelow: true },
  'Story Headline': { size: 13, bold: true, before: 16, after: 2, keepWithNext: true, level: 2 },
  'Story Credit': { size: 9, sans: true, color: GREY, after: 4, keepWithNext: true },
  'Story Warning': { size: 9, sans: true, bold: true, color: '7D5200', after: 4, keepWithNext: true },
  'Story Summary': { size: 11, after: 4 },
  'Note Signature': { size: 8, sans: true, bold: true, color: '1C4F8F', before: 2, keepWithNext: true },
  'Note Text': { size: 10, sans: true, after: 4 },
  'Story Details': { size: 8, sans: true, color: GREY, after: 1 },
} satisfies Record<string, DocxStyle>;

type Line = DocxParagraph<keyof typeof STYLES>;

function splitParagraphs(style: Line['style'], text: string | null): Line[] {
  return text?.split(/\n{2,}/).map((paragraph) => ({ style, text: paragraph })) ?? [];
}

function renderEntry(entry: Entry, alsoIn: string): Line[] {
  const { headline, link, credit, warning, summary, notes, tags, copies } = entry;
  const copyLinks = copies.flatMap((copy, index) => [
    index > 0 ? ', ' : `${alsoIn} `,
    { text: copy.outlet, url: copy.link },
  ]);
  return [
    { style: 'Story Headline', text: headline },
    { style: 'Story Credit', text: credit },
    ...splitParagraphs('Story Warning', warning),
    ...splitParagraphs('Story Summary', summary),
    ...notes.flatMap(({ signature, text }) => [
      ...splitParagraphs('Note Signature', signature),
      ...splitParagraphs('Note Text', text),
    ]),
    // The URL is shown in full, as a briefing is often printed.
    { style: 'Story Details', text: { text: link, url: link } },
    ...(copyLinks.length > 0 ? [{ style: 'Story Details', text: copyLinks } as const] : []),
    ...splitParagraphs('Story Details', tags),
  ];
}

export function renderBriefingDocx({
  title,
  language,
  byline,
  alsoIn,
  entries,
}: Outline): Promise<Uint8Array<ArrayBuffer>> {
  const paragraphs: Line[] = [
    { style: 'Briefing Title', text: title },
    { style: 'Briefing Byline', text: byline },
    ...entries.flatMap((entry) => renderEntry(entry, alsoIn)),
  ];
  return serializeDocx({ title, language, styles: STYLES, paragraphs });
}
