import type { Messages } from '../locales/index.ts';

export type ProblemCode = keyof Messages['problems'];

/**
 * An expected failure. It is passed as a value and rendered as a message in the user's language at the UI or CLI
 * boundary.
 */
export interface Problem {
  code: ProblemCode;
  params?: Record<string, string | number>;
}

/** Propagates a `Problem` to the nearest boundary: a worker reply, an API response or the CLI exit. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(code: ProblemCode, params?: Problem['params']) {
    super(code);
    this.problem = params ? { code, params } : { code };
  }
}

/** Maps SQLite and system error codes for storage failures to problem codes. */
const STORAGE_FAULTS: [RegExp, ProblemCode][] = [
  [/^(?:SQLITE_FULL|ENOSPC|EDQUOT)$/, 'diskFull'],
  [/^SQLITE_(?:CORRUPT|NOTADB)/, 'storeDamaged'],
  [/^SQLITE_BUSY/, 'storeBusy'],
  [/^(?:SQLITE_(?:IOERR|READONLY|CANTOPEN|PERM)|EROFS$|EACCES$|ENOTDIR$)/, 'storeUnwritable'],
];

export function isStorageFault({ code }: Problem): boolean {
  return STORAGE_FAULTS.some(([, fault]) => fault === code);
}

export function toProblem(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  const detail = error instanceof Error && 'code' in error ? String(error.code) : '';
  const code = STORAGE_FAULTS.find(([pattern]) => pattern.test(detail))?.[1];
  if (code) return { code, params: { detail } };
  return { code: 'unexpected', params: { detail: error instanceof Error ? error.message : String(error) } };
}
