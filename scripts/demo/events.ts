import { listReportedEvents } from '../../src-main/modules/events/vetting/report.ts';
import { saveVenue } from '../../src-main/modules/events/towns/service.ts';
import { getEventDetail } from '../../src-main/modules/events/vetting/detail.ts';
import {
  applyEventVerdict,
  editEvent,
  createManualEvent,
} from '../../src-main/modules/events/vetting/service.ts';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { DAY, HOUR } from '../../src-main/shared/units.ts';
import { toInstant, floorToDay, toLocalTime } from '../../src-main/shared/time-zones.ts';
import { listTowns } from '../../src-main/modules/events/towns/queries.ts';
import { seedCategories } from './categories.ts';
import type { Seeder } from './seeder.ts';
import { createCalendarSite, createProgrammeSite } from './town/event-sources.ts';
import { createFolkClubSite } from './town/folk-club.ts';

const TOWN = { town: 'Ashwater', timeZone: 'Europe/London' };
const APPROVED_EARLIER =
  /^(?:Farmers|Public meeting|Ashwater Symphony|Mills|Open day|Story time|Repair|The Tempest|Twinning)/;

const getLocalDayStart = (now: number): number => floorToDay(toLocalTime(now, TOWN.timeZone));

export const eventsSeeder: Seeder = {
  beforeCrawls(context) {
    const today = getLocalDayStart(context.now);
    const calendars = { council: 'Ashwater Town Council', libraries: 'Ashwater Libraries' };
    for (const [host, name] of Object.entries(calendars)) {
      const origin = context.serveSite(`ashwater-${host}`, createCalendarSite(name, today));
      const agenda = {
        ...TOWN,
        publicPage: `${origin}/events`,
        defaultCategory: host === 'libraries' ? 'Libraries' : null,
      };
      createSource(context.app, { url: `${origin}/calendar.ics`, kind: 'calendar', agenda });
    }
    const hallOrigin = context.serveSite('corn-exchange', createProgrammeSite(today));
    createSource(context.app, {
      url: `${hallOrigin}/whats-on`,
      kind: 'agenda',
      agenda: { ...TOWN, defaultCategory: 'Theatre & comedy' },
    });
    const clubOrigin = context.serveSite('folk-club', createFolkClubSite(today));
    createSource(context.app, {
      url: `${clubOrigin}/sessions`,
      kind: 'agenda',
      agenda: { ...TOWN, defaultCategory: 'Music' },
      selectors: { record: 'div.session', title: 'h2', date: 'p.when' },
    });
  },

  async betweenCrawls({ app, user, now }) {
    const townId = listTowns(app.db)[0]?.id ?? 0;
    await saveVenue(app, townId, null, {
      name: 'Corn Exchange',
      address: '2 Market Street',
      aliases: ['The Exchange'],
    });
    const approved = listReportedEvents(app, 'pending').filter(({ title }) => APPROVED_EARLIER.test(title));
    for (const { id } of approved.filter(({ title }) => title.startsWith('Public meeting'))) {
      const description =
        'Three designs are on the table to replace the 1931 bridge. Engineers present them and take questions.';
      editEvent(app, user, id, { version: getEventDetail(app, id).version, set: { description } });
    }
    const start = toInstant(getLocalDayStart(now) + 4 * DAY + 10 * HOUR, TOWN.timeZone);
    const { ids } = await createManualEvent(app, user, townId, {
      title: 'Seed and seedling swap',
      location: 'Allotments, Orchard Way',
      price: 'Free',
      credit: 'Ashwater Allotment Society',
      dates: [{ start, end: start + 2 * HOUR, allDay: false }],
    });
    applyEventVerdict(app, user, { ids: [...ids, ...approved.map(({ id }) => id)], verdict: 'approve' });
  },

  afterCrawls: seedCategories,
};
