import { SECOND } from '../../src-main/shared/units.ts';
import {
  createHtmlResponse,
  MockPublisher,
  injectNoFault,
  type MockResponse,
  type FaultInjector,
  type MockSourceKind,
} from './mock-publisher.ts';

/** `getDay` returns the zero-based day. */
type FaultProfile = (getDay: () => number) => FaultInjector;

/** Transient faults stop on this day, so that back-off expires before the month ends. */
const TRANSIENT_FAULTS_END_DAY = 24;

const injectRandomly =
  (
    fraction: number,
    injectFault: (normalResponse: MockResponse) => MockResponse,
    onPath?: string,
  ): FaultProfile =>
  (getDay) =>
  ({ random }, path, normalResponse) =>
    getDay() < TRANSIENT_FAULTS_END_DAY && (onPath ?? path) === path && random.nextFloat() < fraction
      ? injectFault(normalResponse)
      : normalResponse;

const injectOnDays =
  (
    first: number,
    last: number,
    getResponse: (publisher: MockPublisher, path: string) => MockResponse | undefined,
  ): FaultProfile =>
  (getDay) =>
  (publisher, path, normalResponse) =>
    (getDay() >= first && getDay() <= last && getResponse(publisher, path)) || normalResponse;

const rewriteBody =
  (rewrite: (body: string, publisher: MockPublisher) => string): FaultProfile =>
  () =>
  (publisher, path, normalResponse) =>
    path === publisher.path && normalResponse.body
      ? { ...normalResponse, body: rewrite(String(normalResponse.body), publisher) }
      : normalResponse;

const createRedirect = (status: number, location: string): MockResponse => ({
  status,
  headers: { location },
});

/** Despite their faults, these sources must be read until the end, with no item missing. */
const RECOVERABLE_PROFILES: Record<string, FaultProfile> = {
  steady: () => injectNoFault,
  failing: injectRandomly(0.2, () => ({ status: 500 })),
  throttling: injectRandomly(0.15, () => ({ status: 429 })),
  resting: injectRandomly(0.15, () => ({ status: 503, headers: { 'retry-after': '7200' } })),
  'cut-off': injectRandomly(0.3, (normalResponse) =>
    normalResponse.body ? { ...normalResponse, isTruncated: true } : normalResponse,
  ),
  'robots-down': injectRandomly(0.3, () => ({ status: 500 }), '/robots.txt'),
  'week-off': injectOnDays(3, 10, () => ({ status: 502 })),
  'no-validators': () => (_publisher, _path, normalResponse) => {
    const { etag: _etag, ...headers } = normalResponse.headers ?? {};
    return { ...normalResponse, headers: { ...headers, 'cache-control': 'max-age=31536000' } };
  },
  'crawl-delay': () => injectNoFault,
};

const RECOVERABLE_FEED_PROFILES: Record<string, FaultProfile> = {
  'error-page': injectRandomly(
    0.2,
    () => createHtmlResponse('Database error', ['Too many connections']),
    '/feed',
  ),
  moved: injectOnDays(5, Infinity, (_, path) =>
    path === '/feed' ? createRedirect(301, '/moved') : undefined,
  ),
  'new-ids': rewriteBody((body, { requests }) => body.replaceAll('</guid>', `#${requests.length}</guid>`)),
  tracking: rewriteBody((body, { requests }) =>
    body.replaceAll('</link>', `?utm_campaign=${requests.length}</link>`),
  ),
  'wrong-dates': rewriteBody((body) => body.replaceAll(/ 20\d\d /g, ' 2099 ')),
};

const PERMANENT_FAILURE_PROFILES: Record<string, FaultProfile> = {
  forbidding: injectOnDays(4, Infinity, () => ({ status: 403 })),
  gone: injectOnDays(8, Infinity, () => ({ status: 410 })),
  dead: injectOnDays(2, Infinity, () => ({ status: 404 })),
  circling: injectOnDays(6, Infinity, ({ requests }, path) =>
    path === '/robots.txt' ? undefined : createRedirect(302, `/moved-${requests.length}`),
  ),
};

/** Creates `size` publishers, 70% of them feeds. Each kind is assigned the fault profiles round-robin. */
export function createPublishers(
  size: number,
  seed: string,
  getDay: () => number,
): { healthy: MockPublisher[]; failing: MockPublisher[] } {
  const fractions: [MockSourceKind, number][] = [
    ['feed', 0.7],
    ['sitemap', 0.1],
    ['calendar', 0.1],
    ['document', 0.1],
  ];
  const publishers = { healthy: [] as MockPublisher[], failing: [] as MockPublisher[] };
  for (const [kind, fraction] of fractions) {
    const profiles = Object.entries({
      ...RECOVERABLE_PROFILES,
      ...(kind === 'feed' && RECOVERABLE_FEED_PROFILES),
      ...PERMANENT_FAILURE_PROFILES,
    });
    for (let n = 0; n < Math.round(size * fraction); n++) {
      const [name, profile] = profiles[n % profiles.length] as [string, FaultProfile];
      const publisher = new MockPublisher(`${name}-${kind}-${n}`, kind, seed);
      publisher.faultInjector = profile(getDay);
      if (name === 'crawl-delay') publisher.crawlDelayMs = 8 * SECOND;
      publishers[name in PERMANENT_FAILURE_PROFILES ? 'failing' : 'healthy'].push(publisher);
    }
  }
  return publishers;
}
