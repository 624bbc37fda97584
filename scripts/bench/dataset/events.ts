import { applyEventVerdict } from '../../../src-main/modules/events/vetting/service.ts';
import { createSource } from '../../../src-main/modules/sources/create-source.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import type { User } from '../../../src-main/shared/user.ts';
import type { FastClockApp } from '../fast-clock-app.ts';
import { renderCalendar, startPublisherServer } from '../publishers.ts';
import { BIG_TOWN, type DatasetPlan } from './plan.ts';

const EVENTS_PER_CALENDAR = 500;
const TOWNS = [BIG_TOWN, BIG_TOWN, BIG_TOWN, 'Villeneuve', 'Villanueva'];
/** A quarter of the events are in the future. */
export const EVENT_DAYS = { past: 540, all: 720 };

/** Crawls calendars, then approves 70% of the events and rejects 10%. */
export async function addEvents(app: FastClockApp, user: User, plan: DatasetPlan): Promise<void> {
  const from = app.clock.now();
  const publishers = await startPublisherServer((name, path) =>
    path === '/events.ics'
      ? { body: renderCalendar(Number(name.slice('hall'.length)), EVENTS_PER_CALENDAR, from, EVENT_DAYS.all) }
      : undefined,
  );
  for (let number = 0; number < plan.events / EVENTS_PER_CALENDAR; number++) {
    const agenda = { town: TOWNS[number % TOWNS.length], publicPage: publishers.getOrigin(`hall${number}`) };
    createSource(app, { url: `${agenda.publicPage}/events.ics`, kind: 'calendar', agenda });
    // Crawl one source at a time, because every pause advances the clock.
    await app.crawler.crawl();
  }
  publishers.close();

  const ids = app.db.column<number>('select id from events order by id');
  for (let offset = 0; offset < ids.length; offset += 1000) {
    applyEventVerdict(app, user, {
      ids: ids.slice(offset, offset + 1000).filter((id) => id % 10 < 7),
      verdict: 'approve',
    });
    applyEventVerdict(app, user, {
      ids: ids.slice(offset, offset + 1000).filter((id) => id % 10 === 7),
      verdict: 'reject',
    });
  }
  app.advanceTo(from + DAY);
}
