import { Document, ExternalHyperlink, Packer, Paragraph, TextRun, type IParagraphStyleOptions } from 'docx';
import type { Language } from '../shared/language.ts';
import { stripUnprintable } from '../shared/printable.ts';
import { sanitizeUrl } from './html.ts';

/** A named paragraph style, which a layout program maps to its own. Lengths are in points. */
export interface DocxStyle {
  size: number;
  sans?: boolean;
  bold?: boolean;
  italic?: boolean;
  /** Six hex digits. */
  color?: string;
  before?: number;
  after?: number;
  ruleBelow?: boolean;
  keepWithNext?: boolean;
  /** Heading level in the document outline, starting at 1. */
  level?: number;
}

export type DocxText = string | { text: string; url: string | null; isStrong?: boolean };

export interface DocxParagraph<Name extends string> {
  style: Name;
  text: DocxText | DocxText[];
}

export interface DocxDocument<Name extends string> {
  title: string;
  language: Language;
  /** Keyed by the style name that Word and InDesign show, such as `Event Title`. */
  styles: Record<Name, DocxStyle>;
  paragraphs: DocxParagraph<Name>[];
  /** Makes links look like the text around them, for print. */
  hasPlainLinks?: boolean;
}

const TWIPS_PER_POINT = 20;
const STRONG_STYLE = { id: 'LineTitle', name: 'Line Title', run: { bold: true } };
const toStyleId = (name: string): string => name.replaceAll(' ', '');

function toParagraphStyle([name, style]: [string, DocxStyle]): IParagraphStyleOptions {
  const { size, sans, bold, italic, color, before = 0, after = 0, ruleBelow, keepWithNext, level } = style;
  return {
    id: toStyleId(name),
    name,
    quickFormat: true,
    run: { font: sans ? 'Arial' : 'Georgia', size: size * 2, bold, italics: italic, color },
    paragraph: {
      spacing: { before: before * TWIPS_PER_POINT, after: after * TWIPS_PER_POINT },
      keepNext: keepWithNext,
      outlineLevel: level && level - 1,
      border: ruleBelow ? { bottom: { style: 'single', size: 6, space: 3, color: 'auto' } } : undefined,
    },
  };
}

function toTextRuns(part: DocxText): (TextRun | ExternalHyperlink)[] {
  const { text, url, isStrong }: Exclude<DocxText, string> =
    typeof part === 'string' ? { text: part, url: null } : part;
  const link = sanitizeUrl(url);
  const children = stripUnprintable(text)
    .split('\n')
    .map(
      (line, index) =>
        new TextRun({
          text: line,
          break: index && 1,
          style: link ? 'Hyperlink' : isStrong ? STRONG_STYLE.id : undefined,
        }),
    );
  return link ? [new ExternalHyperlink({ link, children })] : children;
}

/** All formatting uses named styles, with no direct formatting. Import this module lazily, as the library is large. */
export async function serializeDocx<Name extends string>(
  source: DocxDocument<Name>,
): Promise<Uint8Array<ArrayBuffer>> {
  const children = source.paragraphs.map(
    ({ style, text }) =>
      new Paragraph({ style: toStyleId(style), children: [text].flat().flatMap(toTextRuns) }),
  );
  const document = new Document({
    title: stripUnprintable(source.title),
    creator: 'Copytaster',
    lastModifiedBy: 'Copytaster',
    styles: {
      default: {
        document: { run: { language: { value: source.language } } },
        hyperlink: source.hasPlainLinks ? { run: {} } : undefined,
      },
      characterStyles: [STRONG_STYLE],
      paragraphStyles: Object.entries<DocxStyle>(source.styles).map(toParagraphStyle),
    },
    sections: [{ children }],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
