import type { AgendaOptions } from '../../src-main/modules/events/model/agenda-source.ts';
import type { EventEdit, EventVerdict } from '../../src-main/modules/events/model/vetting.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { listReportedEvents } from '../../src-main/modules/events/vetting/report.ts';
import { listApprovedDates } from '../../src-main/modules/events/queries/approved-dates.ts';
import { renderVcalendar, renderVevent } from './calendars.ts';
import { createTestApp } from './app.ts';

export const CONCERT = {
  UID: 'concert',
  SUMMARY: 'Konzert',
  DTSTART: '20260320T200000',
  LOCATION: 'Stadthalle',
};
export const MARKET = { UID: 'market', SUMMARY: 'Markt', DTSTART: '20260321T090000', LOCATION: 'Marktplatz' };
export const CHOIR = {
  UID: 'choir',
  SUMMARY: 'Chor',
  DTSTART: '20260304T190000',
  LOCATION: 'Kirche',
  RRULE: 'FREQ=WEEKLY;COUNT=4',
};

type Fields = Record<string, string | undefined>;

/** Renders an iCalendar file from `events`, each a map of property names to values. */
export function renderCalendar(...listEvents: Fields[]) {
  const toLines = (fields: Fields) =>
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : `${name}:${value}`));
  return renderVcalendar(...listEvents.map((fields) => renderVevent(...toLines(fields))));
}

/** Adds event API helpers for the town Neustadt to `app`. The clock starts on Monday 2 March 2026. */
export function createTownFixture(app = createTestApp()) {
  const param = (id: number) => ({ param: { id: String(id) } });
  const { events: eventApi } = app.api;
  const listEvents = () => listReportedEvents(app, undefined);
  const getEventId = (title: string) => listEvents().find((event) => event.title === title)!.id;
  const getDetail = async (id: number) => (await eventApi[':id'].$get(param(id))).json();

  return {
    ...app,
    param,
    listEvents,
    /** Lists every event, with each date of a row of repeats. */
    listEventDates: () => listReportedEvents(app, undefined, { eachDate: true }),
    getEventId,
    getDetail,
    /** Serves a calendar and creates its source. `setEvents` replaces its events. */
    async addCalendar(name: string, initialEvents: Fields[], agenda: AgendaOptions = {}) {
      const site = await app.startPublisher(`${name}.localhost`, {
        '/secret/cal.ics': renderCalendar(...initialEvents),
      });
      const id = app.addSource(site.url('/secret/cal.ics'), {
        kind: 'calendar',
        title: name,
        agenda: { town: 'Neustadt', ...agenda },
      });
      return {
        ...site,
        id,
        setEvents: (...next: Fields[]) => void (site.routes['/secret/cal.ics'] = renderCalendar(...next)),
      };
    },
    recrawl: () => app.crawl(6 * HOUR),
    getStates: () => Object.fromEntries(listEvents().map(({ title, state }) => [title, state])),
    listPublished: () => listApprovedDates(app.db, 1, app.clock.now(), Infinity),
    setVerdict: async (verdict: EventVerdict, ...ids: number[]) =>
      (await eventApi.verdict.$post({ json: { ids, verdict } })).json(),
    async editEvent(id: number, edit: Omit<EventEdit, 'version'>) {
      const { version } = await getDetail(id);
      return (await eventApi[':id'].$patch({ ...param(id), json: { version, ...edit } })).json();
    },
    undo: async ({ undo }: { undo: number }) => (await eventApi.undo.$post({ json: { undo } })).json(),
    fetchEventList: async (query = {}) =>
      (await app.api.towns[':id'].events.$get({ ...param(1), query })).json(),
  };
}
