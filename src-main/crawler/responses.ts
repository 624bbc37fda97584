import { isUrlTooLong } from '../shared/url.ts';
import type { Exchange, HttpResponse } from './http/exchange.ts';
import type { Outcome, Rule } from './model/ledger.ts';
import type { Policy } from './policy.ts';
import type { Problem, ProblemCode } from '../shared/problem.ts';
import { SECOND } from '../shared/units.ts';
import type { RequestPolicy } from './request-policy.ts';

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;
export const isRedirect = (status: number): boolean => [301, 302, 303, 307, 308].includes(status);
export const isPermanentRedirect = (status: number): boolean => status === 301 || status === 308;

/** Resolves `Location` against `from`. Header bytes are decoded as Latin-1, but publishers send UTF-8. */
export function getRedirectTarget({ headers }: HttpResponse, from: URL): URL | null {
  const escaped = headers['location']?.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const target = escaped ? URL.parse(escaped, from.href) : null;
  if (target) target.hash = '';
  return target && !isUrlTooLong(target) ? target : null;
}

/** Returns the delay in a valid `Retry-After` header; otherwise undefined. */
export function getRetryAfterMs(headers: HttpResponse['headers'], now: number): number | undefined {
  const retryAfter = headers['retry-after']?.trim();
  const parseHttpDate = (text = ''): number =>
    /\d\d:\d\d/.test(text) ? Date.parse(text.endsWith('GMT') ? text : `${text} GMT`) : NaN;
  // A date is measured against both the `Date` header and the local clock, and the longer delay applies.
  const dateDelayMs = parseHttpDate(retryAfter) - Math.min(now, parseHttpDate(headers['date']) || now);
  const requestedMs = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) * SECOND : dateDelayMs;
  return requestedMs >= 0 ? requestedMs : undefined;
}

/** Returns the pause that a 429, or a 503 with `Retry-After`, requests; otherwise undefined (P16). */
export function getRequestedPauseMs(
  { status, headers }: HttpResponse,
  now: number,
  { hostPause }: Policy,
): number | undefined {
  if (status !== 429 && !(status === 503 && headers['retry-after']?.trim())) return undefined;
  return Math.min(getRetryAfterMs(headers, now) ?? hostPause.defaultMs, hostPause.maxMs);
}

const STATUS_PROBLEMS: Record<number, ProblemCode> = {
  401: 'loginRequired',
  403: 'forbidden',
  404: 'pageNotFound',
  410: 'gone',
  451: 'legallyBlocked',
};

export function toStatusProblem(status: number): Problem {
  return {
    code: STATUS_PROBLEMS[status] ?? (status >= 500 ? 'serverError' : 'httpError'),
    params: { status },
  };
}

const FAILURE_RULES: Partial<Record<ProblemCode, Rule>> = {
  tooLarge: 'size',
  tooLargeDecompressed: 'size',
  timedOut: 'time',
  endless: 'time',
};

/** Returns the ledger's `outcome` and `rule` for an exchange. */
export function classifyExchange(
  exchange: Exchange,
  requestPolicy: RequestPolicy,
  isHostPaused: boolean,
): { outcome: Outcome; rule: Rule } {
  const errorRule =
    requestPolicy.purpose === 'robots' ? 'P15' : requestPolicy.reads === 'declared' ? 'P17' : 'P18';
  if ('failure' in exchange) {
    const { problem, reach } = exchange.failure;
    if (problem.code === 'privateAddress') return { outcome: 'refused', rule: 'private' };
    return {
      outcome: 'failed',
      rule: FAILURE_RULES[problem.code] ?? (reach === 'unsent' ? 'network' : errorRule),
    };
  }
  const { status } = exchange.reply;
  if (isSuccess(status)) return { outcome: 'ok', rule: requestPolicy.rule };
  if (status === 304) return { outcome: 'not-modified', rule: 'P12' };
  if (isRedirect(status)) return { outcome: 'redirect', rule: 'P20' };
  return { outcome: 'error', rule: isHostPaused ? 'P16' : errorRule };
}
