import type { z } from 'zod';
import { ProblemError, type Problem } from '../../shared/problem.ts';

const EXCERPT_LENGTH = 30;

function getValueAt(input: unknown, path: PropertyKey[]): unknown {
  return path.reduce(
    (value, key) => (value as Record<PropertyKey, unknown> | null | undefined)?.[key],
    input,
  );
}

/** Selects a variant of the `badRequest` message, with its parameters. */
function classifyIssue(issue: z.core.$ZodIssue, value: unknown): Problem['params'] {
  const excerpt =
    typeof value === 'string' ? value.trim().slice(0, EXCERPT_LENGTH).toWellFormed() : undefined;
  if (value === undefined || value === null || excerpt === '') return { context: 'missing' };
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const limit = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum);
    if (issue.origin === 'array') return { context: issue.code === 'too_big' ? 'tooMany' : 'missing', limit };
    if (issue.origin !== 'string' || !excerpt) return { context: 'outOfRange' };
    return { context: issue.code === 'too_big' ? 'textTooLong' : 'textTooShort', limit, excerpt };
  }
  return excerpt ? { context: 'invalidValue', excerpt } : {};
}

/** The first schema violation of `input` as a problem. Its `detail` is for API clients and is in no message. */
export function createValidationError([issue]: z.core.$ZodIssue[], input: unknown): ProblemError {
  return new ProblemError(
    'badRequest',
    issue && {
      ...classifyIssue(issue, getValueAt(input, issue.path)),
      detail: `${issue.path.join('.')}: ${issue.message}`,
    },
  );
}
