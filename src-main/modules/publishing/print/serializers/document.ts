import { serializeDocx } from '../../../../serializers/docx.ts';
import type { Listing, ListingInput } from './listing.ts';
import {
  PRINT_STYLES,
  renderEntryParagraphs,
  renderTitleParagraphs,
  type PrintParagraph,
} from './paragraphs.ts';

export function renderPrintListing(
  { sections }: Listing,
  { agenda, formatter }: ListingInput,
): Promise<Uint8Array<ArrayBuffer>> {
  const paragraphs = [
    ...renderTitleParagraphs(formatter),
    ...sections.flatMap(({ heading, isDay, entries }): PrintParagraph[] => [
      { style: isDay ? 'Agenda Day' : 'Agenda Section', text: heading },
      ...entries.flatMap((entry) => renderEntryParagraphs(entry, formatter)),
    ]),
  ];
  return serializeDocx({
    title: formatter.title,
    language: agenda.language,
    styles: PRINT_STYLES,
    paragraphs,
    hasPlainLinks: true,
  });
}
