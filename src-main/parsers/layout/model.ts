/** The fields of a record that a selector can name. `time` applies only to events. */
export const RECORD_FIELDS = ['title', 'link', 'date', 'time'] as const;
export type RecordField = (typeof RECORD_FIELDS)[number];

export const SELECTOR_FIELDS = ['record', ...RECORD_FIELDS] as const;
export type SelectorField = (typeof SELECTOR_FIELDS)[number];

export const MAX_SELECTOR_LENGTH = 10_000;
export const MAX_OTHER_LISTS = 20;

/**
 * CSS selectors for a page's repeated records, or in `record` alone for the watched part of a document. The others are
 * relative to a record, but `date` may also match a heading or a sibling outside it.
 */
export type LayoutSelectors = { record: string } & { [Field in RecordField]?: string | undefined };

/** Collects the fields for which `getSelector` returns a selector. Returns null if there is none for `record`. */
export function toLayoutSelectors(
  getSelector: (field: SelectorField) => string | undefined,
): LayoutSelectors | null {
  const entries = SELECTOR_FIELDS.map((field) => [field, getSelector(field)?.trim()]).filter(
    ([, selector]) => selector,
  );
  return entries[0]?.[0] === 'record' ? Object.fromEntries(entries) : null;
}

/** One list of repeated records that a page contains. */
export interface LayoutCandidate {
  selectors: LayoutSelectors;
  recordCount: number;
  sampleTitles: string[];
}

export interface LayoutResult {
  /** The selectors that reproduce the returned entries, or null if no list was found. */
  selectors: LayoutSelectors | null;
  /** The list that is used if no selectors are given. */
  guess: LayoutCandidate | null;
  /** Sorted by descending score. */
  candidates: LayoutCandidate[];
  /** The first of the given selectors that matches no element. */
  unmatchedSelector: string | null;
  /** True if the page has no entries and renders its content with scripts. */
  needsScripts: boolean;
}

/** What a page is read as. */
export const LAYOUT_MODES = ['stories', 'events', 'part'] as const;
export type LayoutMode = (typeof LAYOUT_MODES)[number];

/** A text node of a page. `offset` is its position in the HTML, and identifies it. */
export interface TextRun {
  offset: number;
  text: string;
  style?: 'link' | 'strong';
}

export interface PageLine {
  runs: TextRun[];
  /** `peripheral` lines are in menus, sidebars and footers. */
  style?: 'heading' | 'peripheral';
  /** True for the first line of a list entry, a card or a section. */
  startsBlock?: boolean;
}

/** The inert copy of a page: text only, with no markup, attributes or URLs. */
export interface PageCopy {
  lines: PageLine[];
  isTruncated: boolean;
  candidates: LayoutCandidate[];
  needsScripts: boolean;
}

/** The offsets of the text runs that a user clicked. For a document, `title` is any text in the part. */
export interface PagePicks {
  title: number;
  date?: number | undefined;
  time?: number | undefined;
  /** Only records with the same text in this position are kept. */
  filter?: number | undefined;
  /** A title in each further list that is read too. */
  otherTitles?: number[] | undefined;
  /** For a document: how many times the part is extended to a larger ancestor. */
  expansionCount?: number | undefined;
}

/** For each text run inside a selector's match, its offset and the most specific selector. */
export type PageHighlights = [offset: number, field: SelectorField][];
