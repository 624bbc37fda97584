import type { DocumentLine } from '../../documents/model/rules.ts';
import type { Section, SitemapChild } from '../../../parsers/model/page.ts';

/** What a preview adds for a sitemap or a document. */
export interface PagePreview {
  sections?: Section[];
  /** The children of a sitemap index that would be read. */
  children?: SitemapChild[];
  /** The start of the text that would be watched. */
  documentText?: string;
  /** The first lines of each kind, including ignored ones. */
  documentLines?: DocumentLine[];
}
