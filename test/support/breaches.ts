import { HOUR, MINUTE, SECOND } from '../../src-main/shared/units.ts';
import type { LoggedRequest as Request } from './publisher.ts';

/**
 * Checks publishers' request logs against the promises, independently of the product's code and constants. The path
 * gives the type: /feed…, /sitemap…, /list…, /agenda…, /document… are sources; /event… is in the agenda lane; /private… is
 * disallowed.
 */

export interface AuditedRequest extends Request {
  /** The response's Retry-After delay. */
  retryAfterMs?: number;
}

export interface PublisherLog {
  host: string;
  site: string;
  requests: AuditedRequest[];
  /** The Crawl-delay in its robots.txt, for all user agents. */
  crawlDelayMs?: number;
  /** Periods during which the publisher was excluded. */
  exclusions?: { from: number; to: number }[];
}

const isBot = ({ agent }: AuditedRequest) => /^\w+Bot\//.test(agent);
const isRobots = ({ path }: AuditedRequest) => path === '/robots.txt';
const getMinPauseMs = ({ path }: AuditedRequest) => (/^\/(?:agenda|event)/.test(path) ? 5 * SECOND : SECOND);
const MIN_INTERVALS = {
  '/feed': 10 * MINUTE,
  '/sitemap': 10 * MINUTE,
  '/list': 10 * MINUTE,
  '/document': HOUR,
  '/agenda': 6 * HOUR,
};
const getMinIntervalMs = ({ path }: AuditedRequest) =>
  Object.entries(MIN_INTERVALS).find(([start]) => path.startsWith(start))?.[1] ?? 0;
const isSubjectToRobots = (request: AuditedRequest) =>
  !isRobots(request) && !/^\/(?:feed|moved|typed)/.test(request.path);
const getEndTime = (request: AuditedRequest) => request.endedAt ?? request.startedAt;

function* findPacingBreaches(logs: PublisherLog[]) {
  const visits = logs.flatMap((log) => log.requests.filter(isBot).map((request) => ({ ...request, log })));
  let delay = 0;
  for (const [index, request] of visits.sort((a, b) => a.startedAt - b.startedAt).entries()) {
    const last = visits[index - 1];
    if (!last) continue;
    if (isRobots(last) && last.status === 200)
      delay = Math.max(delay, Math.min(last.log.crawlDelayMs ?? 0, 10 * SECOND));
    const gap = request.startedAt - getEndTime(last);
    if (gap < Math.max(getMinPauseMs(request), getMinPauseMs(last), delay))
      yield `P10 ${request.log.host}${request.path} ${gap} ms after ${last.path}`;
  }
}

function* findHostBreaches({ host, requests: visits, exclusions = [] }: PublisherLog, transitMs: number) {
  const lastRead = new Map<string, AuditedRequest & { isRetry: boolean }>();
  const lastRobots = new Map<boolean, AuditedRequest>();
  let pause = { from: 0, to: 0 };
  for (const request of visits) {
    const { path, startedAt, status, headers } = request;
    const location = `${host}${path} at ${startedAt}`;
    if (!/^Copytaster(?:Bot)?\//.test(request.agent) || headers.cookie || headers.authorization)
      yield `P2 ${location}`;
    if (exclusions.some(({ from, to }) => startedAt > from && startedAt < to)) yield `P21 ${location}`;
    if (startedAt > pause.from && startedAt < pause.to) yield `P16 ${location}`;
    if (status === 429 || (status === 503 && request.retryAfterMs))
      pause = { from: getEndTime(request), to: getEndTime(request) + (request.retryAfterMs ?? HOUR) };

    if (isRobots(request)) lastRobots.set(isBot(request), request);
    if (isSubjectToRobots(request)) {
      const robots = lastRobots.get(isBot(request));
      if (!robots || startedAt - getEndTime(robots) > 10 * MINUTE + 30 * SECOND + transitMs)
        yield `P14 ${location}`;
      else if (robots.status === 200 && path.startsWith('/private')) yield `P13 ${location}`;
      else if ((robots.status ?? 0) >= 500 && isBot(request)) yield `P15 ${location}`;
    }

    if (!isBot(request) || getMinIntervalMs(request) === 0) continue;
    const last = lastRead.get(path);
    const isEarly = last !== undefined && startedAt - last.startedAt < getMinIntervalMs(request) - transitMs;
    const canRetry =
      path.startsWith('/feed') &&
      !last?.isRetry &&
      !/^(?:304|4..)$/.test(`${last?.status}`) &&
      !(last?.status === 200 && last.hasItems);
    if (isEarly && !canRetry) yield `P11 ${location}`;
    if ([401, 403, 410, 451].includes(last?.status ?? 0)) yield `P17 ${location}`;
    lastRead.set(path, { ...request, isRetry: isEarly });
  }
}

/** `transitMs` is the tolerated difference in latency between two requests. */
export function findBreaches(logs: PublisherLog[], transitMs = 0) {
  const bySite = Map.groupBy(logs, ({ site }) => site);
  return [
    ...bySite.values().flatMap(findPacingBreaches),
    ...logs.flatMap((log) => [...findHostBreaches(log, transitMs)]),
  ];
}
