import type { TFunction } from 'i18next';
import { createTranslator } from '../../../platform/i18n/index.ts';
import {
  getEventDayRange,
  createEventTimeFormatter,
  type EventTimeFormatter,
} from '../../events/model/times.ts';
import { DEFAULT_TOWN_NAME } from '../../events/model/town.ts';
import { joinNonEmpty } from '../../../shared/join-text.ts';
import type { Agenda, PublishedAttribution, ApprovedDate } from '../model.ts';
import { parseLocalDate } from '../../../shared/time-zones.ts';
import { REDACTION_MARKER } from '../../../parsers/model/redaction.ts';
import { html, renderLink, renderParagraphs, type Markup } from '../../../serializers/html.ts';

const REDACTION = String.raw`(?:\(${RegExp.escape(REDACTION_MARKER)}\)|${RegExp.escape(REDACTION_MARKER)})`;
/** Consecutive markers, such as those of a phone number and an e-mail address, count as one. */
const REDACTIONS = new RegExp(`${REDACTION}(?:[ ,;/|·–-]{0,3}${REDACTION})*`, 'g');

export interface Section {
  /** Local midnight in epoch ms; null for ongoing events that started earlier. */
  day: number | null;
  heading: string;
  dates: ApprovedDate[];
}

/** Localized labels and formatters shared by all agenda formats. */
export interface AgendaFormatter extends EventTimeFormatter {
  t: TFunction;
  title: string;
  summary: string;
  /** The requested date range; null if the agenda has no end date. */
  range: string | null;
  /** Groups the dates by day. A multi-day event is listed once. */
  getSections: () => Section[];
  formatStatus: (date: Pick<ApprovedDate, 'status'>) => string | null;
  /** The title prefixed with the status, because calendar clients and feed readers do not show a status. */
  formatFullTitle: (date: ApprovedDate) => string;
  /** The time labels of an entry under its day's heading: the hours and, for a multi-day event, the last day. */
  formatTiming: (date: ApprovedDate) => string[];
  /** The description, followed by the doors-open time and the practical details. */
  formatText: (date: ApprovedDate) => string;
  formatPracticalDetails: (date: ApprovedDate) => string;
  /** The text that stands where contact details were removed (P8). */
  redactionLabel: string;
  replaceRedactions: (text: string) => string;
  formatNotice: (date: ApprovedDate) => string | null;
  getAttribution: (date: ApprovedDate) => { label: string; credits: PublishedAttribution[] };
}

export function createAgendaFormatter(agenda: Agenda): AgendaFormatter {
  const t = createTranslator(agenda.language);
  const timeFormatter = createEventTimeFormatter(agenda.language, agenda);
  const from = parseLocalDate(agenda.from);
  const statuses = {
    scheduled: null,
    cancelled: t('publishing.cancelled'),
    postponed: t('publishing.postponed'),
  };
  const [allDay, detailsChanged] = [t('publishing.allDay'), t('publishing.detailsChanged')];
  const [source, sources] = [t('publishing.source', { count: 1 }), t('publishing.source', { count: 2 })];
  const ownEntry = t('publishing.ownEntry');
  const isNamed = agenda.town !== DEFAULT_TOWN_NAME;
  const redactionLabel = t('site.seeSource');
  const replaceRedactions = (text: string): string => text.replace(REDACTIONS, () => redactionLabel);

  function getSections(): Section[] {
    const days = Map.groupBy(agenda.dates, (date) => {
      const { first, last } = getEventDayRange(date, agenda.timeZone);
      return first < from && last >= from ? null : first;
    });
    return [...days].map(([day, dates]) => ({
      day,
      heading: day === null ? t('publishing.ongoing') : capitalizeFirst(timeFormatter.formatDay(day)),
      dates,
    }));
  }

  function formatFullTitle({ status, title }: ApprovedDate): string {
    const label = statuses[status];
    if (!label || title.toLowerCase().startsWith(label.toLowerCase())) return title;
    return t('publishing.labelled', { label, text: title });
  }

  function formatTiming(date: ApprovedDate): string[] {
    const { first, last } = getEventDayRange(date, agenda.timeZone);
    if (first === last) return [timeFormatter.formatHours(date) ?? allDay];
    const until = t('publishing.until', { day: timeFormatter.formatDate(last) });
    return date.allDay || first < from ? [until] : [timeFormatter.formatHours(date)!, until];
  }

  function formatPracticalDetails({ doors, practical: lines }: ApprovedDate): string {
    return replaceRedactions(
      joinNonEmpty([doors && t('publishing.doors', { time: doors }), ...(lines?.split('\n') ?? [])]),
    );
  }

  return {
    ...timeFormatter,
    formatPracticalDetails,
    formatText: (date) =>
      joinNonEmpty([replaceRedactions(date.description ?? ''), formatPracticalDetails(date)], '\n\n'),
    redactionLabel,
    replaceRedactions,
    t,
    title: isNamed ? t('publishing.title', { town: agenda.town }) : t('site.unnamedTitle'),
    summary: isNamed ? t('publishing.summary', { town: agenda.town }) : t('site.unnamedSummary'),
    range: agenda.to && timeFormatter.formatDateRange(from, parseLocalDate(agenda.to)),
    getSections,
    formatStatus: (date) => statuses[date.status],
    formatFullTitle,
    formatTiming,
    formatNotice: (date) => (date.detailsChanged ? detailsChanged : null),
    getAttribution: ({ credits, url }) => ({
      label: credits.length > 1 ? sources : source,
      credits: credits.length > 0 ? credits : [{ name: ownEntry, url }],
    }),
  };
}

export function capitalizeFirst(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function renderCreditHtml(formatter: AgendaFormatter, date: ApprovedDate): Markup {
  const { label, credits } = formatter.getAttribution(date);
  return html`${label} ${credits.map(({ name, url }, index) => [index > 0 && ', ', renderLink(url, name)])}`;
}

/** Renders `text` of `date` as paragraphs, with a link to the source wherever contact details were removed. */
export function renderTextHtml(
  formatter: AgendaFormatter,
  date: ApprovedDate,
  text: string | null,
): Markup[] {
  const { redactionLabel, replaceRedactions } = formatter;
  const link = renderLink(date.url, redactionLabel);
  return renderParagraphs(text && replaceRedactions(text), (paragraph) =>
    paragraph.split(redactionLabel).map((part, index) => [index > 0 && link, part]),
  );
}

/** Returns `text` up to the first sentence from which a contact was removed, which is of no use in an excerpt. */
export function cutBeforeRedaction(text: string): string {
  const markerIndex = text.indexOf(REDACTION_MARKER);
  if (markerIndex < 0) return text;
  const sentenceEnds = [...text.slice(0, markerIndex).matchAll(/[.!?]\s|(?<!:)\n/g)];
  return text.slice(0, (sentenceEnds.at(-1)?.index ?? -1) + 1);
}

/** Collapses `text` to one line and truncates it to `maxLength`, at a word boundary if possible. */
export function createExcerpt(text: string, maxLength: number): string {
  const line = text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  if (line.length <= maxLength) return line;
  const spaceIndex = line.lastIndexOf(' ', maxLength);
  return `${line.slice(0, spaceIndex > maxLength / 2 ? spaceIndex : maxLength).toWellFormed()} …`;
}
