import type { Failure } from '../../crawler/outbound-client.ts';
import type { Problem, ProblemCode } from '../../shared/problem.ts';
import { SECOND } from '../../shared/units.ts';

/** For one whole SMTP session or HTTP request. */
export const DELIVERY_TIMEOUT_MS = 20 * SECOND;

export interface DeliveryFailure {
  problem: Problem;
  /** The connection failed after the message may have been transmitted. */
  mayHaveArrived?: boolean;
  /** The receiver rejected this message's content, so later messages may still succeed. */
  isMessageRejected?: boolean;
  /** The receiver reported that it no longer exists. */
  isGone?: boolean;
  retryAfterMs?: number | undefined;
}

/** The default messages of these codes refer to reading a publisher. */
const CODES_WITH_DELIVERY_VARIANT: ProblemCode[] = ['privateAddress', 'timedOut'];

export function createDeliveryFailure({ problem, reach }: Failure): DeliveryFailure {
  const { code, params } = problem;
  return {
    problem: CODES_WITH_DELIVERY_VARIANT.includes(code)
      ? { code, params: { ...params, context: 'delivery' } }
      : problem,
    mayHaveArrived: reach !== 'unsent',
  };
}
