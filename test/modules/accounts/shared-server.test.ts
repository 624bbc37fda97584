import { expect, test } from 'vitest';
import { startSharedServer } from '../../support/shared-server.ts';
import { CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

test('read state, language and watchlists are per user; verdicts are shared and attributed', async () => {
  const { admin, addUser: hire, importStories: report } = await startSharedServer();
  const reporter = await hire('Reporter', 'journalist');
  const [id] = await report('Bridge closes');
  const { version } = (await admin.request('GET', '/changes')).body;
  await reporter.request('POST', '/stories/read', { ids: [id], read: true });
  await reporter.request('POST', '/stories/verdicts', { ids: [id], state: 'kept' });
  await reporter.request('PATCH', '/account', { language: 'es' });
  const watchlist = await reporter.request('POST', '/watchlists', { name: 'Bridges', query: 'bridge' });

  expect((await admin.request('GET', `/changes?since=${version}`)).body.topics).toContain('stories');
  expect((await admin.request('GET', `/stories/${id}`)).body).toMatchObject({
    read: false,
    state: 'kept',
    verdict: { by: 'Reporter' },
  });
  expect((await reporter.request('GET', `/stories/${id}`)).body.read).toBe(true);
  expect((await admin.request('GET', '/settings')).body.user.language).toBeNull();
  expect((await reporter.request('GET', '/settings')).body.user.language).toBe('es');
  expect(watchlist.status).toBe(200);
  expect((await admin.request('GET', '/watchlists')).body.watchlists).toEqual([]);
  await admin.request('DELETE', `/watchlists/${watchlist.body.id}`);
  expect((await reporter.request('GET', '/watchlists')).body.watchlists).toHaveLength(1);
});

test('an undo restores a colleague’s verdict, and only its author can use it', async () => {
  const { admin, addUser: hire, importStories: report } = await startSharedServer();
  const reporter = await hire('Reporter', 'journalist');
  const [id] = await report('Bridge closes');
  await admin.request('POST', '/stories/verdicts', { ids: [id], state: 'kept', note: 'Front page' });
  const { body } = await reporter.request('POST', '/stories/verdicts', { ids: [id], state: 'spiked' });
  expect((await admin.request('POST', '/undo', body)).problem).toBe('undoExpired');
  await reporter.request('POST', '/undo', body);
  expect((await admin.request('GET', `/stories/${id}`)).body).toMatchObject({
    state: 'kept',
    verdict: { by: 'Admin', note: 'Front page' },
  });
});

test('an assigned story is on its assignee’s list until it is done, spiked or excluded', async () => {
  const { admin, addUser: hire, importStories: report } = await startSharedServer();
  const reporter = await hire('Reporter', 'journalist');
  const ids = await report('Bridge closes', 'Library opens', 'Ferry late');
  const listAssignedIds = async () =>
    (await reporter.request('GET', `/assignments?userId=${reporter.id}`)).body.stories.map(
      ({ id }: { id: number }) => id,
    );
  await admin.request('POST', '/assignments', { ids: [...ids, 1], userId: reporter.id });
  expect(await listAssignedIds()).toEqual(ids);

  const done = await reporter.request('POST', '/assignments', { ids: [ids[0]], userId: null });
  await reporter.request('POST', '/stories/verdicts', { ids: [ids[1]], state: 'spiked' });
  expect(await listAssignedIds()).toEqual([ids[2]]);
  await reporter.request('POST', '/assignments/undo', done.body);
  expect((await reporter.request('GET', `/assignments/${ids[0]}`)).body.assignment).toMatchObject({
    name: 'Reporter',
    by: 'Admin',
  });

  await reporter.request('POST', '/exclusions', { scope: 'courier.localhost' });
  expect(await listAssignedIds()).toEqual([]);
  expect((await reporter.request('GET', `/assignments/total?userId=${reporter.id}`)).body.count).toBe(0);
  await admin.request('POST', `/people/${reporter.id}/revoke`);
  expect((await admin.request('POST', '/assignments', { ids, userId: reporter.id })).problem).toBe(
    'cannotAssign',
  );
});

test('a town’s agenda is public only while it is switched on, and follows an exclusion at once', async () => {
  const town = createTownFixture();
  const { admin, origin, requestAnonymously: stranger } = await startSharedServer(town);
  await town.addCalendar('hall', [CONCERT, MARKET]);
  await town.crawl();
  await town.setVerdict('approve', town.getEventId('Konzert'));
  const fetchPublicPage = (path: string, headers = {}) =>
    fetch(`${origin}/public/agenda/${path}`, { headers });
  const setPublic = (isOn: boolean) => admin.request('PUT', '/public-addresses/towns/1', { isOn });
  expect((await fetchPublicPage('neustadt/agenda.ics')).status).toBe(404);

  await setPublic(true);
  const calendar = await fetchPublicPage('neustadt/agenda.ics');
  const text = await calendar.text();
  expect(text).toContain('SUMMARY:Konzert');
  expect(text).not.toMatch(/Markt|secret/);
  const unchanged = { 'if-none-match': calendar.headers.get('etag') };
  expect((await fetchPublicPage('neustadt/agenda.ics', unchanged)).status).toBe(304);
  const page = await fetchPublicPage('neustadt');
  expect(page.url).toBe(`${origin}/public/agenda/neustadt/`);
  expect(await page.text()).toContain('Konzert');
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self';(?!.*(?:frame-ancestors|script|connect))/,
  );
  for (const path of [
    'neustadt/copytaster.db',
    'neustadt/..%2F..%2Fcopytaster.db',
    'neustadt/constructor',
    'altstadt/',
  ])
    expect((await fetchPublicPage(path)).status, path).toBe(404);
  expect((await stranger('GET', '/towns/1/files/agenda.ics')).status).toBe(401);

  await admin.request('POST', '/exclusions', { scope: 'hall.localhost' });
  const after = await fetchPublicPage('neustadt/agenda.ics', unchanged);
  expect(after.status).toBe(200);
  expect(await after.text()).not.toContain('Konzert');
  await setPublic(false);
  expect((await fetchPublicPage('neustadt/')).status).toBe(404);
});

test('the disclosure page can be made public, and is served in the requested language', async () => {
  const { admin, origin } = await startSharedServer();
  const fetchPublicPage = (query = '', language = 'it') =>
    fetch(`${origin}/public/disclosure${query}`, { headers: { 'accept-language': language } });
  expect((await fetchPublicPage()).status).toBe(404);
  await admin.request('PUT', '/public-addresses/disclosure', { isOn: true });
  expect(await (await fetchPublicPage()).text()).toMatch(/<html lang="en"[^]*desk@post\.example/);
  expect(await (await fetchPublicPage('', 'fr-CH,fr;q=0.9,en;q=0.5')).text()).toContain('<html lang="fr"');
  expect(await (await fetchPublicPage('?lang=de', 'fr')).text()).toContain('<html lang="de"');
});
