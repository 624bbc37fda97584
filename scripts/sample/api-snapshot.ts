import { createRequestHandler } from '../../src-main/app-routes.ts';
import type { AppContext } from '../../src-main/app-context.ts';
import { OWNER_ID } from '../../src-main/shared/user.ts';
import { getUser } from '../../src-main/platform/database/users.ts';
import type { AuthenticatedBindings } from '../../src-main/platform/api/middleware.ts';

export const SAMPLE_LOGIN = { email: 'chief@newsroom.example', password: 'only for the sample store' };

/** Fields of the API responses at time `at`, keyed by path. */
export interface ApiSnapshot {
  at: number;
  facts: Record<string, string[]>;
}

/** The fields that hold user data. Later versions may add others, and may restructure the responses. */
const RECORDED_FIELDS = new Set(
  `id title summary url name text note state by at until start end location price query email role domain section
   target sender deed kind outcome status rule format before after inbox kept snoozed requests refusals`.split(
    /\s+/,
  ),
);

function* extractFields(value: unknown): Generator<string> {
  for (const [key, inner] of Object.entries(value ?? {})) {
    if (typeof inner === 'object') yield* extractFields(inner);
    else if (RECORDED_FIELDS.has(key)) yield `${key}: ${inner}`;
  }
}

/** Requests all stored data through the API, and records the fields in `RECORDED_FIELDS`. */
export async function takeApiSnapshot(app: AppContext): Promise<ApiSnapshot> {
  const handler = createRequestHandler(app.dataDir);
  const env = { context: app, user: getUser(app.db, OWNER_ID) } satisfies AuthenticatedBindings;
  const facts: ApiSnapshot['facts'] = {};
  const recordResponse = async <ResponseBody>(path: string): Promise<ResponseBody> => {
    const response = await handler.fetch(new Request(`app://desk/api/${path}`), env);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    const body = await response.json();
    const found = [...new Set(extractFields(body))];
    if (found.length > 0) facts[path] = found;
    return body;
  };

  for (const path of [
    ...['inbox', 'kept', 'snoozed', 'all'].map((view) => `stories?view=${view}&limit=500`),
    'search?q=bridge',
    'search?q=undisclosed',
    'search?tag=Transport',
    'search/events?q=market',
    'stories/counts',
    'sources',
    'watchlists',
    'comebacks',
    `assignments?userId=${OWNER_ID}`,
    'towns',
    'exclusions',
    'requests/open',
    'requests/closed',
    'people',
    'audit',
    'topics',
    'channels',
    'categories',
    'event-rules',
    'submissions/calendars',
  ])
    await recordResponse(path);
  const recordForEachKey = async (sql: string, ...paths: string[]): Promise<void> => {
    for (const key of app.db.column(sql))
      for (const path of paths) await recordResponse(path.replace('#', String(key)));
  };
  const visibleSql = 'story_id not in (select story_id from hidden)';
  await recordForEachKey(`select story_id from verdicts where ${visibleSql}`, 'stories/#');
  await recordForEachKey(`select story_id from notes where ${visibleSql}`, 'stories/#/annotations');
  await recordForEachKey(`select story_id from versions where ${visibleSql}`, 'stories/#/versions');
  await recordForEachKey(`select story_id from document_versions where ${visibleSql}`, 'documents/#');
  await recordForEachKey(
    'select id from towns',
    'towns/#/events?limit=1000',
    'towns/#/venues',
    'towns/#/exports',
  );
  await recordForEachKey("select event_id from event_views where state <> 'pending'", 'events/#');
  await recordForEachKey('select id from requests', 'requests/#');
  await recordForEachKey('select distinct site from sources', 'publishers/#/ledger');
  return { at: app.clock.now(), facts };
}
