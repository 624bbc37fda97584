import { joinNonEmpty } from '../../../shared/join-text.ts';
import { getLanguageLocale } from '../../../shared/language.ts';
import {
  formatSectionTitle,
  groupIntoSections,
  type AlertItem,
  type AlertMessage,
} from '../model/message.ts';

/** A longer link is replaced by its origin, so that any one item fits in any channel's message. */
const MAX_LINK_LENGTH = 1500;

export interface OutlineLink {
  label: string;
  url: string;
}

export interface OutlineItem {
  title: string;
  detail: string | null;
  /** The outlet and the time. */
  credit: string;
  original: OutlineLink | null;
  desk: OutlineLink | null;
}

/** A message's wording, shared by the channels that people read. */
export interface Outline {
  title: string;
  /** The text of a test message, which has no items. */
  note: string | null;
  /** `heading` is null if it would repeat `title`. */
  sections: { heading: string | null; items: OutlineItem[] }[];
}

export const listLinks = ({ original, desk }: OutlineItem): OutlineLink[] =>
  [original, desk].filter((link) => link !== null);

export function createOutline({ type, at, items, language, timeZone, t }: AlertMessage): Outline {
  const createDateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(getLanguageLocale(language), { timeZone, day: 'numeric', ...options });
  const timeFormat = createDateFormat({ month: 'short', hour: '2-digit', minute: '2-digit' });
  const createLink = (label: string, url: string | null): OutlineLink | null =>
    url ? { label, url: url.length > MAX_LINK_LENGTH ? new URL(url).origin : url } : null;
  const toOutlineItem = ({ title, detail, source, publishedAt, url, deskUrl }: AlertItem): OutlineItem => ({
    title,
    detail,
    credit: joinNonEmpty([source, publishedAt === null ? null : timeFormat.format(publishedAt)]),
    original: createLink(t('notifications.openOriginal'), url),
    desk: createLink(t('notifications.openInDesk'), deskUrl),
  });
  const sections = groupIntoSections(items).map((section) => ({
    // A briefing lists only the newest matches, so its headings have no count.
    heading:
      type === 'briefing'
        ? section.name || t('notifications.topStories')
        : formatSectionTitle(t, { ...section, count: section.items.length }),
    items: section.items.map(toOutlineItem),
  }));
  const [onlySection] = sections;
  if (type === 'alert' && onlySection && sections.length === 1)
    return { title: onlySection.heading, note: null, sections: [{ ...onlySection, heading: null }] };
  const date = createDateFormat({ weekday: 'long', month: 'long' }).format(at);
  return {
    title: t(`notifications.title_${type}`, { count: items.length, date }),
    note: type === 'test' ? t('notifications.testNote') : null,
    sections,
  };
}

/** The outline's title, followed by the headline if the message has only one. */
export function formatSummaryLine({ title, sections }: Outline): string {
  const items = sections.flatMap((section) => section.items);
  return items.length === 1 ? `${title} – ${items[0]?.title}` : title;
}

/** The outline without its title. `formatLinks` returns one line per link. */
export function renderPlainText(
  { note, sections }: Outline,
  formatLinks: (item: OutlineItem) => (string | undefined)[],
): string {
  const paragraphs = sections.flatMap(({ heading, items }) => [
    heading && `▸ ${heading}`,
    ...items.map((item) => joinNonEmpty([item.title, item.detail, item.credit, ...formatLinks(item)], '\n')),
  ]);
  return joinNonEmpty([note, ...paragraphs], '\n\n');
}
