import { expect, test } from 'vitest';
import { ProblemError } from '../../src-main/shared/problem.ts';
import { expectFuzzPasses } from './fuzz.ts';

const SAMPLE = '<rss><channel><title>Courier</title></channel></rss>';

function rejectInput(): never {
  throw new ProblemError('notADocument');
}

test('fuzzing fails for a parser that rejects every input', () =>
  expect(expectFuzzPasses([SAMPLE], rejectInput)).rejects.toThrow('notADocument'));

test('fuzzing fails for a parser that accepts only the sample', () =>
  expect(expectFuzzPasses([SAMPLE], (bytes) => String(bytes) === SAMPLE || rejectInput())).rejects.toThrow(
    'fraction of accepted inputs',
  ));
