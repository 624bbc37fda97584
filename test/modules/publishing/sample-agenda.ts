import { toInstant } from '../../../src-main/shared/time-zones.ts';
import { createAgendaFormatter } from '../../../src-main/modules/publishing/serializers/agenda-formatter.ts';
import { assembleDataFile, DATA_FORMATS } from '../../../src-main/modules/publishing/serializers/files.ts';
import { renderAgendaPage } from '../../../src-main/modules/publishing/serializers/page.ts';

export function serializeAgendaFile(agenda, name) {
  const [formatter, format] = [createAgendaFormatter(agenda), DATA_FORMATS[name]];
  if (!format) return renderAgendaPage(agenda, formatter);
  const renderRecord = (dates) => format.renderRecord(dates, agenda, formatter, false);
  return assembleDataFile(
    format,
    { agenda, formatter, title: formatter.title },
    agenda.dates,
    renderRecord,
  ).join('');
}

export const parseLocalInstant = (localTime, zone = 'Europe/Berlin') =>
  toInstant(Date.parse(`${localTime}Z`), zone);

export function createPublishedDate(eventId, fields) {
  return {
    eventId,
    key: '',
    uid: `${eventId}-${fields.key ?? ''}@desk`,
    eventUid: `${eventId}@desk`,
    sequence: 0,
    firstPublishedAt: parseLocalInstant('2027-03-01T09:00'),
    modifiedAt: parseLocalInstant('2027-03-01T09:00'),
    end: null,
    allDay: false,
    status: 'scheduled',
    location: null,
    venueName: null,
    venueAddress: null,
    doors: null,
    practical: null,
    price: null,
    category: null,
    description: null,
    url: `https://stadt.example/termine/${eventId}`,
    credits: [{ name: 'Stadt Lindau', url: `https://stadt.example/termine/${eventId}` }],
    detailsChanged: false,
    ...fields,
  };
}

/** Returns an agenda for the weekend on which summer time begins, with one event of each kind. */
export function createSampleAgenda(fields = {}) {
  const market = { title: 'Wochenmarkt', location: 'Marktplatz' };
  return {
    town: 'Lindau',
    timeZone: 'Europe/Berlin',
    country: 'DE',
    language: 'de',
    from: '2027-03-27',
    to: null,
    address: null,
    dates: [
      createPublishedDate(1, {
        title: 'Licht und Wasser',
        start: parseLocalInstant('2027-02-01T00:00'),
        end: parseLocalInstant('2027-06-01T00:00'),
        allDay: true,
        location: 'Kunstmuseum, Maximilianstraße 52',
        price: '9 €, ermäßigt 5 €',
        category: 'Ausstellung',
        description: 'Achtzig Aquarelle zeigen den See zu allen Jahreszeiten. '.repeat(9).trim(),
      }),
      createPublishedDate(2, {
        ...market,
        key: 'a',
        start: parseLocalInstant('2027-03-27T08:00'),
        status: 'cancelled',
        sequence: 2,
      }),
      createPublishedDate(3, {
        title: '"Faust" & <b>Gretchen</b>; ein Abend',
        start: parseLocalInstant('2027-03-27T22:00'),
        end: parseLocalInstant('2027-03-28T04:00'),
        location: 'Stadttheater',
        doors: '21:30',
        practical: 'Ab 16 Jahren\nBarrierefrei',
        price: '=18 €',
        description: 'Lesung [gallery] mit Musik ]]>\n\nDanach Tanz\u0000 in C:\\',
        detailsChanged: true,
        credits: [
          { name: 'Stadt Lindau', url: 'https://stadt.example/termine/3' },
          { name: 'Theater', url: 'https://theater.example/faust?a=1,2&b=3;4' },
        ],
        url: 'https://theater.example/faust?a=1,2&b=3;4',
      }),
      createPublishedDate(4, {
        title: 'Flohmarkt',
        start: parseLocalInstant('2027-03-28T00:00'),
        end: parseLocalInstant('2027-03-29T00:00'),
        allDay: true,
        url: null,
        credits: [],
      }),
      createPublishedDate(2, {
        ...market,
        key: 'b',
        start: parseLocalInstant('2027-04-03T08:00'),
        end: parseLocalInstant('2027-04-03T13:00'),
      }),
    ],
    ...fields,
  };
}
