import { ProblemError, type Problem, type ProblemCode } from '../../shared/problem.ts';
import { SECOND } from '../../shared/units.ts';

/**
 * The stage at which an exchange failed. `unsent`: no connection, so the publisher saw no request. `unanswered`: no
 * response started. `broken`: the response started but was unusable.
 */
export type FailureStage = 'unsent' | 'unanswered' | 'broken';

export interface Failure {
  problem: Problem;
  reach: FailureStage;
}

const PROBLEMS_BY_ERROR_CODE: [RegExp, ProblemCode, FailureStage?][] = [
  [/^(?:ENOTFOUND|EAI_\w+|ENODATA)$/, 'unknownHost', 'unsent'],
  [/^ECONNREFUSED$/, 'connectionRefused', 'unsent'],
  [/^(?:E(?:NET|HOST)(?:UNREACH|DOWN)|EADDRNOTAVAIL|UND_ERR_CONNECT_TIMEOUT)$/, 'unreachable', 'unsent'],
  // The server sends only its own certificate and the issuer is not a root.
  [/^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/, 'incompleteCertificateChain', 'unsent'],
  [/CERT|SELF_SIGNED|UNABLE_TO_VERIFY|^ERR_(?:SSL|TLS)_|^EPROTO$/, 'insecureConnection', 'unsent'],
  [/^HPE_|^UND_ERR_HEADERS_OVERFLOW$/, 'notHttp', 'broken'],
];

/**
 * Maps an error thrown during an exchange to a `Failure`. `hasResponseStarted` is true once the headers have arrived.
 */
export function classifyFailure(
  error: unknown,
  host: string,
  timeoutMs: number,
  hasResponseStarted: boolean,
): Failure {
  const stage = hasResponseStarted ? 'broken' : 'unanswered';
  if (error instanceof ProblemError)
    return { problem: error.problem, reach: hasResponseStarted ? 'broken' : 'unsent' };
  const { name, code } = error as NodeJS.ErrnoException;
  if (name === 'TimeoutError') {
    return {
      problem: { code: hasResponseStarted ? 'endless' : 'timedOut', params: { seconds: timeoutMs / SECOND } },
      reach: stage,
    };
  }
  if (hasResponseStarted) return { problem: { code: 'cutOff' }, reach: stage };
  const match = PROBLEMS_BY_ERROR_CODE.find(([pattern]) =>
    pattern.test(name === 'HTTPParserError' ? 'HPE_' : String(code)),
  );
  const params = { host, detail: String(code ?? name) };
  return { problem: { code: match?.[1] ?? 'connectionLost', params }, reach: match?.[2] ?? stage };
}
