import type { LayoutCandidate } from '../../../parsers/layout/model.ts';
import type { Problem, ProblemCode } from '../../../shared/problem.ts';

/** The warnings about a redesigned page. Each lasts until the page recovers or the user chooses or accepts a layout. */
export const LAYOUT_PROBLEM_CODES: ProblemCode[] = [
  'listLayoutChanged',
  'listCollapsed',
  'eventsLayoutChanged',
  'eventsCollapsed',
  'partNotFound',
];

export function isLayoutProblem(problem: Problem | null): problem is Problem {
  return problem !== null && LAYOUT_PROBLEM_CODES.includes(problem.code);
}

/** Returns the params of a warning that offers `guess`. */
export function toGuessParams({
  selectors,
  recordCount,
  sampleTitles,
}: LayoutCandidate): NonNullable<Problem['params']> {
  return { guess: selectors.record, total: recordCount, headline: sampleTitles[0] ?? '' };
}

/** Returns the warning about a list that has shrunk to `entryCount`. It offers `guess` only if that has more entries. */
export function createCollapseProblem(
  code: 'listCollapsed' | 'eventsCollapsed',
  entryCount: number,
  guess: LayoutCandidate | null,
): Problem {
  return guess && guess.recordCount > entryCount
    ? { code, params: { context: 'guess', ...toGuessParams(guess) } }
    : { code, params: { total: entryCount } };
}
