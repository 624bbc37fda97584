import * as fc from 'fast-check';
import { expect } from 'vitest';
import { ProblemError } from '../../src-main/shared/problem.ts';

/** Tokens with syntactic meaning in the formats that the app parses. */
const SYNTAX_TOKENS = [
  ...String.raw`< > " ' & / \ : ; , = - * % # { } [ ] 0 9 99 <![CDATA[ <!-- &#0; </item>`.split(' '),
  ' ',
  '\n',
  '\r\n',
  '\0',
  '\ufeff',
];

/** A parser that rejects nearly every mutation leaves its results untested. */
const MIN_ACCEPTED_FRACTION = 0.05;

type Content = string | Uint8Array;

/** Generates one of `samples` with a few ranges replaced, sometimes truncated (90%), or random bytes (10%). */
function createMutatedInput(samples: Content[]) {
  const fragment = fc.oneof(
    fc.constantFrom(...SYNTAX_TOKENS),
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
  );
  const index = fc.noBias(fc.nat(100_000));
  const mutations = fc.array(fc.tuple(index, fc.nat(20), fragment), { minLength: 1, maxLength: 6 });
  const end = fc.option(index, { nil: undefined, freq: 2 });
  const mutant = fc.tuple(fc.constantFrom(...samples), mutations, end).map(([sample, changes, last]) => {
    let bytes = Buffer.from(sample);
    for (const [rawOffset, length, replacement] of changes) {
      const offset = rawOffset % (bytes.length + 1);
      bytes = Buffer.concat([
        bytes.subarray(0, offset),
        Buffer.from(replacement),
        bytes.subarray(offset + length),
      ]);
    }
    return bytes.subarray(0, last && last % (4 * bytes.length + 1));
  });
  const noise = fc.uint8Array({ size: 'medium' }).map((bytes) => Buffer.from(bytes));
  return fc.oneof({ arbitrary: mutant, weight: 9 }, { arbitrary: noise, weight: 1 });
}

/**
 * Asserts that `isValid` returns true for each of `samples` and for at least `MIN_ACCEPTED_FRACTION` of the mutated
 * inputs, and throws a known problem for the others. `FUZZ_RUNS` overrides `runCount`.
 */
export async function expectFuzzPasses(
  samples: Content[],
  isValid: (bytes: Buffer) => boolean | Promise<boolean>,
  runCount = 300,
) {
  for (const [index, sample] of samples.entries())
    expect(await isValid(Buffer.from(sample)), `result for samples[${index}]`).toBe(true);

  let acceptedCount = 0;
  const property = fc.asyncProperty(createMutatedInput(samples), async (bytes) => {
    try {
      const result = await isValid(bytes);
      acceptedCount++;
      return result;
    } catch (error) {
      if (error instanceof ProblemError && error.problem.code !== 'unexpected') return true;
      throw error;
    }
  });
  const numRuns = Number(process.env['FUZZ_RUNS'] ?? runCount);
  await fc.assert(property, { seed: 1, numRuns });
  expect(acceptedCount / numRuns, 'fraction of accepted inputs').toBeGreaterThanOrEqual(
    MIN_ACCEPTED_FRACTION,
  );
}
