/** A larger request body is streamed to the writer, which checks the user and the size limit before it reads it. */
const MAX_BUFFERED_BODY_BYTES = 100_000;

/** A `Request` in a form that can be posted to a thread. */
export interface RequestMessage {
  url: string;
  method: string;
  headers: [string, string][];
  body: ArrayBuffer | ReadableStream<Uint8Array> | null;
}

/** A `Response` in a form that can be posted to a thread. */
export interface ResponseMessage {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer | null;
}

/** Buffers the body if it is small or `isTrusted`. */
export async function toRequestMessage(request: Request, isTrusted: boolean): Promise<RequestMessage> {
  const { url, method } = request;
  const headers = [...request.headers];
  if (method === 'GET' || method === 'HEAD') return { url, method, headers, body: null };
  const isSmall = Number(request.headers.get('content-length') ?? Infinity) <= MAX_BUFFERED_BODY_BYTES;
  return { url, method, headers, body: isSmall || isTrusted ? await request.arrayBuffer() : request.body };
}

/**
 * Passes the request in `message` to `handle`, then cancels the unread part of a streamed body. A transferred stream
 * keeps its message ports and buffers, in both threads, until it ends.
 */
export async function withRequest<Result>(
  { url, body, ...init }: RequestMessage,
  handle: (request: Request) => Result | Promise<Result>,
): Promise<Result> {
  const chunks = body instanceof ReadableStream ? body.values() : undefined;
  try {
    return await handle(new Request(url, { ...init, body: chunks ?? body, duplex: 'half' } as RequestInit));
  } finally {
    chunks?.return?.().catch(() => undefined);
  }
}

export async function toResponseMessage(response: Response): Promise<ResponseMessage> {
  const { status, headers, body } = response;
  return { status, headers: [...headers], body: body && (await response.arrayBuffer()) };
}

export function toResponse({ body, ...init }: ResponseMessage): Response {
  return new Response(body, init);
}
