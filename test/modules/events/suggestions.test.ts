import { expect, test } from 'vitest';
import { takeDownEvent } from '../../../src-main/modules/events/queries/removal.ts';
import { addAliases, suggestVenues } from '../../../src-main/modules/events/vetting/rules/venue-aliases.ts';
import { createVenueMatcher } from '../../../src-main/modules/events/vetting/rules/venues.ts';
import { CONCERT, MARKET } from '../../support/town.ts';
import { createVettingFixture } from '../../support/vetting.ts';

const TOWN = { id: 1, name: 'Neustadt', slug: 'neustadt', timeZone: 'Europe/Berlin', country: null };
const suggestFor = (locations: string[]) =>
  suggestVenues(new Map(locations.map((each) => [each, 1])), TOWN, []);

test.each([
  ['Oakton Library', 'Meeting Room at Oakton Regional Library'],
  ['Oakton Library', 'Oakton Public Library - Storytime Room'],
  ['Student Center', 'Student Center 419 - Meeting Room'],
  ['Student Center', 'Student Center Room 160'],
  ['Leach Gallery, 641 Bloomfield Ave', 'Leach Gallery, 641 Bloomfield Avenue, 07042, United States'],
  ['Rathaus', 'Großer Sitzungssaal im Rathaus'],
  ['Stadthalle', 'Foyer der Stadthalle Neustadt'],
  ['Bücherei Nord', 'Stadtbibliothek, Zweigstelle Nord (Lesesaal)'],
  ['Ev. Kirche', 'Evangelische Kirche, Hauptstraße 1, 12345 Neustadt'],
  ['Hôtel de Ville', 'Salle du Conseil de l’Hôtel de Ville'],
  ['Médiathèque Colette', 'Auditorium de la Médiathèque municipale Colette'],
  ['Casa de la Cultura', 'Salón de actos de la Casa de la Cultura'],
  ['Biblioteca Lorca', 'Sala infantil, Biblioteca Pública Municipal Lorca'],
])('"%s" is suggested for "%s", and then matches it', (...locations) => {
  const [suggestion, ...others] = suggestFor(locations);
  expect([suggestion, others]).toMatchObject([{ name: locations[0].split(',')[0], locations }, []]);
  const venue = addAliases({ ...suggestion, id: 1, aliases: [] }, locations, TOWN);
  expect(locations.map(createVenueMatcher(TOWN, [venue]))).toMatchObject([{ id: 1 }, { id: 1 }]);
});

test.each([
  ['Meeting Room at Oakton Library', 'Meeting Room at Reston Library'],
  ['Oakton Library', 'Oakton Library, North Branch'],
  ['Stadtbibliothek, Zweigstelle Nord', 'Stadtbibliothek, Zweigstelle Süd'],
  ['Stadtbibliothek - Nord', 'Stadtbibliothek'],
  ['Stadtbibliothek, Filiale 2', 'Stadtbibliothek'],
  ['Grundschule, Hauptstraße 1', 'Grundschule, Feldweg 1'],
  ['Salle des fêtes, Saint-Denis', 'Salle Jean Vilar, Saint-Denis'],
  ['Room 201', 'Room 201, 1 Main Street'],
  ['Biblioteca Central', 'Biblioteca Lorca'],
])('"%s" and "%s" are not suggested', (...locations) => {
  expect(suggestFor(locations)).toEqual([]);
});

test('an accepted alias merges the copies of an event, but not the events in two rooms', async () => {
  const app = createVettingFixture();
  const { venues } = app.api['event-suggestions'];
  const atRoom = (event: typeof CONCERT, room: string) => ({
    ...event,
    UID: event.UID + room,
    LOCATION: `${room} at Oakton Regional Library`,
  });
  await app.importCalendar(
    'library',
    atRoom(CONCERT, 'Meeting Room'),
    atRoom(MARKET, 'Room 1'),
    atRoom(MARKET, 'Room 2'),
  );
  await app.importCalendar(
    'city',
    ...[CONCERT, MARKET].map((event) => ({ ...event, LOCATION: 'Oakton Library' })),
  );
  const suggestions = await (await venues.$get({ query: {} })).json();
  expect(suggestions).toMatchObject([{ name: 'Oakton Library', eventCount: 5 }]);

  await venues.$post({ json: { suggestions } });
  expect(app.listEventDates().map(({ id, location }) => `${id} ${location}`)).toEqual([
    '1 Oakton Library, Meeting Room',
    '2 Oakton Library, Room 1',
    '3 Oakton Library, Room 2',
  ]);
  expect(app.listEventDates()[0].sources).toEqual(['library', 'city']);
  expect(await (await venues.$get({ query: { town: '1' } })).json()).toEqual([]);
});

test('duplicates are merged in bulk as one undo step, without joining two branches', async () => {
  const app = createVettingFixture();
  const { duplicates } = app.api['event-suggestions'];
  const atBranch = (name: string) => ({ ...MARKET, UID: name, LOCATION: `Bibliothek ${name}` });
  await app.importCalendar('library', CONCERT, atBranch('Nord'), atBranch('Süd'));
  await app.importCalendar(
    'city',
    { ...CONCERT, SUMMARY: 'Konzert im Frühling' },
    { ...MARKET, LOCATION: undefined },
  );
  await app.setVerdict('approve', 4);
  const suggestions = await (await duplicates.$get({ query: { town: '1' } })).json();
  expect(suggestions.map(({ pairs, isProbable }) => `${pairs.join()} ${isProbable}`)).toEqual([
    '1,4 true',
    '2,5 false',
    '3,5 false',
  ]);

  const pairs = [...suggestions.flatMap((each) => each.pairs), [1, 2] as [number, number]];
  const action = await (await duplicates.$post({ json: { pairs } })).json();
  expect(action.skippedCount).toBe(2);
  expect(app.listEvents().map(({ id, sources }) => `${id} ${sources.length}`)).toEqual(['4 2', '2 2', '3 1']);
  await app.undo(action);
  expect(app.listEvents()).toHaveLength(5);
});

async function createVenueSpellings() {
  const app = createVettingFixture();
  await app.importCalendar('library', { ...CONCERT, LOCATION: 'Meeting Room at Oakton Regional Library' });
  await app.importCalendar('city', { ...CONCERT, LOCATION: 'Oakton Library' });
  const { venues } = app.api['event-suggestions'];
  const listSuggestions = async () => (await venues.$get({ query: {} })).json();
  const acceptAll = async () =>
    (await venues.$post({ json: { suggestions: await listSuggestions() } })).json();
  return { ...app, venues, listSuggestions, acceptAll };
}

test('undoing an accepted venue removes it and splits what it merged', async () => {
  const app = await createVenueSpellings();
  await app.setVerdict('approve', 2);
  const takeSnapshot = async () => [
    app.listEvents(),
    app.listPublished().map(({ eventId, location }) => [eventId, location]),
    await app.listSuggestions(),
  ];
  const before = await takeSnapshot();
  const action = await app.acceptAll();
  expect(app.listEvents()).toHaveLength(1);
  expect(await app.undo(action)).toMatchObject({ isPartial: false });
  expect(await takeSnapshot()).toEqual(before);
  await app.acceptAll();
  expect(app.listEvents()).toHaveLength(1);
});

test('a takedown deletes the undo record of the venue that merged the event', async () => {
  const app = await createVenueSpellings();
  await app.setVerdict('approve', 1, 2);
  await app.acceptAll();
  app.db.transaction(() => takeDownEvent(app.db, 1));
  expect(app.db.column('select kind from undo_actions')).toEqual([]);
});

test('a dismissed venue is suggested again after an undo, or with a new spelling', async () => {
  const app = await createVenueSpellings();
  const [json] = await app.listSuggestions();
  await app.undo(await (await app.venues.dismiss.$post({ json })).json());
  expect(await app.listSuggestions()).toHaveLength(1);
  await app.venues.dismiss.$post({ json });
  expect(await app.listSuggestions()).toEqual([]);
  await app.importCalendar('club', { ...MARKET, LOCATION: 'Oakton Public Library' });
  expect(await app.listSuggestions()).toHaveLength(1);
});
