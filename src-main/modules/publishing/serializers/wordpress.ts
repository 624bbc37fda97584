import { getEventDayRange } from '../../events/model/times.ts';
import { joinNonEmpty } from '../../../shared/join-text.ts';
import { stripUnprintable } from '../../../shared/printable.ts';
import type { ApprovedDate } from '../model.ts';
import { formatLocalDate, toLocalTime } from '../../../shared/time-zones.ts';
import { serializeCsv, type Cell } from '../../../serializers/csv.ts';
import { html, renderParagraphs, sanitizeUrl } from '../../../serializers/html.ts';
import { renderCreditHtml, type AgendaFormatter } from './agenda-formatter.ts';
import type { DataFormat } from './files.ts';

const HEADINGS = [
  'Event Name',
  'Event Start Date',
  'Event Start Time',
  'Event End Date',
  'Event End Time',
  'Event Time Zone',
  'All Day Event',
  'Event Venue Name',
  'Event Cost',
  'Event Category',
  'Event Website',
  'Event Description',
];

const toEntity = (character: string): string => `&#${character.charCodeAt(0)};`;

/**
 * Escapes formula prefixes as HTML entities, which WordPress renders; its importer would keep the apostrophe that
 * `serializeCsv` puts before a formula. Also applies after a semicolon, such as the one that ends an entity, because a
 * spreadsheet may split cells there.
 */
function escapeFormulas(markup: string): string {
  return stripUnprintable(markup).replace(/(?<=^|;)[-+=@－＋＝＠\t\r]+/g, (prefix) =>
    prefix.replace(/[^]/g, toEntity),
  );
}

/**
 * The WordPress importer parses every cell as HTML, and treats a backslash as an escape for the next quotation mark.
 */
function escapeCell(text: string | null): Cell {
  return text && escapeFormulas(text.replace(/[<\\]/g, toEntity));
}

/**
 * Renders one line, because the importer drops line breaks, and escapes `[`, which could open a shortcode. Repeats the
 * location, because the importer ignores a venue that does not exist on the site.
 */
function renderDescription(date: ApprovedDate, formatter: AgendaFormatter): string {
  const text = renderParagraphs(
    joinNonEmpty([formatter.formatNotice(date), formatter.formatText(date), date.location], '\n\n'),
  );
  const markup = html`${text}
    <p>${renderCreditHtml(formatter, date)}</p>`;
  return String(markup).replaceAll('\n', ' ').replace(/[[\\]/g, toEntity);
}

/** Start date and time, end date and time, in `zone`. An all-day event ends on its last day. */
function formatTimeCells(date: ApprovedDate, zone: string): Cell[] {
  if (date.allDay) {
    const { first, last } = getEventDayRange(date, zone);
    return [formatLocalDate(first), null, formatLocalDate(last), null];
  }
  return [date.start, date.end ?? date.start].flatMap((instant) =>
    new Date(toLocalTime(instant, zone)).toISOString().slice(0, 19).split('T'),
  );
}

/** The CSV that The Events Calendar imports into WordPress. */
export const WORDPRESS_FORMAT: DataFormat = {
  recordUnit: 'date',
  renderFrame: () => [serializeCsv(HEADINGS, [], { bom: false }), ''],
  renderRecord(dates, agenda, formatter) {
    const rows = dates.map((date) => [
      escapeCell(formatter.formatFullTitle(date)),
      ...formatTimeCells(date, agenda.timeZone),
      agenda.timeZone,
      date.allDay ? 'TRUE' : 'FALSE',
      escapeCell(date.venueName ?? date.location),
      escapeCell(date.price),
      escapeCell(date.category),
      sanitizeUrl(date.url),
      renderDescription(date, formatter),
    ]);
    return serializeCsv(null, rows);
  },
};
