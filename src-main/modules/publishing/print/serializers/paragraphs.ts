import { REDACTION_MARKER } from '../../../../parsers/model/redaction.ts';
import type { DocxParagraph, DocxStyle, DocxText } from '../../../../serializers/docx.ts';
import { joinNonEmpty } from '../../../../shared/join-text.ts';
import type { PublishedAttribution } from '../../model.ts';
import { createExcerpt, type AgendaFormatter } from '../../serializers/agenda-formatter.ts';
import type { ListingOptions } from '../model.ts';
import type { ListingEntry } from './listing.ts';

/** Limits each description in the print listing to a few lines. */
const DESCRIPTION_LENGTH = 400;
const SECTION_STYLE = {
  size: 12,
  sans: true,
  bold: true,
  before: 18,
  after: 3,
  ruleBelow: true,
  keepWithNext: true,
  level: 2,
};

export const PRINT_STYLES = {
  'Agenda Title': { size: 24, bold: true, after: 2, level: 1 },
  'Agenda Dates': { size: 11, sans: true, color: '555555', after: 6 },
  'Agenda Day': SECTION_STYLE,
  'Agenda Section': SECTION_STYLE,
  'Event Title': { size: 11, bold: true, before: 9, after: 1, keepWithNext: true, level: 3 },
  'Event Details': { size: 9, sans: true, after: 2, keepWithNext: true },
  'Event Notice': { size: 9, sans: true, bold: true, after: 2, keepWithNext: true },
  'Event Description': { size: 10, after: 2, keepWithNext: true },
  'Event Source': { size: 8, sans: true, color: '555555' },
  'Event Line': { size: 9, sans: true, after: 3 },
} satisfies Record<string, DocxStyle>;

export type PrintParagraph = DocxParagraph<keyof typeof PRINT_STYLES>;

/** Appends the host name, because links are not visible in print. */
function formatPrintCredit({ name, url }: PublishedAttribution): DocxText {
  const site = URL.parse(url ?? '')?.hostname.replace(/^www\./, '');
  return { text: site && site !== name ? `${name} (${site})` : name, url };
}

/** Drops the sentences with a URL or a removed contact, and ends with a whole sentence if possible. */
function formatDescription(description: string, title: string): string {
  const text = description
    .split(/(?<=[.!?])\s+|(?<![:\s])[^\S\n]*\n\s*/)
    .filter((sentence) => !/https?:\/\//.test(sentence) && !sentence.includes(REDACTION_MARKER))
    .join(' ');
  const excerpt = createExcerpt(text, DESCRIPTION_LENGTH);
  if (excerpt.toLowerCase() === title.toLowerCase()) return '';
  const sentences = excerpt.endsWith(' …')
    ? /^.*(?:\p{Ll}{3}\.|[!?])(?= [\p{Lu}¿¡…])/u.exec(excerpt)?.[0]
    : undefined;
  return sentences && sentences.length > DESCRIPTION_LENGTH / 4 ? sentences : excerpt;
}

/** The text of a one-line entry after its title. */
export function formatLineDetails(
  { dates: [date], place }: ListingEntry,
  formatter: AgendaFormatter,
): string {
  return joinNonEmpty([place, date.price, formatter.formatNotice(date)]);
}

export function renderEntryParagraphs(entry: ListingEntry, formatter: AgendaFormatter): PrintParagraph[] {
  const {
    dates: [date],
    timing,
    isLine,
  } = entry;
  const { label, credits } = formatter.getAttribution(date);
  const title = formatter.formatFullTitle(date);
  if (isLine) {
    const [{ name, url }] = credits as [PublishedAttribution];
    const details = formatLineDetails(entry, formatter);
    const text = [`${timing} · `, { text: title, url: null, isStrong: true }, details && ` · ${details}`];
    return [{ style: 'Event Line', text: [...text, ' (', { text: name, url }, ')'] }];
  }
  const sources = credits.flatMap((credit, index) => [index > 0 ? ', ' : ' ', formatPrintCredit(credit)]);
  const paragraphs: PrintParagraph[] = [
    { style: 'Event Title', text: title },
    { style: 'Event Details', text: joinNonEmpty([timing, entry.address, date.price]) },
    { style: 'Event Notice', text: formatter.formatNotice(date) ?? '' },
    { style: 'Event Description', text: formatDescription(date.description ?? '', date.title) },
    { style: 'Event Details', text: formatter.formatPracticalDetails(date) },
    { style: 'Event Source', text: [label, ...sources] },
  ];
  return paragraphs.filter(({ text }) => text !== '');
}

export const renderTitleParagraphs = ({ title, range }: AgendaFormatter): PrintParagraph[] => [
  { style: 'Agenda Title', text: title },
  { style: 'Agenda Dates', text: range ?? '' },
];

/** Counts as a word processor does: words are separated by white space, and characters include spaces. */
export function measureParagraphs(
  paragraphs: Pick<PrintParagraph, 'text'>[],
  unit: ListingOptions['unit'],
): number {
  return paragraphs.reduce((sum, paragraph) => {
    const text = [paragraph.text]
      .flat()
      .map((part) => (typeof part === 'string' ? part : part.text))
      .join('');
    return sum + (unit === 'words' ? (text.match(/\S+/g)?.length ?? 0) : text.length);
  }, 0);
}
