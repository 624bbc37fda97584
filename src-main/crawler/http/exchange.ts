import type { Dispatcher } from 'undici';
import type { ReadLimits } from '../policy.ts';
import { ACCEPT_ENCODING, decompressBody, createTooLargeError } from './body.ts';
import { classifyFailure, type Failure } from './failures.ts';
import type { Route } from './route.ts';

export type ResponseHeaders = Record<string, string | undefined>;

export interface ExchangeRequest extends ReadLimits {
  url: URL;
  /**
   * Limit of the body as transferred, where it is lower than `maxBytes`, which counts after decompression.
   * Exceeding it fails with `createTooLargeError`, and exceeding `maxBytes` then fails with `tooLargeDecompressed`.
   */
  maxWireBytes?: number | undefined;
  headers: Record<string, string>;
  /** Makes the request a POST. */
  body?: string;
  onResponse?: (() => void) | undefined;
  /** Called when the headers arrive. If it returns false, the body is not downloaded. */
  shouldReadBody(status: number, headers: ResponseHeaders): boolean;
  /** Keep the first `maxBytes` of a longer body instead of failing. */
  truncate: boolean;
  signal: AbortSignal;
}

export interface HttpResponse {
  status: number;
  headers: ResponseHeaders;
  body: Uint8Array | null;
}

export type Exchange = { wireBytes: number } & (
  { reply: HttpResponse } | { failure: Failure; status: number | null }
);

const LIST_HEADERS = new Set(['cache-control', 'content-encoding', 'x-robots-tag']);

function flattenHeaders(headers: Dispatcher.ResponseData['headers']): ResponseHeaders {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      Array.isArray(value) ? (LIST_HEADERS.has(name) ? value.join(', ') : value.at(-1)) : value,
    ]),
  );
}

/** Passed to `destroy`, which would otherwise create an error with a stack trace for each connection. */
const EXCHANGE_ENDED_ERROR = new Error('The HTTP exchange has already ended');

/** With `truncate`, the maximum size of a decompressed body before truncation, as a multiple of `maxBytes`. */
const TRUNCATION_EXPANSION_FACTOR = 20;

/** Sends one request within size and time limits. Follows no redirects and never throws. */
export async function sendRequest(route: Route, request: ExchangeRequest): Promise<Exchange> {
  const { url, maxBytes, maxWireBytes = maxBytes, timeoutMs, truncate } = request;
  let dispatcher: Dispatcher | undefined;
  let status: number | null = null;
  let wireBytes = 0;
  // One deadline covers connecting, TLS and the body, so a server that sends slowly cannot extend it.
  const abortController = new AbortController();
  const timer = setTimeout(() => abortController.abort(new DOMException('', 'TimeoutError')), timeoutMs);
  const onAbort = (): void => abortController.abort(request.signal.reason);
  request.signal.addEventListener('abort', onAbort);
  try {
    request.signal.throwIfAborted();
    const connection = await route(abortController.signal);
    ({ dispatcher } = connection);
    const response = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: request.body === undefined ? 'GET' : 'POST',
      body: request.body,
      headers: { ...request.headers, 'accept-encoding': ACCEPT_ENCODING },
      idempotent: false,
      signal: abortController.signal,
    });
    request.onResponse?.();
    const proxyError = connection.findProxyError?.(response.statusCode, response.headers);
    if (proxyError) {
      response.body.on('error', () => undefined);
      // Only a 407 proves that the request was not forwarded: the publisher's own CDN may send the other errors.
      const reach = response.statusCode === 407 ? 'unsent' : 'unanswered';
      return { wireBytes, status, failure: { problem: proxyError.problem, reach } };
    }
    status = response.statusCode;
    const headers = flattenHeaders(response.headers);
    if (!request.shouldReadBody(status, headers)) {
      response.body.on('error', () => undefined);
      return { wireBytes, reply: { status, headers, body: null } };
    }
    const encoding = headers['content-encoding'];
    const maxOutputBytes = truncate && encoding ? maxBytes * TRUNCATION_EXPANSION_FACTOR : maxBytes;
    const chunks: Buffer[] = [];
    for await (const chunk of response.body) {
      chunks.push(chunk);
      wireBytes += chunk.length;
      if (!truncate && Math.max(wireBytes, Number(headers['content-length']) || 0) > maxWireBytes)
        throw createTooLargeError(maxWireBytes);
      if (wireBytes > maxOutputBytes) break;
    }
    const wireBody = Buffer.concat(chunks);
    const sizeProblemCode = maxWireBytes < maxBytes ? 'tooLargeDecompressed' : 'tooLarge';
    const body =
      encoding && wireBody.length > 0
        ? await decompressBody(wireBody, encoding, maxOutputBytes, sizeProblemCode)
        : wireBody;
    return { wireBytes, reply: { status, headers, body: body.subarray(0, maxBytes) } };
  } catch (error) {
    return { wireBytes, status, failure: classifyFailure(error, url.hostname, timeoutMs, status !== null) };
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener('abort', onAbort);
    void dispatcher?.destroy(EXCHANGE_ENDED_ERROR);
  }
}
