import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listTownEventIds } from '../../../../src-main/modules/events/queries/records.ts';
import { eraseListings } from '../../../../src-main/modules/events/queries/removal.ts';
import { DAY } from '../../../../src-main/shared/units.ts';
import { createVettingFixture } from '../../../support/vetting.ts';
import { changeEntry, enterEvent, runEditorAction, stepArbitrary, type Step } from './actions.ts';
import { checkEditorAction, checkImport, checkSameEvents, checkState } from './invariants.ts';
import { Simulation, START_TIME, takeSnapshot, type App, type Snapshot } from './simulation.ts';

async function runSteps(app: App, steps: Step[]) {
  app.db.transaction(() => eraseListings(app.db, listTownEventIds(app.db, 1)));
  app.clock.advance(START_TIME - app.clock.now());
  const simulation = new Simulation(app);
  const undoStack: { undo: number; before: Snapshot; number: number }[] = [];

  async function runStep(step: Step, before: Snapshot): Promise<Snapshot> {
    if (step.action === 'import' || step.action === 'drop') {
      const change = changeEntry(simulation, step);
      await simulation.importEntry(change.entry);
      const after = takeSnapshot(app);
      checkImport(simulation, { step, ...change }, before, after);
      return after;
    }
    if (step.action === 'advanceClock') {
      app.clock.advance((1 + (step.variant % 5)) * DAY);
      const after = takeSnapshot(app);
      checkSameEvents(after, before);
      return after;
    }
    if (step.action === 'enter') {
      const { ids } = await enterEvent(simulation, step);
      const after = takeSnapshot(app);
      expect(after.get(ids[0])).toMatchObject({ state: 'pending' });
      return after;
    }
    if (step.action === 'undo') {
      const last = undoStack.pop();
      if (last) await app.undo(last);
      const after = takeSnapshot(app);
      if (last?.number === step.number - 1) checkSameEvents(after, last.before);
      return after;
    }
    const event = [...before.values()][step.index % before.size];
    if (!event) return before;
    const result = await runEditorAction(simulation, step, event, before);
    const after = takeSnapshot(app);
    if ('problem' in result) expect(['merge', 'split']).toContain(step.action);
    else {
      undoStack.push({ undo: result.undo, before, number: step.number });
      checkEditorAction(simulation, step, event.id, before, after);
    }
    return after;
  }

  let snapshot = takeSnapshot(app);
  for (const step of steps) {
    snapshot = await runStep(step, snapshot);
    await checkState(simulation, snapshot);
  }
}

// oxlint-disable-next-line vitest/expect-expect -- the assertions are in `runSteps` and invariants.ts
test('random imports, edits, merges, splits, verdicts and undos keep the four invariants', async () => {
  const app = createVettingFixture();
  await app.importCalendar('a');
  const stepsArbitrary = fc
    .array(stepArbitrary, { minLength: 40, maxLength: 60 })
    .map((steps) => steps.map((step, index) => ({ ...step, number: index + 1 })));
  await fc.assert(
    fc.asyncProperty(stepsArbitrary, (steps) => runSteps(app, steps)),
    {
      seed: Number(process.env.FUZZ_SEED ?? 14),
      numRuns: Number(process.env.FUZZ_RUNS ?? 10),
      endOnFailure: true,
    },
  );
}, 600_000);
