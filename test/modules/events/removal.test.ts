import { expect, test } from 'vitest';
import { removeSource, restoreSource } from '../../../src-main/modules/sources/service.ts';
import { parseScope } from '../../../src-main/crawler/model/scope-input.ts';
import { findEvents } from '../../../src-main/modules/events/queries/find.ts';
import {
  eraseEventsInScope,
  findEventIdsByUrl,
  findEventsInScope,
  refreshEventsInScope,
  takeDownEvent,
} from '../../../src-main/modules/events/queries/removal.ts';
import { deleteExclusion, insertExclusion } from '../../../src-main/crawler/queries/exclusions.ts';
import { CHOIR, CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

const CLUB_SCOPE = parseScope('verein.localhost');

/**
 * Source `verein` lists the concert and the choir. Source `stadt` lists the concert and a market whose URL is on the
 * host of `verein`.
 */
async function createApprovedTown() {
  const town = createTownFixture();
  const club = await town.addCalendar('verein', [{ ...CONCERT, DESCRIPTION: 'Text des Vereins' }, CHOIR]);
  await town.crawl();
  const market = { ...MARKET, URL: club.url('/markt') };
  const city = await town.addCalendar('stadt', [CONCERT, market]);
  await town.crawl();
  await town.setVerdict('approve', ...town.listEvents().map(({ id }) => id));
  const setExcluded = (isExcluded: boolean) =>
    town.db.transaction(() => {
      if (isExcluded) insertExclusion(town.db, { ...CLUB_SCOPE, note: null, userId: 1, at: 0 });
      else deleteExclusion(town.db, CLUB_SCOPE);
      refreshEventsInScope(town.db, CLUB_SCOPE);
    });
  return { town, club, city, market, setExcluded };
}

test("an excluded publisher's events are hidden from every source, and restored unchanged when the exclusion is lifted (P21)", async () => {
  const { town, setExcluded } = await createApprovedTown();
  const before = town.listPublished();
  expect(findEventsInScope(town.db, CLUB_SCOPE)).toMatchObject({ ids: { length: 3 }, approved: 3 });
  setExcluded(true);
  expect(town.listEvents()).toMatchObject([{ title: 'Konzert', sources: ['stadt'] }]);
  expect(town.listPublished()).toMatchObject([
    { title: 'Konzert', description: null, credits: [{ name: 'stadt' }] },
  ]);
  expect(await town.getDetail(2)).toMatchObject({ problem: { code: 'eventUnknown' } });
  expect(findEvents(town.db, { title: 'chor' }, 5)).toMatchObject([{ id: 2, town: 'Neustadt' }]);
  await town.recrawl();
  setExcluded(false);
  expect(town.listPublished()).toEqual(before);
});

test('erasing leaves no copy of the text, and keeps the decision on an event that another source lists', async () => {
  const { town, setExcluded } = await createApprovedTown();
  await town.editEvent(1, { set: { price: '5 €' } });
  setExcluded(true);
  expect(town.db.transaction(() => eraseEventsInScope(town.db, CLUB_SCOPE))).toBe(3);
  const tables = town.db.column<string>(
    `select name from sqlite_schema where type = 'table' and name like 'event%'`,
  );
  expect(JSON.stringify(tables.map((table) => town.db.all(`select * from ${table}`)))).not.toMatch(
    /Vereins|Chor|Markt/,
  );
  expect(town.listPublished()).toMatchObject([{ eventId: 1, price: '5 €' }]);
});

test('a taken-down event is not reimported with a new UID, time or tracking parameter, or from another source (P22)', async () => {
  const { town, club, city, market } = await createApprovedTown();
  const ids = [
    town.getEventId('Konzert'),
    town.getEventId('Chor'),
    ...findEventIdsByUrl(town.db, `${market.URL}?utm_source=mail`),
  ];
  town.db.transaction(() => ids.forEach((id) => takeDownEvent(town.db, id)));
  expect([town.listEvents(), town.listPublished()]).toEqual([[], []]);

  club.setEvents(
    { ...CONCERT, UID: 'new', DTSTART: '20260320T210000' },
    { ...CHOIR, UID: 'next', DTSTART: '20260506T190000' },
  );
  city.setEvents(
    { ...CONCERT, SUMMARY: 'Umbenannt' },
    { ...market, UID: 'new', DTSTART: '20260501T090000', URL: `${market.URL}?fbclid=1` },
  );
  const others = [
    { ...CONCERT, SUMMARY: 'KONZERT', LOCATION: undefined },
    { ...CONCERT, UID: 'b', LOCATION: 'Aula' },
    { ...CONCERT, UID: 'c', DTSTART: '20260417T200000' },
  ];
  await town.addCalendar('zeitung', others);
  await town.recrawl();
  expect(town.listEvents().map(({ location, start }) => `${location} ${start}`)).toEqual([
    'Aula 2026-03-20T19:00:00Z',
    'Stadthalle 2026-04-17T18:00:00Z',
  ]);
});

test('removing a source hides its events, and restoring it shows them again', async () => {
  const { town, club } = await createApprovedTown();
  removeSource(town, club.id);
  expect(Object.keys(town.getStates())).toEqual(['Konzert', 'Markt']);
  restoreSource(town, club.id);
  expect(town.getStates()).toEqual({ Chor: 'approved', Konzert: 'approved', Markt: 'approved' });
});
