import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getTimeZoneCountry, toInstant, isTimeZone, toLocalTime } from '../../src-main/shared/time-zones.ts';

const parseUtc = (text) => Date.parse(`${text}Z`);

test.each([
  ['winter', '2026-01-15T20:00', 'Europe/Berlin', '2026-01-15T19:00'],
  ['summer', '2026-07-15T20:00', 'Europe/Berlin', '2026-07-15T18:00'],
  ['a skipped time', '2026-03-29T02:30', 'Europe/Berlin', '2026-03-29T01:30'],
  ['just after the gap', '2026-03-29T03:00', 'Europe/Berlin', '2026-03-29T01:00'],
  ['a repeated time', '2026-10-25T02:30', 'Europe/Berlin', '2026-10-25T00:30'],
  ['a skipped midnight', '2026-09-06T00:00', 'America/Santiago', '2026-09-06T04:00'],
  ['a quarter-hour zone', '2026-01-15T12:00', 'Asia/Kathmandu', '2026-01-15T06:15'],
  ['UTC', '2026-01-15T12:00', 'UTC', '2026-01-15T12:00'],
])('finds the instant of %s', (_, localTime, zone, instant) => {
  expect(toInstant(parseUtc(localTime), zone)).toBe(parseUtc(instant));
});

test('a local time round-trips through an instant', async () => {
  const zones = fc.constantFrom('Europe/Paris', 'America/Santiago', 'Australia/Lord_Howe');
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 41 }), zones, (instant, zone) => {
      const localTime = toLocalTime(instant, zone);
      return toLocalTime(toInstant(localTime, zone), zone) === localTime;
    }),
    { seed: 1 },
  );
});

test('distinguishes time zone names from other text', () => {
  const names = ['Europe/Madrid', 'europe/madrid', 'UTC', 'Europe/Nowhere', '+01:00', ''];
  expect(names.map(isTimeZone)).toEqual([true, true, true, false, false, false]);
});

test('maps a time zone to its country', () => {
  const zones = ['Europe/Berlin', 'America/Santiago', 'Europe/London', 'Asia/Kolkata', 'Europe/Oslo', 'UTC'];
  expect(zones.map(getTimeZoneCountry)).toEqual(['DE', 'CL', 'GB', 'IN', 'NO', null]);
});
