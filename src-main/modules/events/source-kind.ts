import { ACCEPT_HTML } from '../../crawler/model/accept-headers.ts';
import type { SourceKindDefinition } from '../../crawler/source-kind.ts';
import { DAY, HOUR } from '../../shared/units.ts';

const intervalChoicesMs = [6 * HOUR, 12 * HOUR, DAY, 7 * DAY];

/** An iCalendar feed. */
export const calendarKind: SourceKindDefinition = {
  lane: 'agenda',
  request: { robots: 'named', accept: 'text/calendar, */*;q=0.5' },
  detection: {
    formats: ['calendar'],
    labelPattern: /\b(ical|ics\b|[ck]alend)/,
    urlPattern: /^webcals?:|\.ics$/i,
  },
  capabilities: { content: 'events', defaultPages: 'none', intervalChoicesMs, hasSecretUrl: true },
  loadImporter: async () => (await import('./import/importer.ts')).calendarImporter,
};

/** A web page, an event API or a feed that lists events. */
export const agendaKind: SourceKindDefinition = {
  lane: 'agenda',
  request: { robots: 'governs', accept: ACCEPT_HTML },
  detection: {
    formats: ['page', 'event-api', 'feed'],
    explicitFormats: ['feed'],
    labelPattern: /\b(agenda|veranstaltung)/,
  },
  capabilities: { content: 'events', defaultPages: 'none', intervalChoicesMs, layoutMode: 'events' },
  loadImporter: async () => (await import('./import/importer.ts')).agendaImporter,
};
