import { createRequestHandler } from '../../src-main/app-routes.ts';
import type { AppContext } from '../../src-main/app-context.ts';
import { createAdministrator } from '../../src-main/modules/accounts/service.ts';
import { signIn } from '../../src-main/modules/accounts/sign-in.ts';
import { takeDownItem } from '../../src-main/modules/publishers/takedowns/service.ts';
import { stopPublishing } from '../../src-main/modules/publishing/service.ts';
import { DAY, HOUR } from '../../src-main/shared/units.ts';
import { OWNER_ID } from '../../src-main/shared/user.ts';
import { pauseHost } from '../../src-main/crawler/queries/rate-limits.ts';
import { savePageRedirect } from '../../src-main/modules/articles/queries/pages.ts';
import { setPublicUrlEnabled } from '../../src-main/modules/publishing/queries/public-urls.ts';
import { loadStoredStories, updateStory } from '../../src-main/modules/stories/queries/stories.ts';
import { getUser } from '../../src-main/platform/database/users.ts';
import { addMatches } from '../../src-main/modules/watchlists/queries/hits.ts';
import { updateVocabulary } from '../../src-main/modules/search/vocabulary-service.ts';
import { saveActiveUploadTarget } from '../../src-main/modules/uploads/queries.ts';
import { addSubmissions } from '../demo/submissions.ts';
import { SAMPLE_LOGIN } from './api-snapshot.ts';
import type { AuthenticatedBindings } from '../../src-main/platform/api/middleware.ts';

const ONE_PIXEL_PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** Adds the record types that the demo data lacks. */
export async function addRecords(app: AppContext): Promise<void> {
  const { db, clock } = app;
  const client = { token: '', origin: '127.0.0.1' };
  await createAdministrator(app, { ...SAMPLE_LOGIN, name: 'Chief' }, async () => SAMPLE_LOGIN.password);
  await signIn(app, SAMPLE_LOGIN, client);
  await signIn(app, { email: 'nobody@newsroom.example', password: 'mistyped' }, client).catch(
    () => undefined,
  );

  await addSubmissions(app);

  const handler = createRequestHandler(app.dataDir);
  const sendRequest = async (method: string, path: string, json: object): Promise<void> => {
    const init = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(json) };
    const env = { context: app, user: getUser(db, OWNER_ID), client } satisfies AuthenticatedBindings;
    const response = await handler.fetch(new Request(`app://desk/api/${path}`, init), env);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  };
  const [spiked, snoozed, assigned, takenDown] = db.column<number>(
    "select story_id from queue where state = 'inbox' and group_id is null and story_id not in (select story_id from hidden)",
  );
  // A summary long enough to be stored deflated.
  for (const story of loadStoredStories(db, [spiked ?? 0]))
    db.transaction(() => updateStory(db, { ...story, summary: `${story.summary}\n\n`.repeat(8).trim() }));
  await sendRequest('POST', 'stories/verdicts', {
    ids: [spiked],
    state: 'spiked',
    note: 'Its source is undisclosed.',
  });
  await sendRequest('POST', 'stories/verdicts', {
    ids: [snoozed],
    state: 'snoozed',
    until: clock.now() + DAY,
  });
  await sendRequest('POST', 'stories/read', { ids: [spiked], read: true });
  await sendRequest('POST', `stories/${assigned}/citation`, { format: 'plain' });
  await sendRequest('POST', 'assignments', { ids: [assigned], userId: OWNER_ID });
  await sendRequest('POST', 'people', { email: 'editor@newsroom.example', name: 'Editor', role: 'editor' });
  await sendRequest('PUT', 'towns/1/language', { language: 'en' });
  await sendRequest('PUT', 'site/logo', { base64: ONE_PIXEL_PNG });
  await sendRequest('PATCH', 'policy', { 'feed.pause': '2s' });
  await sendRequest('POST', 'disclosure', { language: 'en' });
  await sendRequest('POST', 'requests/1/actions', {
    deed: 'block',
    address: 'http://parish-notes.localhost/story/9',
  });
  await takeDownItem(app, getUser(db, OWNER_ID), { type: 'story', id: takenDown ?? 0 });
  addMatches(db, { watchlistId: 1, at: clock.now(), isLate: true }, [assigned ?? 0], 0);
  await sendRequest('PUT', 'mail-server', { host: 'smtp.newsroom.example', sender: 'desk@newsroom.example' });
  savePageRedirect(db, assigned ?? 0, 'http://archive.localhost/story/1');
  // A changed UID adds a row to `event_revisions`.
  db.run(
    "update event_listings set uid = 'reassigned' where event_id = (select min(event_id) from event_listings)",
  );
  await sendRequest('PUT', 'picks', {
    ids: db.column('select min(event_id) from event_views'),
    isPicked: true,
  });
  setPublicUrlEnabled(db, 1, true);
  pauseHost(db, 'busy.localhost', clock.now(), clock.now() + HOUR);
  await app.jobs.catchUp();
  await updateVocabulary(app);
  // An update after `updateVocabulary` leaves a row in `search_word_backlog`.
  for (const story of loadStoredStories(db, [snoozed ?? 0]))
    db.transaction(() => updateStory(db, { ...story, summary: `${story.summary} Updated.` }));
  saveActiveUploadTarget(db, {
    host: 'agenda.localhost',
    port: 22,
    username: 'agenda',
    directory: '/var/www/agenda',
    hostKeyType: 'ssh-ed25519',
    fingerprint: 'SHA256:sample',
    authMethod: 'password',
  });
  // The output directory is temporary, so its path must not be in the sample.
  stopPublishing(db);
  db.run("update publication set directories = '[]'");
}
