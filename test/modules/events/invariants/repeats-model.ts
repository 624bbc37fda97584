import * as fc from 'fast-check';
import { expect } from 'vitest';
import { getEventDetail } from '../../../../src-main/modules/events/vetting/detail.ts';
import { listApprovedDates } from '../../../../src-main/modules/events/queries/approved-dates.ts';
import { listEvents, countEvents } from '../../../../src-main/modules/events/queries/lists.ts';
import { getTown } from '../../../../src-main/modules/events/towns/queries.ts';
import { DAY } from '../../../../src-main/shared/units.ts';
import { FIRST_DAY, type App } from './simulation.ts';

// A library lists one title date by date at two branches, and the town hall copies some dates under other spellings.
// 5. A published text was shown at that branch in an approval that stands.
// 6. Every date is in one row, which has one branch and one state. The counts are those of the rows.
// 7. No event joins two branches or two days.
// 8. An action changes exactly the dates of its rows, and an import or an alias no published id.
// 9. A new date that equals all others of its branch inherits their decision.

const BRANCHES = ['Nord', 'Süd'];

export const repeatStepArbitrary = fc.record({
  action: fc.noBias(
    fc.constantFrom(
      ...Array<string>(7).fill('list'),
      ...'copy copy drop advanceClock approve approve approve reject reopen snooze decideDate'.split(' '),
      ...'editRows editDate acceptVenues acceptDuplicates undo undo'.split(' '),
    ),
  ),
  branch: fc.noBias(fc.constantFrom(...BRANCHES, BRANCHES[0])),
  index: fc.noBias(fc.nat(999)),
  variant: fc.noBias(fc.nat(999)),
});
export type RepeatStep = (typeof repeatStepArbitrary extends fc.Arbitrary<infer Value> ? Value : never) & {
  number: number;
};

export interface ListedDate {
  source: 'library' | 'hall';
  branch: string;
  /** Days after `FIRST_DAY`. */
  day: number;
  text?: string;
}

export function importDates(app: App, source: ListedDate['source'], dates: ListedDate[]) {
  const toProperties = ({ branch, day, text }: ListedDate) => ({
    UID: `${branch}-${day}`,
    SUMMARY: 'Vorlesen',
    DESCRIPTION: text,
    LOCATION: source === 'library' ? `Lesesaal der Stadtbibliothek ${branch}` : `Bücherei ${branch}`,
    DTSTART: `${new Date(FIRST_DAY + day * DAY).toISOString().slice(0, 10).replaceAll('-', '')}T160000`,
  });
  return app.importCalendar(source, ...dates.filter((date) => date.source === source).map(toProperties));
}

const getBranch = (location: string | null) => BRANCHES.find((branch) => location!.includes(branch))!;

export function snapshotDates(app: App) {
  const published = new Map(listApprovedDates(app.db, 1, 0, Infinity).map((date) => [date.eventId, date]));
  return app.listEventDates().map(({ id }) => {
    const { rowId, state, start, facts, listings, snoozedUntil, repeats } = getEventDetail(app, id);
    return {
      id,
      rowId,
      state,
      start,
      snoozedUntil,
      branch: getBranch(facts.location),
      text: facts.description,
      price: facts.price,
      hasOwnPrice: repeats.some((date) => date.id === id && date.edited.includes('price')),
      isMissing: listings.some(({ missingSince }) => missingSince !== null),
      sources: listings.map(({ name }) => name),
      identities: listings.map(({ location, when }) => `${getBranch(location)} ${when.start}`),
      publishedText: published.get(id)?.description,
    };
  });
}
export type DateSnapshot = ReturnType<typeof snapshotDates>[number];

export const isPublished = ({ publishedText }: DateSnapshot) => publishedText !== undefined;
export const describeDecision = ({ id, state, price, snoozedUntil, publishedText }: DateSnapshot) => ({
  id,
  state,
  price,
  snoozedUntil,
  publishedText,
});

/** Invariants 5 to 7. `approvedTexts` has the branch and text of each date in an approval that was not undone. */
export function checkDates(app: App, dates: DateSnapshot[], approvedTexts: string[]) {
  for (const date of dates) {
    if (date.publishedText) expect(approvedTexts).toContain(`${date.branch} ${date.publishedText}`);
    expect(isPublished(date)).toBe(date.state === 'approved' || date.state === 'changed');
    expect(new Set(date.identities).size).toBe(1);
  }
  const rows = Map.groupBy(dates, ({ rowId }) => rowId);
  for (const row of rows.values())
    expect(new Set(row.map(({ branch, state }) => branch + state)).size).toBe(1);
  const [town, now] = [getTown(app.db, 1), app.clock.now()];
  const counts = countEvents(app.db, town, now);
  const listedIds = (['all', 'past', 'review', 'approved', 'snoozed'] as const).map((queue) => {
    const { events } = listEvents(app.db, [town], { queue, limit: 100 }, now);
    expect(events, queue).toHaveLength(counts[queue]);
    return events.map(({ id }) => id);
  });
  expect(
    listedIds
      .slice(0, 2)
      .flat()
      .sort((a, b) => a - b),
  ).toEqual([...rows.keys()].sort((a, b) => a - b));
}
