import type { TFunction } from 'i18next';
import type { Language } from '../../../shared/language.ts';
import type { ExternalChannelKind, Trigger } from './channel.ts';

export type OutboxMode = 'alert' | 'digest' | 'briefing';

/** One story, source or request in a message. All text is plain, on one line and of bounded length. */
export interface AlertItem {
  trigger: Trigger;
  /** The id of the watchlist, topic, source or request. */
  subjectId: number;
  /** The name of the watchlist; else empty. A topic's title is another story's headline, which would need its own credit. */
  subjectName: string;
  storyId: number | null;
  title: string;
  /** The outlet and the link to the original (P23). Null for a publisher's request. */
  source: string | null;
  url: string | null;
  publishedAt: number | null;
  /** A document's changed text, a source's problem, a request's deadline or a topic's number of outlets. */
  detail: string | null;
  /** The renderer route that shows the item. */
  path: string;
  /** `path` as an absolute URL. Null except on a shared server with `desk.url` set. */
  deskUrl: string | null;
}

export interface AlertMessage {
  /** Unchanged by a retry. */
  id: string;
  type: OutboxMode | 'test';
  /** The time of this attempt. */
  at: number;
  items: AlertItem[];
  newsroom: string;
  language: Language;
  timeZone: string;
  t: TFunction;
}

/** Consecutive items under one heading. */
export interface AlertSection {
  trigger: Trigger;
  subjectId: number;
  name: string;
  items: [AlertItem, ...AlertItem[]];
}

export const getSectionKey = ({ trigger, subjectId, subjectName }: AlertItem): string =>
  subjectName ? `${trigger}:${subjectId}` : trigger;

export function groupIntoSections(items: AlertItem[]): AlertSection[] {
  return [...Map.groupBy(items, getSectionKey).values()].map((group) => {
    const sectionItems = group as AlertSection['items'];
    const [{ trigger, subjectId, subjectName }] = sectionItems;
    return { trigger, subjectId, name: subjectName, items: sectionItems };
  });
}

/** One desktop notification: the new items of one watchlist or other trigger. */
export interface DesktopAlert {
  /** Alerts with equal keys are merged in the window. */
  key: string;
  trigger: Trigger;
  watchlistId: number | null;
  name: string;
  count: number;
  /** The newest of the items. */
  story: { id: number | null; title: string; source: string | null };
  path: string;
}

export function formatSectionTitle(
  t: TFunction,
  { trigger, name, count }: Pick<DesktopAlert, 'trigger' | 'name' | 'count'>,
): string {
  return t(`notifications.heading_${trigger}`, { name, count });
}

/** The renderer route that an alert's link opens for a story. */
export const getStoryPath = (storyId: number): string => `/news?view=all&story=${storyId}`;

/** One message that carried a story out of the app, with the fields of a story's export record. */
export interface CarriedAlert {
  kind: 'alert';
  format: ExternalChannelKind;
  /** The channel's name. */
  by: string;
  at: number;
}
