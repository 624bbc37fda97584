import { expect, test } from 'vitest';
import { CHOIR, CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

const CONCERT_VARIANT = {
  ...CONCERT,
  UID: 'other',
  SUMMARY: 'KONZERT!',
  LOCATION: 'Stadthalle Neustadt\\, Hauptstr. 1',
  DESCRIPTION: 'Mit Chor',
};

/** Imports the calendar `first`, applies `verdict` if given, then adds and imports the calendar `second`. */
async function createTownWithTwoSources(first, second, verdict?) {
  const town = createTownFixture();
  const club = await town.addCalendar('verein', first);
  await town.crawl();
  if (verdict) await town.setVerdict(verdict, 1);
  const city = await town.addCalendar('stadt', second);
  await town.crawl();
  return { town, club, city };
}

test('a certain match is vetted once, and credits both sources', async () => {
  const { town } = await createTownWithTwoSources([CONCERT], [CONCERT_VARIANT]);
  expect(town.listEvents()).toMatchObject([{ title: 'Konzert', sources: ['verein', 'stadt'] }]);
  await town.setVerdict('approve', 1);
  expect(town.listPublished()).toMatchObject([
    { description: 'Mit Chor', credits: [{ name: 'verein' }, { name: 'stadt' }] },
  ]);
});

test('duplicates from concurrently imported sources are merged', async () => {
  const town = createTownFixture();
  for (const name of ['a', 'b', 'c']) await town.addCalendar(name, [CONCERT, CHOIR]);
  await town.crawl();
  expect(town.listEvents().map(({ sources }) => sources.length)).toEqual([3, 3]);
});

test('a source merged into an approved event is credited, and its unreviewed text is not published', async () => {
  const { town } = await createTownWithTwoSources([CONCERT], [CONCERT_VARIANT], 'approve');
  expect(town.getStates()).toEqual({ Konzert: 'approved' });
  expect(town.listPublished()).toMatchObject([{ description: null, credits: { length: 2 } }]);
});

test('a rejection also applies to a duplicate from another source', async () => {
  const { town } = await createTownWithTwoSources([CONCERT], [CONCERT_VARIANT], 'reject');
  expect(town.getStates()).toEqual({ Konzert: 'rejected' });
});

test("the second source's cancellation is published at once, and its new time after approval", async () => {
  const { town, city } = await createTownWithTwoSources([CONCERT], [CONCERT_VARIANT], 'approve');
  city.setEvents({ ...CONCERT_VARIANT, DTSTART: '20260320T210000' });
  await town.recrawl();
  expect(await town.getDetail(1)).toMatchObject({
    changes: [{ field: 'when', sourceName: 'stadt' }],
    warnings: expect.arrayContaining(['times-differ']),
  });
  await town.setVerdict('approve', 1);
  expect(town.listPublished()).toMatchObject([{ start: Date.UTC(2026, 2, 20, 20) }]);
  city.setEvents({ ...CONCERT_VARIANT, DTSTART: '20260320T210000', STATUS: 'CANCELLED' });
  await town.recrawl();
  expect(town.listPublished()).toMatchObject([{ status: 'cancelled' }]);
});

test('an event is missing only when no source lists it', async () => {
  const { town, club } = await createTownWithTwoSources([CONCERT], [CONCERT_VARIANT], 'approve');
  club.setEvents(MARKET);
  await town.recrawl();
  expect(town.listEvents()[0].warnings).not.toContain('missing');
});

test('an automatic merge can be undone, and is not repeated', async () => {
  const { town, city } = await createTownWithTwoSources([CONCERT], [CONCERT_VARIANT], 'approve');
  expect((await town.getDetail(1)).listings).toMatchObject([
    { merged: null },
    { id: 2, merged: { automatic: true } },
  ]);
  await town.api.events[':id'].unmerge.$post(town.param(2));
  city.setEvents({ ...CONCERT_VARIANT, SUMMARY: 'Konzert.' });
  await town.recrawl();
  expect(town.getStates()).toEqual({ Konzert: 'approved', 'Konzert.': 'pending' });
  expect((await town.getDetail(1)).suggestions).toEqual([]);
});

test('a likely match is suggested, to be merged or dismissed', async () => {
  const { town } = await createTownWithTwoSources(
    [CONCERT],
    [{ ...CONCERT_VARIANT, SUMMARY: 'Großes Konzert' }],
    'approve',
  );
  expect((await town.getDetail(2)).suggestions).toMatchObject([{ id: 1 }]);
  await town.editEvent(2, { set: { price: '5 €' } });
  const merge = await (await town.api.events.merge.$post({ json: { ids: [1], into: 2 } })).json();
  expect(town.listPublished()).toMatchObject([
    { eventId: 1, title: 'Konzert', price: '5 €', credits: { length: 2 } },
  ]);
  await town.undo(merge);
  expect(town.getStates()).toEqual({ Konzert: 'approved', 'Großes Konzert': 'pending' });
  await town.api.events[':id'].distinct.$post({ ...town.param(1), json: { other: 2 } });
  expect((await town.fetchEventList()).events.map(({ hasSuggestions }) => hasSuggestions)).toEqual([
    false,
    false,
  ]);
});

test('a single date from another source contributes only its cancellation to a series', async () => {
  const single = {
    ...CHOIR,
    RRULE: undefined,
    DTSTART: '20260311T190000',
    DESCRIPTION: 'Nur heute',
    STATUS: 'CANCELLED',
  };
  const { town } = await createTownWithTwoSources([CHOIR], [single]);
  await town.setVerdict('approve', 1);
  expect(town.listPublished().map(({ status, description }) => description ?? status)).toEqual([
    'scheduled',
    'cancelled',
    'scheduled',
    'scheduled',
  ]);
});

test("a venue alias makes a match certain, and the location uses the venue's name and postal address", async () => {
  const { town } = await createTownWithTwoSources(
    [CONCERT, { ...MARKET, LOCATION: 'Stadthalle\\, Am Hafen 9' }],
    [{ ...CONCERT_VARIANT, LOCATION: 'Kongresszentrum' }],
  );
  const json = {
    name: 'Stadthalle am Park',
    address: 'Hauptstraße 1',
    aliases: ['Stadthalle', 'kongress-zentrum'],
  };
  const venue = await (await town.api.towns[':id'].venues.$post({ ...town.param(1), json })).json();
  expect(town.listEvents()).toMatchObject([
    { location: 'Stadthalle am Park, Hauptstraße 1', sources: ['verein', 'stadt'] },
    { location: 'Stadthalle, Am Hafen 9' },
  ]);
  const conflictResponse = await town.api.towns[':id'].venues.$post({
    ...town.param(1),
    json: { ...json, name: 'Andere' },
  });
  expect(await conflictResponse.json()).toMatchObject({ problem: { code: 'venueNameTaken' } });
  await town.api.venues[':id'].$delete(town.param(venue.id));
  expect(town.listEvents()[0].location).toBe('Stadthalle');
});
