import type { EventList } from '../../src-main/modules/events/model/vetting.ts';
import {
  countHits,
  type CountCursor,
  type CountStep,
} from '../../src-main/modules/search/model/hit-counts.ts';
import type { Folder, SourceRow } from '../../src-main/modules/sources/model/source.ts';
import { getFirstStoryIdAtTime, VIEWS, type StoryPage } from '../../src-main/modules/stories/model/story.ts';
import type { Town } from '../../src-main/modules/events/model/town.ts';
import { DAY, formatIsoInstant } from '../../src-main/shared/units.ts';
import type { BenchDataset } from './dataset/build.ts';
import { BIG_PUBLISHER, BIG_TOWN, CLEARED_FOLDER, TAG } from './dataset/plan.ts';
import { withServer, type BenchServer } from './product.ts';
import { getWord } from './text-generator.ts';
import { getPercentile, reportMetric, measureDuration } from './report.ts';

const GOAL_MS = 50;
const CALL_COUNT = 40;

/** Maps a label to a path, or to a function that varies the path by `callIndex` to avoid cache hits. */
type Routes = Record<string, string | ((callIndex: number) => string)>;

const getPageCursor = (callIndex: number): number => getFirstStoryIdAtTime(Date.now() - callIndex * 15 * DAY);
const formatDaysAgo = (days: number): string => formatIsoInstant(Date.now() - days * DAY).slice(0, 10);

export async function findLargestTownId({ request }: BenchServer): Promise<number | undefined> {
  return (await request<Town[]>('/towns')).find(({ name }) => name === BIG_TOWN)?.id;
}

/** Returns source and folder filters by label: typical cases, and the worst cases for the list queries. */
async function getScopeFilters({ request }: BenchServer): Promise<Record<string, string>> {
  const { sources, folders } = await request<{ sources: SourceRow[]; folders: Folder[] }>('/sources');
  const getSourceFilter = (site: string): string =>
    `sourceId=${sources.find((each) => each.site === site)?.id}`;
  const getFolderFilter = (name: string): string =>
    `folderId=${folders.find((each) => each.name === name)?.id}`;
  return {
    'a small source': getSourceFilter('paper400.localhost'),
    'a large source': getSourceFilter('paper0.localhost'),
    'a cleared source': getSourceFilter('wire0.localhost'),
    'a folder': getFolderFilter('Section 7'),
    'a cleared folder': getFolderFilter(CLEARED_FOLDER),
  };
}

async function getListRoutes(server: BenchServer): Promise<Routes> {
  const { stories, asOf } = await server.request<StoryPage>('/stories?view=all');
  const routes: Routes = {};
  for (const [name, scope] of Object.entries({ everything: '', ...(await getScopeFilters(server)) })) {
    for (const view of VIEWS)
      routes[`${view}, ${name}`] = (callIndex) =>
        `/stories?view=${view}&${scope}&before=${getPageCursor(callIndex)}`;
    routes[`arrivals, ${name}`] = `/stories/arrivals?view=inbox&${scope}&asOf=${asOf - 5000}`;
  }
  return {
    ...routes,
    'one story': (callIndex) => `/stories/${stories[callIndex]?.id}`,
    'its group': (callIndex) => `/groups/${stories[callIndex]?.id}`,
    'its topic': (callIndex) => `/stories/${stories[callIndex]?.id}/topic`,
    'inbox, folded by topic': '/topics/folded-stories?view=inbox',
    'top stories': '/topics',
    sources: '/sources',
    'sources, for the sidebar': '/sources/names',
    activity: '/activity?from=1&to=199&days=60',
    concerns: '/concerns',
    tags: '/tags',
    comebacks: '/comebacks',
  };
}

const getCountRoutes = (): Routes => ({
  stories: '/stories/counts',
  watchlists: '/watchlists',
  towns: '/towns',
  briefing: '/briefing/sizes',
  'briefing, by tag': `/briefing/sizes?tag=${TAG}`,
  status: '/status',
});

const buildRarePhrase = (callIndex: number): string =>
  `"${[0, 1, 2, 3, 4].map((index) => getWord((index + callIndex) % 6)).join(' ')}"`;

async function getSearchRoutes(server: BenchServer): Promise<Routes> {
  const getCommonWord = (callIndex: number): string => getWord(callIndex % 20);
  const queries: Record<string, (callIndex: number) => string> = {
    'a common word': getCommonWord,
    'a rare word': (callIndex) => getWord(150_000 + callIndex),
    'three words': (callIndex) =>
      `${getWord(callIndex)} ${getWord(300 + callIndex)} ${getWord(2000 + callIndex)}`,
    'a phrase': (callIndex) => `"${getWord(200 + callIndex)} ${getWord(900 + callIndex)}"`,
    'a rare phrase of common words': buildRarePhrase,
    'a prefix': (callIndex) => `${getWord(100 + callIndex * 61).slice(0, 4)}*`,
    'a word ending': (callIndex) => `*${getWord(5000 + callIndex * 61)}`,
    'in headlines': (callIndex) => `title:${getWord(300 + callIndex)}`,
    'either, without': (callIndex) =>
      `${getWord(500 + callIndex)} OR ${getWord(700 + callIndex)} -${getCommonWord(callIndex)}`,
    'in a month last year': (callIndex) =>
      `${getCommonWord(callIndex)}&from=${formatDaysAgo(400)}&to=${formatDaysAgo(370)}`,
    'in kept stories': (callIndex) => `${getCommonWord(callIndex)}&view=kept`,
    'with a tag': (callIndex) => `${getCommonWord(callIndex)}&tag=${TAG}`,
  };
  for (const [name, scope] of Object.entries(await getScopeFilters(server)))
    queries[`in ${name}`] = (callIndex) => `${getCommonWord(callIndex)}&${scope}`;
  const routes: Routes = { events: (callIndex) => `/search/events?q=${getWord(callIndex * 3)}` };
  for (const [name, query] of Object.entries(queries)) {
    routes[name] = (callIndex) => `/search?q=${query(callIndex)}`;
    routes[`${name}, counted`] = (callIndex) => `/search/counts?q=${query(callIndex)}`;
  }
  return routes;
}

const getPublisherRoutes = (): Routes => ({
  all: '/publishers',
  'a page': (callIndex) => `/publishers/paper${callIndex}.localhost`,
  'the largest': `/publishers/${BIG_PUBLISHER}`,
  'its ledger': (callIndex) => `/publishers/paper${callIndex}.localhost/ledger`,
  'its ledger, refusals': (callIndex) => `/publishers/paper${callIndex}.localhost/ledger?outcome=refused`,
  'its ledger, a search with no match': (callIndex) =>
    `/publishers/paper${callIndex}.localhost/ledger?text=nowhere`,
  'exclusion preview': (callIndex) => `/exclusions/preview?scope=paper${callIndex + 20}.localhost`,
  'exclusion preview of the largest': `/exclusions/preview?scope=${BIG_PUBLISHER}`,
  requests: '/requests/open',
});

async function getEventRoutes(server: BenchServer): Promise<Routes> {
  const town = `/towns/${await findLargestTownId(server)}`;
  const townEvents = (await server.request<EventList>(`${town}/events`)).events;
  return {
    'to review': `${town}/events?queue=review`,
    approved: `${town}/events?queue=approved`,
    past: `${town}/events?queue=past`,
    'past, by a word': (callIndex) => `${town}/events?queue=past&q=${getWord(3000 + callIndex)}`,
    'a month': `${town}/dates?from=${Date.now()}&to=${Date.now() + 42 * DAY}`,
    'one event': (callIndex) => `/events/${townEvents[callIndex]?.id}`,
    sources: `${town}/sources`,
  };
}

/** Times a complete count, which takes 50 steps on the large dataset. The other cases time only the first step. */
async function reportFullCount({ request }: BenchServer): Promise<void> {
  const fetchCountStep = ({ before, counted }: CountCursor): Promise<CountStep> =>
    request(`/search/counts?q=${buildRarePhrase(0)}&counted=${counted}${before ? `&before=${before}` : ''}`);
  reportMetric(
    'Search: a rare phrase of common words, counted to the end',
    await measureDuration(() => countHits(fetchCountStep, 'UTC')),
    'ms',
    GOAL_MS,
  );
}

const ROUTE_GROUPS = {
  List: getListRoutes,
  Count: getCountRoutes,
  Search: getSearchRoutes,
  Publishers: getPublisherRoutes,
  Events: getEventRoutes,
};

/** Reports each route's 95th-percentile latency over HTTP, from the request to the parsed response. */
export function benchApiRoutes({ dataDir }: BenchDataset): Promise<void> {
  return withServer(dataDir, async (server) => {
    for (const [kind, getRoutes] of Object.entries(ROUTE_GROUPS)) {
      for (const [name, route] of Object.entries(await getRoutes(server))) {
        const before = await server.getUsage();
        const durations: number[] = [];
        for (let callIndex = 0; callIndex < CALL_COUNT; callIndex++)
          durations.push(
            await measureDuration(() => server.request(typeof route === 'string' ? route : route(callIndex))),
          );
        const cpuMs = ((await server.getUsage()).cpuMs - before.cpuMs) / CALL_COUNT;
        reportMetric(
          `${kind}: ${name}`,
          getPercentile(durations, 95),
          'ms',
          GOAL_MS,
          `mean CPU ${cpuMs.toFixed(1)} ms`,
        );
      }
    }
    await reportFullCount(server);
  });
}
