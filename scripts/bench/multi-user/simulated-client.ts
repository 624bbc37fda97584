import { setTimeout as delay } from 'node:timers/promises';
import { Pool } from 'undici';
import type { Changes, Topic } from '../../../src-main/shared/status.ts';
import type { StoryPage } from '../../../src-main/modules/stories/model/story.ts';
import { SECOND } from '../../../src-main/shared/units.ts';
import { getWord } from '../text-generator.ts';

export interface Timing {
  startedAt: number;
  ms: number;
}

const ROWS_IN_VIEW = 8;
/** Mean interval between a client's verdicts. */
const VERDICT_EVERY_MS = 3 * SECOND;
/** Matches the renderer's change polling. */
const MAX_IDLE_MS = SECOND / 2;

/** Simulates one user triaging the inbox, with the requests that the renderer sends. */
export async function simulateClient(
  url: string,
  token: string,
  clientIndex: number,
  timings: Timing[],
  signal: AbortSignal,
): Promise<void> {
  const connections = new Pool(url, { connections: 6 });
  async function request<Body>(path: string, json?: object): Promise<Body> {
    const startedAt = performance.now();
    const { statusCode, body } = await connections.request({
      path: `/api${path}`,
      method: json ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: json && JSON.stringify(json),
    });
    const text = await body.text();
    if (statusCode !== 200) throw new Error(`${path} returned status ${statusCode}: ${text}`);
    const route = path.replace(/\?.*/, '').replace(/\d+/, 'ID');
    if (route !== '/changes') timings.push({ startedAt, ms: performance.now() - startedAt });
    // Only these responses are used, and parsing the others would take CPU from the server.
    return route === '/changes' || route === '/stories' ? JSON.parse(text) : (undefined as Body);
  }

  await request('/watchlists', { name: 'Beat', query: getWord(clientIndex) });
  const { stories, asOf } = await request<StoryPage>('/stories?view=inbox&limit=500');
  const first = (clientIndex * ROWS_IN_VIEW) % stories.length;
  const ids = [...stories.slice(first), ...stories.slice(0, first)].map(({ id }) => id);
  const fetchOpenStory = (): Promise<unknown>[] => [
    request(`/stories/${ids[0]}`),
    request(`/stories/${ids[0]}/annotations`),
  ];
  const refetch: Partial<Record<Topic, () => Promise<unknown>[]>> = {
    stories: () => [
      ...fetchOpenStory(),
      request('/stories/rows', { ids: ids.slice(0, ROWS_IN_VIEW) }),
      request(`/stories/arrivals?view=inbox&asOf=${asOf}`),
      ...[
        '/stories/counts',
        '/watchlists',
        '/comebacks/count',
        `/assignments/total?userId=${clientIndex + 2}`,
      ].map((path) => request(path)),
    ],
    sources: () => ['/sources/names', '/concerns', '/status', '/towns'].map((path) => request(path)),
    watchlists: () => [request('/watchlists/alerts', {})],
  };

  async function pollChanges(): Promise<void> {
    let { version } = await request<Changes>('/changes');
    while (!signal.aborted) {
      const changes = await request<Changes>(`/changes?since=${version}`);
      version = changes.version;
      const refetchStartedAt = performance.now();
      await Promise.all(changes.topics.flatMap((topic) => refetch[topic]?.() ?? []));
      await delay(Math.min(2 * (performance.now() - refetchStartedAt), MAX_IDLE_MS));
    }
  }

  async function triageStories(): Promise<void> {
    while (!signal.aborted) {
      await delay(2 * VERDICT_EVERY_MS * Math.random());
      await request('/stories/verdicts', {
        ids: [ids.shift()],
        state: Math.random() < 0.2 ? 'kept' : 'spiked',
      });
      await Promise.all([...fetchOpenStory(), request('/stories/read', { ids: [ids[0]], read: true })]);
    }
  }

  const polling = pollChanges();
  await Promise.race([triageStories(), polling]);
  polling.catch(() => undefined);
  await connections.destroy();
}
