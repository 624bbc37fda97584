import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getEventDetail } from '../../../src-main/modules/events/vetting/detail.ts';
import { mergeEvents, unmergeEvent } from '../../../src-main/modules/events/vetting/merges.ts';
import * as vetting from '../../../src-main/modules/events/vetting/service.ts';
import { undoAction } from '../../../src-main/modules/undo/service.ts';
import { storeParsedEvents } from '../../../src-main/modules/events/import/listings.ts';
import { matchEvents } from '../../../src-main/modules/events/import/matching.ts';
import { EVENT_VERDICTS } from '../../../src-main/modules/events/model/vetting.ts';
import { getDayStartInstant } from '../../../src-main/modules/events/model/event.ts';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { parseCalendar } from '../../../src-main/parsers/calendar/index.ts';
import { listTownEventIds, loadEventRecords } from '../../../src-main/modules/events/queries/records.ts';
import { eraseListings } from '../../../src-main/modules/events/queries/removal.ts';
import { refreshEvents } from '../../../src-main/modules/events/queries/views.ts';
import { getTown } from '../../../src-main/modules/events/towns/queries.ts';
import { renderCalendar, createTownFixture } from '../../support/town.ts';

const listingArbitrary = fc.record({
  UID: fc.constantFrom('a', 'b', 'c', undefined),
  SUMMARY: fc.constantFrom('Chor', 'CHOR!', 'Markt'),
  DTSTART: fc.constantFrom('20260320T190000', '20260320T200000', '20260327T190000', '20260320'),
  LOCATION: fc.constantFrom('Kirche', 'Kirche', undefined),
  RRULE: fc.constantFrom(undefined, undefined, 'FREQ=WEEKLY;COUNT=3'),
  STATUS: fc.constantFrom(undefined, undefined, 'CANCELLED'),
});
const stepArbitrary = fc.record({
  act: fc.constantFrom(...'read read read verdict verdict edit merge unmerge undo undo erase'.split(' ')),
  a: fc.nat(99),
  b: fc.nat(99),
  listed: fc.array(listingArbitrary, { minLength: 1, maxLength: 3 }),
});

test('after random imports and editor actions, lists match the records and only approved events are published', async () => {
  const town = createTownFixture();
  const { db, user } = town;
  const sources = await Promise.all(['a', 'b', 'c'].map((name) => town.addCalendar(name, [])));
  const actions: number[] = [];

  async function performStep({ act, a, b, listed }) {
    const ids = listTownEventIds(db, 1);
    const [id, other] = [ids.at(a % ids.length) ?? 0, ids.at(b % ids.length) ?? 0];
    if (act === 'read') {
      const from = getDayStartInstant(town.clock.now(), 'Europe/Berlin');
      const input = {
        bytes: Buffer.from(renderCalendar(...listed)),
        url: null,
        contentType: null,
        timeZone: 'Europe/Berlin',
      };
      await storeParsedEvents(town, parseCalendar(input, { country: 'DE', from }), {
        sourceId: sources[a % 3].id,
        town: getTown(db, 1),
        from,
      });
      await matchEvents(town, 1);
    } else if (act === 'verdict')
      actions.push(
        vetting.applyEventVerdict(town, user, {
          ids: [id],
          verdict: EVENT_VERDICTS[b % 4],
          until: town.clock.now() + DAY,
        }).undo,
      );
    else if (act === 'edit')
      actions.push(
        vetting.editEvent(town, user, id, {
          version: getEventDetail(town, id).version,
          set: { location: 'Kirche' },
        }).undo,
      );
    else if (act === 'merge') actions.push(mergeEvents(town, user, [id], other).undo);
    else if (act === 'unmerge') actions.push(unmergeEvent(town, user, id).undo);
    else if (act === 'undo') await undoAction(town, user, actions.splice(-1 - (b % 2), 1)[0] ?? 0);
    else db.transaction(() => eraseListings(db, [id]));
  }

  await fc.assert(
    fc.asyncProperty(fc.array(stepArbitrary, { minLength: 20, maxLength: 40 }), async (steps) => {
      db.transaction(() => eraseListings(db, listTownEventIds(db, 1)));
      for (const each of steps) {
        await performStep(each).catch((error) => {
          if (!(error instanceof ProblemError)) throw error;
        });
        const shown = town.listEventDates();
        const members = loadEventRecords(
          db,
          shown.map(({ id }) => id),
        ).flatMap((record) => record.members.filter(({ listing }) => listing));
        expect(members).toHaveLength(db.value<number>('select count(*) from event_listings')!);
        const approved = shown
          .filter(({ state }) => state === 'approved' || state === 'changed')
          .map(({ id }) => id);
        expect(new Set(town.listPublished().map(({ eventId }) => eventId))).toEqual(new Set(approved));
        db.transaction(() => refreshEvents(db, listTownEventIds(db, 1)));
        expect(town.listEventDates()).toEqual(shown);
      }
    }),
    { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 10), endOnFailure: true },
  );
}, 120_000);
