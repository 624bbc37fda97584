import { parseUrlInput } from '../../../shared/url.ts';
import { getUrlSite } from '../../../shared/site.ts';
import type { AgendaExportRecord } from '../../publishing/model.ts';
import type { StoryExportRecord } from '../../briefings/model.ts';
import type { CarriedAlert } from '../../notifications/model/message.ts';
import type { Language } from '../../../shared/language.ts';

export const REQUEST_KINDS = ['exclusion', 'takedown', 'correction'] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

/** The user-entered fields of a publisher's request. */
export interface RequestDraft {
  kind: RequestKind;
  /** The URL or title that the publisher gave. */
  target: string;
  /** A name, an e-mail address, or both. */
  sender: string;
  note: string;
  /** The language of the reply. */
  language: Language;
  receivedAt: number;
}

export interface PublisherRequest extends RequestDraft {
  id: number;
  /** The site of the item that the request was matched to. See `getRequestSite`. */
  site: string | null;
  dueAt: number;
  loggedBy: string;
  closedAt: number | null;
  closedBy: string | null;
}

/** `blocked` is a takedown of a URL that matched no stored item. */
export type RequestActionKind = 'excluded' | 'erased' | 'withdrawn' | 'blocked' | 'corrected';

/** The exports that contained an item before the request was received. A user must follow these up manually. */
export interface ItemExports {
  handouts: (StoryExportRecord | CarriedAlert)[];
  exports: AgendaExportRecord[];
}

export interface RequestStep {
  id: number;
  deed: RequestActionKind;
  /** The affected scope or URL; null for an item without a URL. */
  address: string | null;
  correction: string | null;
  handovers: ItemExports;
  by: string;
  at: number;
}

export interface RequestDetail extends PublisherRequest {
  steps: RequestStep[];
}

export interface ItemRef {
  type: 'story' | 'event';
  id: number;
  /** For the takedown of an event: `date` spares its repeats. Defaults to `row`. */
  scope?: 'row' | 'date';
}

/** A story or an event that a request may refer to. */
export interface RequestCandidate extends ItemRef {
  /** For an event: the number of its repeats, including itself. */
  repeatCount?: number;
  title: string | null;
  url: string | null;
  /** Its publisher. */
  site: string | null;
  /** Its source, or its town. */
  origin: string;
  at: number | null;
  /** The renderer route that shows it; null if it is excluded. */
  screen: string | null;
  handovers: ItemExports;
}

export interface Correction {
  requestId: number;
  text: string;
  at: number;
  handovers: ItemExports;
}

/**
 * An existing takedown that covers a request's target. Both fields are null if it came from another installation's
 * backup or was extended to that URL.
 */
export interface EarlierTakedown {
  requestId: number | null;
  at: number | null;
}

/** One paragraph of a reply: an action, in its state at the time the reply is generated. */
export interface ReplyStatement {
  /** `lifted`: excluded at `at`, but no longer. `requestedAfterExclusion`: see `lastRequestAt`. */
  type: RequestActionKind | 'lifted' | 'requestedAfterExclusion' | 'withdrawnEarlier';
  address: string | null;
  at: number | null;
  /** The latest request that the ledger shows in an excluded scope. */
  lastRequestAt?: number;
  correction?: string | null;
  handovers?: ItemExports;
}

export interface Reply {
  to: string | null;
  subject: string;
  body: string;
}

/** Returns the URL in `target`, or null if `target` is a title. */
export function extractTargetUrl(target: string): string | null {
  const trimmed = target.trim();
  const embeddedUrl = /https?:\/\/[^\s<>"]+/i.exec(trimmed)?.[0];
  // Trailing punctuation after a URL in a sentence is not part of the URL.
  const urlText =
    embeddedUrl && embeddedUrl !== trimmed ? embeddedUrl.replace(/[.,;:!?)»”]{1,3}$/, '') : trimmed;
  if (/\s/.test(urlText)) return null;
  try {
    return parseUrlInput(urlText) + (/#[^<>"]*/.exec(urlText)?.[0] ?? '');
  } catch {
    return null;
  }
}

export function getRequestSite({ target, site }: { target: string; site?: string | null }): string | null {
  const url = extractTargetUrl(target);
  return site ?? (url && getUrlSite(url));
}
