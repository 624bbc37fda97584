import * as fc from 'fast-check';
import type { When } from '../../../../src-main/modules/events/model/event.ts';
import { DAY, HOUR, MINUTE } from '../../../../src-main/shared/units.ts';
import {
  FIRST_DAY,
  getInstant,
  getLocalDay,
  type Entry,
  type EventSnapshot,
  type Simulation,
  type Snapshot,
} from './simulation.ts';

// Sources list times from 16:00 to 22:00 and never use the prefix "edited", so a value shows who supplied it.
export const EDITED_START = 14 * HOUR;
export const EDITED_END = 23 * HOUR;
export const EDITED_PREFIX = 'edited';

const TITLES = ['Chorkonzert im Advent', 'Flohmarkt der Vereine', 'Lesung mit Musik'];

export const stepArbitrary = fc.record({
  action: fc.noBias(
    fc.constantFrom(
      ...Array<string>(12).fill('import'),
      ...'drop advanceClock advanceClock approve approve approve approve approve reject reopen enter'.split(
        ' ',
      ),
      ...'editText editText editStart editEnd skip merge merge merge split undo'.split(' '),
    ),
  ),
  source: fc.constantFrom('a' as const, 'b' as const, 'c' as const),
  title: fc.constantFrom(...TITLES, ...Array<string>(5).fill(TITLES[0])),
  index: fc.noBias(fc.nat(999)),
  variant: fc.noBias(fc.nat(999)),
});
/** `number` is the position in the sequence, from which unique values are derived. */
export type Step = (typeof stepArbitrary extends fc.Arbitrary<infer Value> ? Value : never) & {
  number: number;
};

const getLocation = ({ title }: Step) => `Haus ${title.split(' ')[0]}`;
export const getEditedText = ({ number }: Step) => `${EDITED_PREFIX} ${number}`;
/** A time of day that no other step lists. */
export const getUniqueTime = ({ number }: Step) => 17 * HOUR + number * MINUTE;

/** Never in the past, as an import ignores an event that has ended. */
function selectDay({ app }: Simulation, offset: number) {
  let day = FIRST_DAY + offset * DAY;
  while (day <= getLocalDay(app.clock.now())) day += 7 * DAY;
  return day;
}

/** Returns the entry after `step`, and its previous version if the source listed one. */
export function changeEntry(simulation: Simulation, step: Step): { entry: Entry; previous?: Entry } {
  const { action, source, title, index, variant, number } = step;
  const location = getLocation(step);
  const previous = simulation
    .listEntries()
    .find((each) => each.source === source && each.location === location);
  const description = `text ${number}`;
  const isDropped = action === 'drop';
  if (!previous) {
    const day = selectDay(simulation, index % 3 === 0 ? 7 : 0);
    const time = index % 7 === 0 ? null : 16 * HOUR;
    const optional = index % 2 ? { description, duration: 2 * HOUR } : {};
    return {
      entry: {
        source,
        location,
        title,
        day,
        time,
        dateCount: [1, 1, 3][variant % 3],
        ...optional,
        isDropped,
      },
    };
  }
  const changes: Partial<Entry>[] = [
    { time: index % 2 ? 16 * HOUR : null },
    { time: getUniqueTime(step) },
    { duration: (index % 3) * HOUR },
    { day: selectDay(simulation, [0, 4, 7][index % 3]) },
    { description: index % 3 ? description : undefined },
    { title: `${title} ${number}` },
    { dateCount: 1 + (index % 3) },
    { cancellation: previous.cancellation ? undefined : index % 2 ? 'status' : 'title' },
    { excludesSecondDate: !previous.excludesSecondDate },
  ];
  return {
    previous,
    entry: { ...previous, ...(isDropped ? { isDropped } : changes[variant % changes.length]) },
  };
}

export function enterEvent(simulation: Simulation, step: Step) {
  const start = getInstant(selectDay(simulation, step.index % 2 ? 7 : 0), 16 * HOUR);
  return simulation.app.createEvent({
    title: step.title,
    location: getLocation(step),
    price: getEditedText(step),
    dates: [{ start, end: null, allDay: false }],
  });
}

/** Changes `when` as the edit form does: a new start keeps the duration. */
function changeWhen({ start, end, allDay }: When, action: string): When {
  const day = getLocalDay(start);
  if (action === 'editEnd' && !allDay) return { start, end: getInstant(day, EDITED_END), allDay };
  const editedStart = getInstant(day, EDITED_START);
  return {
    start: editedStart,
    end: end === null || allDay ? null : editedStart + end - start,
    allDay: false,
  };
}

export function runEditorAction(
  simulation: Simulation,
  step: Step,
  event: EventSnapshot,
  snapshot: Snapshot,
) {
  const { app } = simulation;
  const { action, variant, index } = step;
  const { id, dates, listings, facts } = event;
  const location = facts.location!;
  const date = dates[variant % dates.length];
  const dateKey = index % 5 < 2 ? date.key : undefined;
  if (['approve', 'editStart', 'editEnd'].includes(action))
    simulation.reviewedEntries.push(...simulation.listEntries().filter((each) => each.location === location));

  // An entry that ends and is listed again is a repeat. Actions on whole rows are in repeats.test.ts.
  const scope = 'date';
  if (action === 'approve' || action === 'reject' || action === 'reopen')
    return app.api.events.verdict
      .$post({ json: { ids: [id], verdict: action, scope } })
      .then((response) => response.json());
  if (action === 'skip') return app.editEvent(id, { dateKey: date.key, skipped: !date.skipped });
  if (action === 'split') return app.unmergeEvent(listings[variant % listings.length].id);
  if (action === 'merge') {
    const copies = [...snapshot.values()].filter(
      (other) => other.id !== id && other.facts.location === location,
    );
    return app.mergeEvent(id, copies[variant % copies.length]?.id ?? id);
  }
  if (action === 'editText') {
    if (dateKey !== undefined) simulation.singleDateValues.add(getEditedText(step));
    const field = ['price', 'description', 'title'][Math.floor(variant / 10) % 3];
    return app.editEvent(id, { scope, dateKey, set: { [field]: getEditedText(step) } });
  }
  const when = dateKey === undefined ? facts.when : date;
  // Saving an end also saves the start, if that differs from the published or the source's one.
  if (action === 'editStart' || when.allDay || event.state === 'changed')
    simulation.editedStartLocations.add(location);
  return app.editEvent(id, { scope, dateKey, set: { when: changeWhen(when, action) } });
}
