import { expect, test } from 'vitest';
import { findDuplicates } from '../../../src-main/modules/events/model/duplicates.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';

const town = { name: 'Neustadt', timeZone: 'Europe/Berlin' };
const evening = Date.UTC(2026, 4, 2, 18);
const createDates = (...starts) => starts.map((start) => ({ start, allDay: false }));
const existingEvent = {
  id: 1,
  sourceId: 1,
  title: 'Frühlingsfest: Chor & Orchester',
  location: 'Stadthalle, Hauptstraße 1',
  dates: createDates(evening),
};

function classifyMatch(incomingFields, other = {}) {
  const [found] = findDuplicates(
    [{ ...existingEvent, id: 2, sourceId: 2, ...incomingFields }],
    [{ ...existingEvent, ...other }],
    town,
  );
  return found ? (found.certain ? 'certain' : 'likely') : 'none';
}

test.each([
  ['certain', { title: 'FRUEHLINGSFEST – Chor und Orchester!' }],
  ['certain', { location: 'STADTHALLE NEUSTADT' }],
  ['certain', { location: 'Stadthalle (Hauptstr. 1), 12345 Neustadt, Deutschland' }],
  ['certain', { sourceId: 1 }],
  ['likely', { title: 'Frühlingsfest' }],
  ['likely', { title: 'Frühlingsfst: Chor & Orchester', location: null }],
  ['likely', { title: 'Konzert im Mai' }],
  ['likely', { location: 'Kongresszentrum' }],
  ['likely', { dates: createDates(evening + HOUR / 2) }],
  ['likely', { dates: [{ start: Date.UTC(2026, 4, 1, 22), allDay: true }] }],
  ['likely', { dates: createDates(evening, evening + 7 * DAY) }],
  ['none', { dates: createDates(evening + DAY) }],
  ['none', { dates: createDates(evening - 4 * HOUR) }],
  ['none', { title: 'Lesung', location: 'Bücherei' }],
  ['none', { sourceId: 1, title: 'Lesung' }],
])('%s: %j', (expected, incomingFields) => {
  expect(classifyMatch(incomingFields)).toBe(expected);
});

test('one date of an existing series is a certain match', () => {
  const weekly = createDates(...Array.from({ length: 30 }, (_, week) => evening + (week - 20) * 7 * DAY));
  expect(classifyMatch({}, { dates: weekly })).toBe('certain');
});

test('two branches of a library are two events', () => {
  const [north, south] = [
    { location: 'Bibliothek, Zweigstelle Nord' },
    { location: 'Bibliothek, Zweigstelle Süd' },
  ];
  expect(classifyMatch({ ...north, sourceId: 1 }, south)).toBe('none');
  expect(classifyMatch(north, { location: 'Bibliothek' })).toBe('likely');
});
