import * as fc from 'fast-check';
import { test } from 'vitest';
import { runSteps } from './region-model.ts';
import { stepArbitrary } from './region-steps.ts';

// oxlint-disable-next-line vitest/expect-expect -- the assertions are in region-model.ts
test('random imports and decisions on repeats, with rules and towns, keep the invariants of a region', async () => {
  const stepsArbitrary = fc.array(stepArbitrary, { minLength: 50, maxLength: 70 });
  await fc.assert(fc.asyncProperty(stepsArbitrary, runSteps), {
    seed: Number(process.env.FUZZ_SEED ?? 18),
    numRuns: Number(process.env.FUZZ_RUNS ?? 6),
    endOnFailure: true,
  });
}, 600_000);
