import * as fc from 'fast-check';
import { test } from 'vitest';
import { createVettingFixture } from '../../../support/vetting.ts';
import { repeatStepArbitrary } from './repeats-model.ts';
import { runSteps } from './repeats-run.ts';

// oxlint-disable-next-line vitest/expect-expect -- the assertions are in repeats-run.ts and repeats-model.ts
test('random imports, verdicts, bulk edits, aliases and undos keep the invariants of repeats', async () => {
  const app = createVettingFixture();
  await app.importCalendar('library');
  const stepsArbitrary = fc
    .array(repeatStepArbitrary, { minLength: 30, maxLength: 45 })
    .map((steps) => steps.map((step, index) => ({ ...step, number: index + 1 })));
  await fc.assert(
    fc.asyncProperty(stepsArbitrary, (steps) => runSteps(app, steps)),
    {
      seed: Number(process.env.FUZZ_SEED ?? 18),
      numRuns: Number(process.env.FUZZ_RUNS ?? 8),
      endOnFailure: true,
    },
  );
}, 600_000);
