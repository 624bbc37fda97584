import { expect } from 'vitest';
import { matchRegionEvents } from '../../../../src-main/modules/events/import/matching.ts';
import { REGION_ID } from '../../../../src-main/modules/events/model/town.ts';
import { listApprovedDates } from '../../../../src-main/modules/events/queries/approved-dates.ts';
import { loadEventRecords } from '../../../../src-main/modules/events/queries/records.ts';
import { refreshEvents } from '../../../../src-main/modules/events/queries/views.ts';
import { applyStandingRules } from '../../../../src-main/modules/events/standing-rules/engine.ts';
import { getEventDetail } from '../../../../src-main/modules/events/vetting/detail.ts';
import { createRegionFixture } from '../../../support/region.ts';
import { createStepRunner, type RegionApp, type Step } from './region-steps.ts';

// Repeats, rules and towns together, with edits, merges, venues, submissions, takedowns and undo. After each step:
// 1. The derived rows equal a recomputation from the listings and decisions.
// 2. An event is published exactly if it is approved, in its own town, and never outside the region.
// 3. Nothing is inherited from an action on one date, or from one that was undone.
// 4. A rule acts only while it exists, and approves nothing that has a warning or was submitted.
// 5. Only an editor's action on events changes an editor's verdict, or the town and text that she approved.
// 6. An undo right after an editor's action restores every verdict, town and price that she had set.

const UNATTENDED_ACTIONS = ['import', 'rule', 'deleteRule', 'renameCategory', 'changeArea', 'submit'];

function takeSnapshot(app: RegionApp) {
  const publishedDates = [REGION_ID, 1, 2].flatMap((townId) =>
    listApprovedDates(app.db, townId, 0, Infinity).map((date) => ({ ...date, townId })),
  );
  const records = loadEventRecords(app.db, app.db.column('select event_id from event_views'));
  return new Map(
    records.map(({ id, townId, members }) => {
      const { decision } = members[0];
      const published = publishedDates.find(({ eventId }) => eventId === id);
      expect(published?.townId).toBe(decision.verdict === 'approved' ? townId : undefined);
      expect(published?.townId).not.toBe(REGION_ID);
      const isSubmitted = members.some(({ listing }) => listing?.submitted);
      return [id, { townId, decision, isSubmitted, publishedText: published?.description }];
    }),
  );
}
type Snapshot = ReturnType<typeof takeSnapshot>;

function checkDerivedRows({ db }: RegionApp) {
  const readRows = () => [
    db.all(`select event_id, town_id, state, snoozed_until, missing, first_start, last_end, identity, words, repeat_key,
      json_remove(summary, '$.version') from event_views order by event_id`),
    db.all('select * from event_dates order by event_id, start'),
    db.all('select * from category_examples order by event_id'),
  ];
  const storedRows = readRows();
  // The new versions make the rules check every event again, which the next step then verifies.
  db.transaction(() => refreshEvents(db, db.column('select id from events')));
  expect(storedRows).toEqual(readRows());
}

/** Invariants 3 and 4. `uninheritedTimes` has the times of the actions that must not pass to other dates. */
async function checkAttributions(app: RegionApp, snapshot: Snapshot, uninheritedTimes: Set<number>) {
  const ruleIds = (await app.listRules()).map(({ id }) => id);
  for (const [id, { decision, isSubmitted }] of snapshot) {
    const { decided, town, edits = {}, verdict } = decision;
    for (const attribution of [decided, town, ...Object.values(edits)]) {
      if (attribution?.isInherited)
        expect([...uninheritedTimes], `event ${id}`).not.toContain(attribution.at);
      if (attribution?.isInherited) expect(attribution.ruleId).toBeUndefined();
      if (attribution?.ruleId && attribution.at === app.clock.now())
        expect(ruleIds).toContain(attribution.ruleId);
    }
    if (verdict === 'approved' && decided?.ruleId && decided.at === app.clock.now())
      expect([isSubmitted, getEventDetail(app, id).warnings]).toEqual([false, []]);
  }
}

/** Checks that the verdicts that editors had given in `before` stand in `after`, unless the event was merged since. */
function checkEditorVerdicts(before: Snapshot, after: Snapshot) {
  for (const [id, { decision, townId, publishedText }] of before) {
    const event = after.get(id);
    if (!event || !decision.verdict || decision.decided?.ruleId) continue;
    expect(event.decision.verdict, `event ${id}`).toBe(decision.verdict);
    expect(event.decision.edits?.price?.value).toBe(decision.edits?.price?.value);
    if (decision.verdict === 'approved') expect(event).toMatchObject({ townId, publishedText });
  }
}

export async function runSteps(steps: Step[]) {
  const app = createRegionFixture();
  const runStep = createStepRunner(app);
  const undoStack: { undo: number; at: number; stepIndex: number; before: Snapshot }[] = [];
  const uninheritedTimes = new Set<number>();
  let before = takeSnapshot(app);
  for (const [stepIndex, step] of steps.entries()) {
    app.clock.advance(1000);
    const at = app.clock.now();
    let expected = UNATTENDED_ACTIONS.includes(step.action) ? before : undefined;
    if (step.action === 'undo') {
      const entry = undoStack.pop();
      if (entry && !('problem' in (await app.undo(entry)))) {
        uninheritedTimes.add(entry.at);
        if (entry.stepIndex === stepIndex - 1) expected = entry.before;
      }
    } else {
      const { undo } = Object(await runStep(step, [...before.keys()])) as { undo?: number };
      if (undo) undoStack.push({ undo, at, stepIndex, before });
      if (step.scope === 'date') uninheritedTimes.add(at);
    }
    await matchRegionEvents(app);
    await applyStandingRules(app);
    const after = takeSnapshot(app);
    await checkAttributions(app, after, uninheritedTimes);
    if (expected) checkEditorVerdicts(expected, after);
    checkDerivedRows(app);
    before = after;
  }
  await app.close();
}
