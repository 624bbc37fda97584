import { type ClientResponse, hc } from 'hono/client';
import type { Api } from '../../src-main/app-routes.ts';
import { type Problem, ProblemError } from '../../src-main/shared/problem.ts';
import { UnreachableError } from '../ui/errors.ts';
import { saveFile } from '../ui/transfer.ts';

const TOKEN_STORAGE_KEY = 'token';

/**
 * Stores the launch token or session token; null deletes it. Unlike a cookie, `localStorage` is scoped to one origin.
 */
export function saveToken(token: string | null): void {
  if (token === null) localStorage.removeItem(TOKEN_STORAGE_KEY);
  else localStorage.setItem(TOKEN_STORAGE_KEY, token);
}

/** Moves the launch token of `copytaster serve` from the URL to `localStorage`. */
export function adoptLaunchToken(): void {
  const url = new URL(location.href);
  const token = url.searchParams.get('token');
  if (token === null) return;
  saveToken(token);
  url.searchParams.delete('token');
  history.replaceState(null, '', url);
}

/** Builds the `:id` parameter of a route. */
export const toIdParam = (id: number | string): { param: { id: string } } => ({ param: { id: String(id) } });

export function getAuthHeaders(): Record<string, string> {
  const token = localStorage.getItem(TOKEN_STORAGE_KEY);
  return token ? { authorization: `Bearer ${token}` } : {};
}

export const api = hc<Api>('/api', { headers: getAuthHeaders });

type ResponsePromise<Body> = Promise<ClientResponse<Body, number, string>>;

/** Returns the response if it is 2xx. Otherwise throws its `ProblemError`, or `UnreachableError` if it has none. */
export async function requireOkResponse<Body>(request: ResponsePromise<Body>): ResponsePromise<Body> {
  const response = await request.catch(() => null);
  if (response?.ok) return response;
  // `AuthGuard` listens for this event and refetches the session.
  if (response?.status === 401 || response?.status === 502) window.dispatchEvent(new Event('desk-access'));
  const body = (await response?.json().catch(() => null)) as { problem?: Problem } | null | undefined;
  // An error response without `problem` comes from a reverse proxy, not from the app.
  throw body?.problem ? new ProblemError(body.problem.code, body.problem.params) : new UnreachableError();
}

/** Returns the JSON body of a successful response. Throws like `requireOkResponse`. */
export async function fetchJson<Body>(request: Promise<ClientResponse<Body, number, 'json'>>): Promise<Body> {
  return (await (await requireOkResponse(request)).json()) as Body;
}

/** Saves the response body as a file called `name`. */
export async function downloadFile(request: ResponsePromise<unknown>, name: string): Promise<void> {
  saveFile(name, await (await requireOkResponse(request)).blob());
}
