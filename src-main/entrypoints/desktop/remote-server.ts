import type { Access } from '../../modules/accounts/model.ts';
import { parseUrlInput } from '../../shared/url.ts';
import { ProblemError } from '../../shared/problem.ts';
import { MINUTE, SECOND } from '../../shared/units.ts';
import type { ServerMembership } from './membership.ts';

export type FetchFunction = (url: string, init: RequestInit) => Promise<Response>;

/** The change poll responds within 20 seconds, so its timeout detects a lost connection. */
const TIMEOUT_MS_BY_PATH: Record<string, number> = {
  '/api/session': 10 * SECOND,
  '/api/changes': 30 * SECOND,
};
const DEFAULT_TIMEOUT_MS = 5 * MINUTE;

/** Statuses that a reverse proxy returns when the upstream server is down. */
const GATEWAY_FAILURES = new Set([502, 503, 504]);

/** Returns the server's origin from `input`, which may be the URL of any of its pages. */
export function parseServerOrigin(input: string): string {
  const { origin, protocol, hostname } = new URL(parseUrlInput(input));
  if (protocol !== 'https:' && !/^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname))
    throw new ProblemError('newsroomNotEncrypted', { address: origin });
  return origin;
}

/**
 * Forwards a renderer request to the remote server. Redirects are not followed, so the token cannot leak to another
 * origin.
 */
export async function forwardRequest(
  send: FetchFunction,
  { address: serverUrl, token }: Pick<ServerMembership, 'address' | 'token'>,
  request: Request,
): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const body = await request.text();
  try {
    const response = await send(serverUrl + pathname + search, {
      method: request.method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body || null,
      credentials: 'omit',
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS_BY_PATH[pathname] ?? DEFAULT_TIMEOUT_MS),
    });
    const content = await response.arrayBuffer();
    if (GATEWAY_FAILURES.has(response.status)) throw new Error(`HTTP ${response.status}`);
    const headers = { 'content-type': response.headers.get('content-type') ?? 'application/octet-stream' };
    return new Response(content.byteLength > 0 ? content : null, { status: response.status, headers });
  } catch (error) {
    const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new ProblemError('newsroomUnreachable', { address: serverUrl, detail: cause?.code ?? message });
  }
}

export const createSessionRequest = (init?: RequestInit): Request =>
  new Request('app://desk/api/session', init);

/**
 * Fetches the signed-in user. Also verifies that the URL is a shared Copytaster server before a password is sent to it.
 */
export async function fetchAccess(
  send: FetchFunction,
  membership: Pick<ServerMembership, 'address' | 'token'>,
): Promise<Access> {
  const response = await forwardRequest(send, membership, createSessionRequest());
  const access = (await response.json().catch(() => null)) as Access | null;
  if (access?.isShared !== true) throw new ProblemError('notANewsroom', { address: membership.address });
  return access;
}

/** Returns the session token, or throws the server's problem. */
export async function signInToServer(
  send: FetchFunction,
  serverUrl: string,
  credentials: object,
): Promise<string> {
  const request = createSessionRequest({ method: 'POST', body: JSON.stringify(credentials) });
  const response = await forwardRequest(send, { address: serverUrl, token: null }, request);
  const { token, problem } = await response.json().catch(() => ({}));
  if (typeof token === 'string') return token;
  throw problem
    ? new ProblemError(problem.code, problem.params)
    : new ProblemError('notANewsroom', { address: serverUrl });
}
