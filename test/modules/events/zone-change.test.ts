import { expect, test } from 'vitest';
import { formatIsoInstant } from '../../../src-main/shared/units.ts';
import { CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

type Town = ReturnType<typeof createTownFixture>;

const setZone = (town: Town, timeZone: string) =>
  town.api.towns[':id'].$patch({ ...town.param(1), json: { timeZone } });
const listPublished = (town: Town) =>
  town.listPublished().map(({ title, key, start, price, detailsChanged }) => ({
    title,
    key,
    start: formatIsoInstant(start),
    price,
    detailsChanged,
  }));

test('a zone change corrects times and warnings at once, and the next read changes nothing', async () => {
  const town = createTownFixture();
  const zoned = { ...MARKET, DTSTART: undefined, 'DTSTART;TZID=America/Santiago': '20260321T090000' };
  const edited = { ...CONCERT, UID: 'talk', SUMMARY: 'Vortrag', DTSTART: '20260325T100000Z' };
  await town.addCalendar('hall', [CONCERT, zoned, edited]);
  await town.crawl();
  const when = { start: Date.UTC(2026, 2, 25, 17), end: null, allDay: false };
  await town.editEvent(town.getEventId('Vortrag'), { set: { when } });
  const getWarnings = async (title: string) => (await town.getDetail(town.getEventId(title))).warnings;
  expect(await getWarnings('Markt')).toContain('odd-offset');
  await town.setVerdict('approve', ...['Konzert', 'Markt', 'Vortrag'].map(town.getEventId));

  await setZone(town, 'America/Santiago');
  const published = listPublished(town);
  expect(published.map(({ start }) => start)).toEqual([
    '2026-03-20T23:00:00Z',
    '2026-03-21T12:00:00Z',
    '2026-03-25T21:00:00Z',
  ]);
  expect(await getWarnings('Markt')).not.toContain('odd-offset');
  await town.recrawl();
  expect(listPublished(town)).toEqual(published);
  expect(town.getStates()).toEqual({ Konzert: 'approved', Markt: 'approved', Vortrag: 'approved' });

  await setZone(town, 'Europe/Lisbon');
  expect(await getWarnings('Markt')).toContain('odd-offset');
});

test('a series that a zone change moves across midnight keeps its keys and the edits of each date', async () => {
  const town = createTownFixture();
  await town.addCalendar('hall', [{ ...CONCERT, DTSTART: '20260320T233000Z', RRULE: 'FREQ=DAILY;COUNT=3' }]);
  await town.crawl();
  await town.editEvent(1, { dateKey: '2026-03-22', set: { price: '5 €' } });
  await town.setVerdict('approve', 1);
  const published = listPublished(town);
  expect(published.map(({ price }) => price)).toEqual([null, '5 €', null]);

  await setZone(town, 'America/Santiago');
  expect(listPublished(town)).toEqual(published);
  await town.recrawl();
  expect(listPublished(town)).toEqual(published);
  expect(town.getStates()).toEqual({ Konzert: 'approved' });
});
