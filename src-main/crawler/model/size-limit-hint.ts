import type { Problem } from '../../shared/problem.ts';
import { MEGABYTE } from '../../shared/units.ts';
import type { Policy } from '../policy.ts';

/** Extends an agenda source's `tooLarge` problem with the highest limit, if its limit can still be raised. */
export function addSizeLimitHint(problem: Problem, { maxAgendaBytes }: Policy): Problem {
  const maxMegabytes = maxAgendaBytes / MEGABYTE;
  const isRaisable = problem.code === 'tooLarge' && Number(problem.params?.['megabytes']) < maxMegabytes;
  return isRaisable
    ? { ...problem, params: { ...problem.params, context: 'agenda', maxMegabytes } }
    : problem;
}

export function hasSizeLimitHint(problem: Problem | null | undefined): boolean {
  return problem?.code === 'tooLarge' && problem.params?.['context'] === 'agenda';
}
