import { EventEmitter, once } from 'node:events';
import { createServer, get, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Clock } from '../../src-main/shared/clock.ts';
import { SECOND } from '../../src-main/shared/units.ts';
import { findBreaches } from '../../test/support/breaches.ts';
import type { MockResponse, MockPublisher } from './mock-publisher.ts';

function sendResponse(
  response: ServerResponse,
  { status = 200, headers, body = '', isTruncated: cutOff }: MockResponse,
): void {
  response.sendDate = false;
  response.writeHead(status, headers);
  if (cutOff) response.write(body.slice(0, body.length / 2), () => response.destroy());
  else response.end(body);
}

/**
 * One loopback server for all mock publishers, each with its own request log. Emits `request` for each logged request.
 */
export class MockPublisherServer extends EventEmitter {
  readonly publishers: MockPublisher[];
  /** If set, handles every request like a captive portal. The publishers log nothing. */
  interceptor: ((host: string) => MockResponse) | undefined;
  readonly #clock: Pick<Clock, 'now'>;
  readonly #server = createServer((request, response) => this.#handleRequest(request, response));

  constructor(clock: Pick<Clock, 'now'>, publishers: MockPublisher[]) {
    super();
    this.#clock = clock;
    this.publishers = publishers;
    // Closing an idle connection could cross a request that is on its way.
    this.#server.keepAliveTimeout = 0;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  get requestCount(): number {
    return this.publishers.reduce((sum, { requests }) => sum + requests.length, 0);
  }

  #handleRequest({ url: path = '', headers }: IncomingMessage, response: ServerResponse): void {
    const host = headers.host?.replace(/:\d+$/, '') ?? '';
    const publisher = this.publishers.find((each) => each.host === host);
    if (this.interceptor || !publisher)
      return sendResponse(response, this.interceptor?.(host) ?? { status: 404 });
    const mockResponse = publisher.handleRequest(path, headers['if-none-match']);
    const now = this.#clock.now();
    publisher.requests.push({
      path,
      headers,
      agent: headers['user-agent'] ?? '',
      startedAt: now,
      endedAt: now,
      status: mockResponse.status ?? 200,
      hasItems: !mockResponse.isTruncated && String(mockResponse.body).includes('<item>'),
      retryAfterMs: Number(mockResponse.headers?.['retry-after']) * SECOND || undefined,
    });
    sendResponse(response, mockResponse);
    this.emit('request');
  }

  /** Returns the policy breaches found in the publishers' request logs. */
  findBreaches(transitMs = 0): string[] {
    const readTwice = this.publishers.flatMap(({ host, requests }) => {
      const pages = requests
        .map(({ path }) => path.replace(/\?.*/, ''))
        .filter((path) => path.startsWith('/story'));
      return pages.filter((path, index) => pages.indexOf(path) < index).map((path) => `P4 ${host}${path}`);
    });
    return [...findBreaches(this.publishers, transitMs), ...readTwice];
  }

  async listen(): Promise<this> {
    await once(this.#server.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }), 'listening');
    return this;
  }

  /** Resolves when all requests of a killed process are logged: a new connection is served after the queued ones. */
  async waitUntilDrained(): Promise<void> {
    const [response] = await once(get({ host: '127.0.0.1', port: this.port, agent: false }), 'response');
    await once(response.resume(), 'end');
  }

  dropConnections(): void {
    this.#server.closeAllConnections();
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}
