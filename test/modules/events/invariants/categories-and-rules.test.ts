import * as fc from 'fast-check';
import { test } from 'vitest';
import { runSteps, stepArbitrary } from './categories-model.ts';

// oxlint-disable-next-line vitest/expect-expect -- the assertions are in `runSteps`
test('random imports, corrections, rules, list changes and undos keep the six invariants', async () => {
  await fc.assert(fc.asyncProperty(fc.array(stepArbitrary, { minLength: 40, maxLength: 60 }), runSteps), {
    seed: Number(process.env.FUZZ_SEED ?? 18),
    numRuns: Number(process.env.FUZZ_RUNS ?? 4),
    endOnFailure: true,
  });
}, 600_000);
