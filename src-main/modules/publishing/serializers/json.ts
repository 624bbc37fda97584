import { serializeWhen } from '../../events/model/event.ts';
import { stringifyPrintable } from '../../../shared/printable.ts';
import { formatIsoInstant } from '../../../shared/units.ts';
import { sanitizeUrl } from '../../../serializers/html.ts';
import type { DataFormat } from './files.ts';

const serializeJson = (value: unknown): string => stringifyPrintable(value, 2);

export const JSON_FORMAT: DataFormat = {
  recordUnit: 'date',
  separator: ',',
  canNameTown: true,
  renderFrame({ agenda: { town, timeZone, language }, isEmpty }) {
    const json = serializeJson({ town, timeZone, language, events: [] });
    return [json.slice(0, json.lastIndexOf(']')), `${isEmpty ? '' : '\n  '}]\n}\n`];
  },
  renderRecord(dates, { town, timeZone }, formatter, namesTown) {
    const date = dates[0]!;
    const json = serializeJson({
      id: date.eventId,
      uid: date.uid,
      sequence: date.sequence,
      title: date.title,
      ...serializeWhen(date, timeZone),
      allDay: date.allDay,
      status: date.status,
      detailsChanged: date.detailsChanged,
      notice: formatter.formatNotice(date),
      location: date.location,
      venue: date.venueName,
      address: date.venueAddress,
      doors: date.doors,
      practical: date.practical && formatter.replaceRedactions(date.practical),
      price: date.price,
      category: date.category,
      description: date.description && formatter.replaceRedactions(date.description),
      url: sanitizeUrl(date.url),
      sources: formatter
        .getAttribution(date)
        .credits.map(({ name, url }) => ({ name, url: sanitizeUrl(url) })),
      modified: formatIsoInstant(date.modifiedAt),
      ...(namesTown && { town }),
    });
    return `\n${json}`.replaceAll('\n', '\n    ');
  },
};
