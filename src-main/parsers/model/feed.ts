import type { LayoutSelectors } from '../layout/model.ts';

/** The input of every parser: the bytes of a response or of a saved file. */
export interface ParserInput {
  bytes: Uint8Array;
  /** The base for resolving relative URLs. */
  url: string | null;
  /** The URL before any redirects. Set it to have login and subscription pages detected by their redirect. */
  requestedUrl?: string;
  contentType: string | null;
  /** The IANA zone in which a time without a zone is read. */
  timeZone: string;
}

/** One story as a feed or a sitemap lists it. Text is plain, and URLs are absolute http(s). */
export interface Item {
  guid: string | null;
  url: string | null;
  title: string | null;
  published: number | null;
  /** Paragraphs are separated by a blank line. */
  summary: string | null;
  image: string | null;
  author: string | null;
}

export interface ListedItem extends Item {
  /** A hash of the raw entry, which lets the next read skip sanitizing it again. */
  fingerprint: number;
}

export interface Feed {
  title: string | null;
  siteUrl: string | null;
  language: string | null;
  ttlMs: number | null;
  /** In the file's order, less the entries whose fingerprints the caller already knew. */
  items: ListedItem[];
  /** The fingerprints of those known entries. */
  unchanged: number[];
  /** True if the file is truncated; `items` then has only the complete entries. */
  cutOff: boolean;
}

export type InputKind = 'feed' | 'sitemap' | 'sitemap-index' | 'calendar' | 'event-api' | 'page' | 'pdf';

export interface AnnouncedFeed {
  url: string;
  title: string | null;
}

/** Separates the names of nested folders: `Region / Councils`. */
export const FOLDER_SEPARATOR = ' / ';

/** One line of an OPML file, a spreadsheet or a pasted list. */
export interface SourceListEntry {
  line: number;
  /** The URL as written; the importer validates it. */
  address: string;
  title: string | null;
  folder: string | null;
  /** The source kind, if the list specifies one. */
  kind: string | null;
  selectors?: LayoutSelectors;
}
