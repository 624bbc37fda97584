import type { Caller, Core } from './core.ts';
import { toRequestMessage, toResponse, type RequestMessage, type ResponseMessage } from './messages.ts';

/** Returns null if the request needs the writer. */
export type MessageHandler = (request: RequestMessage, caller: Caller) => Promise<ResponseMessage | null>;

/** A query that is a POST only because its ids would not fit in a URL. */
const ROWS_PATH = '/api/stories/rows';

const isQuery = ({ method, url, body }: RequestMessage): boolean =>
  method === 'GET' ||
  method === 'HEAD' ||
  (new URL(url).pathname === ROWS_PATH && body instanceof ArrayBuffer);

/** Sends queries to `reader`. `writer` gets all other requests, and the queries that `reader` declines. */
export function createDispatcher(reader: MessageHandler, writer: MessageHandler): Core['handleRequest'] {
  return async (request, caller) => {
    const message = await toRequestMessage(request, caller.type === 'desktop');
    // Posting a body detaches it, so the reader gets a copy.
    const response =
      (isQuery(message) && (await reader(structuredClone(message), caller))) ||
      (await writer(message, caller));
    if (!response) throw new Error(`The writer declined ${message.method} ${message.url}`);
    return toResponse(response);
  };
}
