import { expect, test } from 'vitest';
import { parseWhenDraft } from '../../src-main/modules/events/model/when-draft.ts';
import {
  getDraftChanges,
  toEventDraft,
  EMPTY_DRAFT,
  keepDuration,
} from '../../src-renderer/features/events/draft.ts';
import { parseLocalInstant, createPublishedDate } from '../modules/publishing/sample-agenda.ts';

const ZONE = 'Europe/Berlin';
const parseDraftTimes = (fields, shift?) =>
  parseWhenDraft({ ...EMPTY_DRAFT, date: '2027-03-27', ...fields }, ZONE, shift);

test.each([
  ['an evening', '2027-03-27T19:30', null, false],
  ['a night across the change of the clocks', '2027-03-27T22:00', '2027-03-28T04:00', false],
  ['a weekend', '2027-03-26T18:00', '2027-03-28T12:00', false],
  ['a whole day', '2027-03-28T00:00', '2027-03-29T00:00', true],
  ['two whole days', '2027-03-28T00:00', '2027-03-30T00:00', true],
])('%s round-trips through the form', (_, start, end, allDay) => {
  const when = { start: parseLocalInstant(start), end: end && parseLocalInstant(end), allDay };
  const draft = toEventDraft({ ...createPublishedDate(1, { title: 'Fair' }), when }, ZONE);
  expect(parseWhenDraft(draft, ZONE)).toEqual(when);
  expect(getDraftChanges({ ...draft, price: ' 5 € ', url: '' }, draft, ZONE)).toEqual({
    price: '5 €',
    url: null,
  });
});

test('a weekly event keeps its local time, and an end before the start yields null', () => {
  expect(parseDraftTimes({ time: '10:00' }, 7)?.start).toBe(parseLocalInstant('2027-04-03T10:00'));
  expect(parseDraftTimes({ endDate: '2027-03-26' })).toBeNull();
  expect(parseDraftTimes({ date: '' })).toBeNull();
});

test.each([
  [{ endTime: '11:00' }, { time: '14:00' }, { endDate: '', endTime: '15:00' }],
  [{ endTime: '12:00' }, { time: '23:00' }, { endDate: '', endTime: '01:00' }],
  [
    { endDate: '2027-03-29', endTime: '12:00' },
    { date: '2027-04-03' },
    { endDate: '2027-04-05', endTime: '12:00' },
  ],
  [{}, { time: '14:00' }, { endDate: '', endTime: '' }],
])('with the end %j, the new start %j keeps the duration', (end, start, expected) => {
  const initial = { ...EMPTY_DRAFT, date: '2027-03-27', time: '10:00', ...end };
  expect(keepDuration({ ...initial, ...start }, initial)).toMatchObject(expected);
});
