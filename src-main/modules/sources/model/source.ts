import type { AgendaOptions, AgendaPreview } from '../../events/model/agenda-source.ts';
import type { PagePreview } from '../../articles/model/page-preview.ts';
import type { LayoutSelectors } from '../../../parsers/layout/model.ts';
import type { Problem } from '../../../shared/problem.ts';
import type { AnnouncedFeed, Item, SourceListEntry } from '../../../parsers/model/feed.ts';
import type { SOURCE_KINDS } from '../../../source-kinds.ts';

export type SourceKind = keyof typeof SOURCE_KINDS;

export const PAGES_SETTINGS = ['none', 'thumbnails', 'all'] as const;
export type PagesSetting = (typeof PAGES_SETTINGS)[number];

/** What determined `nextReadAt`. `max-age` and `ttl` (P12) and `host-pause` (P16) come from the publisher. */
export type WaitReason = 'interval' | 'max-age' | 'ttl' | 'back-off' | 'host-pause' | 'robots' | 'offline';

/** `paused` is set by a user, `stopped` by the publisher's response (P17), and `waiting` by a host pause (P16). */
export type SourceState = 'new' | 'active' | 'waiting' | 'failing' | 'stopped' | 'paused' | 'excluded';

export interface Validators {
  etag: string | null;
  lastModified: string | null;
}

/** The results of a source's previous reads, and the time of the next. */
export interface ReadState extends Validators {
  nextReadAt: number;
  waitReason: WaitReason;
  lastReadAt: number | null;
  lastSuccessAt: number | null;
  failures: number;
  stopped: boolean;
  /** Why the last read failed or, with no failures, a warning about it. */
  problem: Problem | null;
  maxAgeMs: number | null;
  ttlMs: number | null;
  /** The target of permanent redirects; `movedReads` counts the consecutive reads that were redirected there. */
  movedTo: string | null;
  movedReads: number;
}

export interface Source extends ReadState {
  id: number;
  url: string;
  site: string;
  kind: SourceKind;
  /** The user-defined title, else the publisher's, else the host. */
  title: string;
  siteUrl: string | null;
  language: string | null;
  folderId: number | null;
  pages: PagesSetting;
  /** Path prefixes; none means the whole site. */
  sections: string[];
  /** The list or part of the page that the user chose; null to guess the list, or to watch the whole page. */
  selectors: LayoutSelectors | null;
  intervalMs: number | null;
  paused: boolean;
  createdAt: number;
}

/** A source in the table of all sources. */
export interface SourceRow {
  id: number;
  url: string;
  site: string;
  kind: SourceKind;
  title: string;
  folderId: number | null;
  intervalMs: number;
  state: SourceState;
  lastReadAt: number | null;
  /** Null while it is stopped, paused or excluded. */
  nextReadAt: number | null;
  waitReason: WaitReason;
  problem: Problem | null;
}

/** A source as shown to users. */
export interface SourceStatus
  extends SourceRow, Pick<Source, 'siteUrl' | 'pages' | 'sections' | 'selectors' | 'lastSuccessAt'> {
  folder: string | null;
}

export interface Folder {
  id: number;
  name: string;
}

export interface DiscoveredSource extends AnnouncedFeed {
  kind: SourceKind;
}

/** The result of an interactive request for a URL, before a source is created for it. */
export interface Preview extends PagePreview, AgendaPreview {
  /** The URL to create the source with. */
  url: string;
  /** The detected source kind; null for a page that only links to sources. */
  kind: SourceKind | null;
  title: string | null;
  items: Item[];
  /** The sources discovered on the page. */
  offers: DiscoveredSource[];
  /** The id of the existing source with this URL. */
  declaredId: number | null;
  /** True if the response is an HTML page, which any kind with a `layoutMode` can read. */
  isPage: boolean;
  warning: Problem | null;
}

export interface PreviewRequest {
  url: string;
  /** Overrides the source kind of a page. If omitted, it is detected from the content. */
  kind?: SourceKind | undefined;
  agenda?: AgendaOptions | undefined;
  /** If true, the response of a recent preview of `url` is parsed again, so that a request is made only on a cache miss. */
  prefersCache?: boolean | undefined;
  /** Applies only together with `kind`. */
  selectors?: LayoutSelectors | null | undefined;
}

/** The user-editable options of a source. A null `title` or `intervalMs` restores the default. */
export interface SourceOptions {
  title?: string | null | undefined;
  folder?: string | null | undefined;
  pages?: PagesSetting | undefined;
  sections?: string[] | undefined;
  selectors?: LayoutSelectors | null | undefined;
  intervalMs?: number | null | undefined;
  agenda?: AgendaOptions | undefined;
}

export interface SourceEdit extends SourceOptions {
  url?: string | undefined;
}

export interface SourceInput extends SourceOptions {
  url: string;
  kind: SourceKind;
}

export interface SourceListLine extends SourceListEntry {
  /** A comment or title; `address` holds the line's text. */
  isSkipped?: true;
}

export interface ImportLine {
  line: number;
  address: string;
  title: string | null;
  outcome: 'added' | 'known' | 'refused' | 'skipped';
  sourceId: number | null;
  problem: Problem | null;
}
