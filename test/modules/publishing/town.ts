import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ICAL from 'ical.js';
import { HOUR } from '../../../src-main/shared/units.ts';
import { renderVcalendar, renderVevent } from '../../support/calendars.ts';
import { createTestApp, createTempDirectory, type TestApp } from '../../support/app.ts';

export const createConcertEvent = (...extraLines: string[]) =>
  renderVevent(
    'UID:concert',
    'SUMMARY:Spring concert',
    'LOCATION:Town hall',
    'DTSTART;TZID=Europe/Berlin:20260303T193000',
    ...extraLines,
  );
/** Four Saturdays, across the change to summer time. */
export const MARKET_EVENT = renderVevent(
  'UID:market',
  'SUMMARY:Market',
  'LOCATION:Square',
  'DTSTART;TZID=Europe/Berlin:20260314T080000',
  'RRULE:FREQ=WEEKLY;COUNT=4',
);

export async function applyEventVerdict(app: TestApp, verdict: 'approve' | 'reject', title?: string) {
  const { events } = await (await app.api.towns[':id'].events.$get({ param: { id: '1' }, query: {} })).json();
  const ids = events.filter((event) => !title || event.title === title).map(({ id }) => id);
  await app.api.events.verdict.$post({ json: { ids, verdict } });
  await app.jobs.catchUp();
  return ids;
}

/** Creates an app with one town whose calendar has been imported once. No event is approved. */
export async function createPublishingFixture(town = 'Bad Tölz') {
  const app = createTestApp();
  const hall = await app.startPublisher('hall.localhost', {
    '/secret.ics': renderVcalendar(createConcertEvent(), MARKET_EVENT),
  });
  app.addSource(hall.url('/secret.ics'), {
    kind: 'calendar',
    agenda: { town, publicPage: hall.url('/whats-on') },
  });
  await app.crawl();
  const root = join(createTempDirectory(), 'www');
  const readPublishedFile = (name: string) => readFileSync(join(root, 'bad-tolz', name), 'utf8');
  return {
    desk: app,
    hall,
    root,
    readPublishedFile,
    publish: (outputDirectory = root, publicUrl = '') =>
      app.api.publication.$put({ json: { folder: outputDirectory, address: publicUrl } }),
    readPublishedCalendar: () =>
      new ICAL.Component(ICAL.parse(readPublishedFile('agenda.ics')))
        .getAllSubcomponents('vevent')
        .map((component) => new ICAL.Event(component))
        .map(({ uid, sequence, summary, startDate }) => ({
          uid,
          sequence,
          summary,
          start: String(startDate),
        })),
    republish: async (...events: string[]) => {
      hall.routes['/secret.ics'] = renderVcalendar(...events);
      await app.crawl(7 * HOUR);
    },
  };
}
