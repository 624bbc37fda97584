import type { LayoutResult, LayoutSelectors } from '../layout/model.ts';
import type { InputKind, Item } from './feed.ts';
import { formatIsoInstant } from '../../shared/units.ts';

/** The dates, as `2026-01-31`, between which events are listed. */
export interface DateWindow {
  from: string;
  to: string;
}

export interface InspectionOptions {
  /** The source kind as which a page is parsed. */
  kind?: 'agenda' | 'list' | 'document';
  selectors?: LayoutSelectors;
  /** The instant relative to which a missing year is inferred. */
  now?: number;
}

/** The parse result of one file, as `inspect --json` prints it. */
export interface Inspection {
  kind: InputKind;
  title: string | null;
  items: InspectedItem[];
  events: InspectedEvent[];
  article: InspectedArticle | null;
  /** The selectors that found the entries of a list or programme page. */
  layout?: LayoutResult;
  /** The feeds that a page announces. */
  feeds?: { url: string; title: string | null }[];
}

export type InspectedItem = Pick<Item, 'url' | 'title' | 'summary' | 'image'> & { published: string | null };

export interface InspectedEvent {
  title: string | null;
  start: string;
  end: string | null;
  allDay: boolean;
  status: string;
  location: string | null;
  url: string | null;
  price: string | null;
  description: string | null;
}

export interface InspectedArticle {
  title: string | null;
  text: string | null;
  image: string | null;
  published: string | null;
  paywalled: boolean;
}

export function toInspectedItem({ url, title, published, summary, image }: Item): InspectedItem {
  return { url, title, published: published === null ? null : formatIsoInstant(published), summary, image };
}
