import { expect } from 'vitest';
import {
  EDITED_END,
  EDITED_PREFIX,
  EDITED_START,
  getEditedText,
  getUniqueTime,
  type Step,
} from './actions.ts';
import {
  getInstant,
  getLocalDay,
  getTimeOfDay,
  listRuleDays,
  listScheduledDays,
  type DateValues,
  type Entry,
  type EventSnapshot,
  type Simulation,
  type Snapshot,
} from './simulation.ts';

// 1. What is published equals what was shown at the approval. Only a cancellation changes it unattended.
// 2. No edit is lost or applied to another date. An edit that hides a newer source value raises a warning.
// 3. Every future date that a source lists is in a queue. What is published and disputed is in Changed.
// 4. A decision never passes to a different event.
// The oracle is what the simulated sources list, plus what the app showed before each step. It uses no vetting rules.

const TEXT_FIELDS = ['title', 'description', 'price'] as const;

interface ImportStep {
  step: Step;
  entry: Entry;
  previous?: Entry;
}

const isEditedText = (value: string | null) => !!value?.startsWith(EDITED_PREFIX);
const hasEditedStart = ({ start }: DateValues) => getTimeOfDay(start) === EDITED_START;
const findByKey = (dates: DateValues[], key: string) => dates.find((date) => date.key === key);
const listDatesOnDay = (dates: DateValues[], day: number) =>
  dates.filter(({ start }) => getLocalDay(start) === day);
const listEditedTexts = (
  events: Iterable<EventSnapshot>,
  fields: readonly (keyof DateValues)[] = TEXT_FIELDS,
) =>
  [...events]
    .flatMap(({ allDates }) => allDates.flatMap((date) => fields.map((field) => date[field])))
    .filter(isEditedText);
const countText = (snapshot: Snapshot, text: string) =>
  listEditedTexts(snapshot.values()).filter((each) => each === text).length;
const containsEntry = ({ listings }: EventSnapshot, { source, location }: Entry) =>
  listings.some((each) => each.name === source && each.location === location && each.missingSince === null);
/** The event of `snapshot` that has the first listing of `event`, which differs after a merge. */
const findSuccessor = (snapshot: Snapshot, event: EventSnapshot) =>
  [...snapshot.values()].find(({ listings }) => listings.some(({ id }) => id === event.listings[0].id))!;

/** The listings of `event` that are or were single events. Their date stays one occurrence when it moves to another day. */
const listMovableListings = (simulation: Simulation, { listings }: EventSnapshot) =>
  listings.filter(
    ({ name, location }) =>
      name === '' || simulation.listVersions(name, location).some(({ dateCount }) => dateCount === 1),
  );

/** Whether a source of `event` has cancelled or excluded `day`, and has not scheduled it again. */
function isCancelledAtSource(simulation: Simulation, event: EventSnapshot, day: number) {
  return event.listings.some((listing) => {
    const versions = simulation
      .listVersions(listing.name, listing.location)
      .filter(({ isDropped }) => !isDropped);
    const isMovable = listMovableListings(simulation, event).includes(listing);
    const latest = isMovable && versions.at(-1);
    if (latest && listScheduledDays(latest).length < latest.dateCount) return true;
    const version = versions.findLast((each) => listRuleDays(each).includes(day));
    return !!version && !listScheduledDays(version).includes(day);
  });
}

/** Invariant 1: an import changes only the status, and only as a source states it. */
function checkPublication(
  simulation: Simulation,
  { entry }: ImportStep,
  before: EventSnapshot,
  after: EventSnapshot,
) {
  const omitStatus = (date: DateValues) => ({ ...date, status: undefined });
  expect(after.publishedDates.map(omitStatus)).toEqual(before.publishedDates.map(omitStatus));
  for (const { key, status, start, location } of after.publishedDates) {
    if (status === findByKey(before.publishedDates, key)!.status) continue;
    const isStated =
      status === 'cancelled'
        ? isCancelledAtSource(simulation, after, getLocalDay(start))
        : location === entry.location && !entry.isDropped && !entry.cancellation;
    expect(isStated, `a source states the status ${status} of "${key}"`).toBe(true);
  }
}

/** Invariant 1: a published date that its source cancels or excludes is published as cancelled at once. */
function checkCancellation(
  today: number,
  { entry, previous }: ImportStep,
  before: EventSnapshot,
  after: EventSnapshot,
) {
  if (!previous || !containsEntry(before, entry) || entry.day !== previous.day) return;
  const cancelledDays = listScheduledDays(previous).filter(
    (day) => day > today && listRuleDays(entry).includes(day) && !listScheduledDays(entry).includes(day),
  );
  for (const day of cancelledDays) {
    // If the sources disagree on the day, any occurrence may be the cancelled one.
    const dates = listDatesOnDay(before.allDates, day);
    const candidates =
      dates.length === 0 || before.warnings.includes('times-differ') ? before.allDates : dates;
    const statuses = candidates.map(
      ({ key }) => findByKey(after.publishedDates, key)?.status ?? 'unpublished',
    );
    if (!statuses.includes('unpublished') && before.allDates.some(({ start }) => getLocalDay(start) > today))
      expect(statuses).toContain('cancelled');
  }
}

/** Invariant 2: each edited value stays on its date. */
function checkEditsSurvive(before: EventSnapshot, after: EventSnapshot) {
  for (const date of before.allDates) {
    const current =
      before.id === after.id
        ? findByKey(after.allDates, date.key)
        : after.allDates.find(({ start }) => start === date.start);
    if (!current) continue;
    for (const field of TEXT_FIELDS) if (isEditedText(date[field])) expect(current[field]).toBe(date[field]);
    const getEndTime = ({ end }: DateValues) => end && getTimeOfDay(end);
    if (hasEditedStart(date)) expect(getTimeOfDay(current.start)).toBe(EDITED_START);
    // An all-day date has no end time. In a series, a new start may leave each date its own duration.
    const isEndEdited =
      getEndTime(date) === EDITED_END || (hasEditedStart(date) && before.origins.when?.kind === 'editor');
    if (isEndEdited && !current.allDay) expect(getEndTime(current)).toBe(getEndTime(date));
  }
}

/** Invariant 2: an edit that hides a text which this step introduced raises a warning. */
function checkTextWarning({ step }: ImportStep, event: EventSnapshot) {
  for (const field of TEXT_FIELDS) {
    const isHidden =
      event.sourceFacts[field]?.endsWith(` ${step.number}`) &&
      isEditedText(event.facts[field]) &&
      event.shownDates.some((date) => date[field] === event.facts[field]);
    if (isHidden) expect(event.warnings).toContain('edit-outdated');
  }
}

export function checkImport(
  simulation: Simulation,
  importStep: ImportStep,
  before: Snapshot,
  after: Snapshot,
) {
  const { step, entry } = importStep;
  const today = getLocalDay(simulation.app.clock.now());
  for (const previous of before.values()) {
    const event = findSuccessor(after, previous);
    checkEditsSurvive(previous, event);
    if (event.id !== previous.id) continue;
    checkPublication(simulation, importStep, previous, event);
    checkCancellation(today, importStep, previous, event);
    checkTextWarning(importStep, event);
    // Invariant 4: no import changes a verdict.
    expect(event.state.replace('changed', 'approved')).toBe(previous.state.replace('changed', 'approved'));
    // Invariant 3: a new time for a published date needs a review.
    const isDisputed =
      entry.time === getUniqueTime(step) &&
      containsEntry(previous, entry) &&
      containsEntry(event, entry) &&
      listScheduledDays(entry).some(
        (day) => day > today && listDatesOnDay(event.publishedDates, day).length > 0,
      );
    if (isDisputed) expect(event.state).toBe('changed');
  }
  for (const [id, event] of after) if (!before.has(id)) expect(event.state).toBe('pending');
}

/** Invariant 2: of two edits of one field, one is hidden until a split. No other edit is lost, and none spreads. */
function checkMerge(before: Snapshot, after: Snapshot) {
  for (const field of TEXT_FIELDS) {
    const editedEvents = [...before.values()].filter((event) => listEditedTexts([event], [field]).length > 0);
    for (const [successor, events] of Map.groupBy(editedEvents, (event) => findSuccessor(after, event))) {
      if (events.length === 1)
        expect(listEditedTexts([successor], [field])).toEqual(
          expect.arrayContaining(listEditedTexts(events, [field])),
        );
    }
  }
  for (const text of listEditedTexts(before.values()))
    expect(countText(after, text), text).toBeLessThanOrEqual(countText(before, text));
}

export function checkEditorAction(
  simulation: Simulation,
  step: Step,
  id: number,
  before: Snapshot,
  after: Snapshot,
) {
  if (step.action === 'merge') return checkMerge(before, after);
  if (step.action === 'split') return;
  if (step.action === 'approve') {
    expect(after.get(id)).toMatchObject({ state: 'approved', publishedDates: before.get(id)!.shownDates });
  }
  if (simulation.singleDateValues.has(getEditedText(step)))
    expect(countText(after, getEditedText(step))).toBe(1);
  for (const [otherId, { publishedDates }] of before)
    if (otherId !== id) expect(after.get(otherId)!.publishedDates).toEqual(publishedDates);
}

/** Invariants 2 and 3: each of `days` is shown at the time of `entry`, or a warning or an editor accounts for it. */
function checkListedDates(simulation: Simulation, entry: Entry, days: number[], event: EventSnapshot) {
  const { allDates, warnings, listings, dates } = event;
  const isStartEdited = simulation.editedStartLocations.has(entry.location);
  const reviewed = simulation.reviewedEntries.filter(
    ({ location, time }) => location === entry.location && time === entry.time,
  );
  for (const day of days) {
    const candidates = listDatesOnDay(allDates, day);
    const isShown = candidates.some(
      ({ start, allDay, key }) =>
        start === getInstant(day, entry.time) ||
        // An all-day date agrees with any time that another source lists.
        (listings.length > 1 && (allDay || entry.time === null)) ||
        dates.some((date) => date.key === key && date.skipped),
    );
    const isDisputed = listings.length > 1 && warnings.includes('times-differ');
    const isReviewed = reviewed.some((each) => candidates.length > 0 || listRuleDays(each).includes(day));
    const isOverridden = isStartEdited && (isReviewed || warnings.includes('edit-outdated'));
    expect(
      isShown || isDisputed || isOverridden,
      `${entry.source} lists ${new Date(day).toISOString()}`,
    ).toBe(true);
  }
  // A warning accounts for a missing day only where a single listing has moved the occurrence.
  const missingDays = days.filter((day) => listDatesOnDay(allDates, day).length === 0);
  expect(missingDays.length).toBeLessThanOrEqual(listMovableListings(simulation, event).length);
}

export async function checkState(simulation: Simulation, snapshot: Snapshot) {
  const { app, locationByListingId } = simulation;
  const now = app.clock.now();
  const listQueueIds = async (queue: string) =>
    (await app.fetchEventList({ queue })).events.map(({ id }) => id);
  const [queuedIds, changedIds] = [await listQueueIds('all'), await listQueueIds('changed')];
  for (const text of simulation.singleDateValues)
    expect(countText(snapshot, text), text).toBeLessThanOrEqual(1);
  for (const event of snapshot.values()) {
    // Invariants 1 and 3: an event is in Changed, or its published dates equal those shown.
    if (event.state !== 'changed')
      expect(event.publishedDates).toEqual(event.state === 'approved' ? event.shownDates : []);
    else if (event.publishedDates.some(({ start }) => start > now)) expect(changedIds).toContain(event.id);
    // Invariant 4: a listing never becomes another event.
    for (const { id, location } of event.listings) {
      expect([location, event.facts.location]).toEqual([locationByListingId.get(id) ?? location, location]);
      locationByListingId.set(id, location!);
    }
  }
  for (const entry of simulation.listEntries()) {
    const days = listScheduledDays(entry).filter((day) => day > getLocalDay(now));
    if (days.length === 0) continue;
    // An ended listing is not marked as missing, so the entry is the latest listing of its source and location.
    const getListingId = ({ listings }: EventSnapshot) =>
      Math.max(
        ...listings
          .filter(({ name, missingSince }) => name === entry.source && missingSince === null)
          .map(({ id }) => id),
      );
    const [event] = [...snapshot.values()]
      .filter((each) => containsEntry(each, entry))
      .sort((a, b) => getListingId(b) - getListingId(a));
    expect(event, `an event has the entry of ${entry.source}`).toBeDefined();
    checkListedDates(simulation, entry, days, event);
    const isDecided =
      event.dates.some(({ skipped }) => skipped) ||
      (simulation.editedStartLocations.has(entry.location) &&
        simulation.reviewedEntries.some(
          ({ location, day }) => location === entry.location && day === entry.day,
        ));
    if (!isDecided) expect(queuedIds).toContain(event.id);
  }
}

/** For steps that must restore or keep every state, shown date and published date. */
export function checkSameEvents(actual: Snapshot, expected: Snapshot) {
  const describeEvents = (snapshot: Snapshot) =>
    new Map(
      [...snapshot].map(([id, { state, shownDates, publishedDates }]) => [
        id,
        { state, shownDates, publishedDates },
      ]),
    );
  expect(describeEvents(actual)).toEqual(describeEvents(expected));
}
