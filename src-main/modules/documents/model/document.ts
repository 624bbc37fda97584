import type { DocumentLine } from './rules.ts';
import type { AccessRestriction } from '../../../parsers/model/page.ts';

/** The parsed content of a watched page or PDF. */
export interface DocumentText {
  title: string | null;
  /** One line for each paragraph, list item or table row, or each printed line of a PDF. */
  text: string;
  /** All lines, including those that `text` omits under the default rules. */
  lines: DocumentLine[];
  /** Why there is no text. `scan` is an image-only PDF. */
  barrier: AccessRestriction | 'scan' | null;
  robotsTags: string[];
  /** True if a selector was given and matches nothing. */
  isPartMissing?: boolean;
}

/** A run of changed lines. `before` or `after` may be empty. */
export interface DiffHunk {
  /** The preceding unchanged line, shown as context. */
  context: string | null;
  before: string;
  after: string;
}

/** The document change that a story of a watched document represents. */
export interface DocumentVersion {
  /** Time of the last read before the change; null for the first read. */
  since: number | null;
  passages: DiffHunk[];
  /** The number of hunks omitted from `passages`. */
  omitted: number;
  /** Why there is no text to show. `withheld` means that the publisher has opted out of text storage (P7). */
  gap: 'scan' | 'withheld' | null;
}

export interface DocumentStory extends DocumentVersion {
  /** The document as it was last read. */
  current: { text: string; readAt: number } | null;
}
