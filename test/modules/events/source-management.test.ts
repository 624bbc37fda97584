import { expect, test } from 'vitest';
import { removeSource, restoreSource } from '../../../src-main/modules/sources/service.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { listTowns } from '../../../src-main/modules/events/towns/queries.ts';
import { createTestApp } from '../../support/app.ts';
import { startSharedServer } from '../../support/shared-server.ts';
import { renderCalendar, CHOIR, CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

test('a removed calendar keeps its events, approvals and edits beyond 30 days', async () => {
  const town = createTownFixture();
  const { id } = await town.addCalendar('hall', [{ ...CONCERT, DTSTART: '20260920T200000' }]);
  await town.crawl();
  await town.editEvent(town.getEventId('Konzert'), { set: { price: '12 €' } });
  await town.setVerdict('approve', town.getEventId('Konzert'));
  removeSource(town, id);
  await town.crawl(40 * DAY);
  town.jobs.startDue();
  await town.jobs.waitUntilIdle();
  expect(town.listPublished()).toEqual([]);
  restoreSource(town, id);
  expect(town.listPublished()).toMatchObject([{ title: 'Konzert', price: '12 €' }]);
});

test('the removal count is the number of events that leave the publication', async () => {
  const town = createTownFixture();
  const pending = { ...MARKET, UID: 'pending', SUMMARY: 'Lesung', DTSTART: '20260401T190000' };
  const { id } = await town.addCalendar('hall', [CONCERT, MARKET, CHOIR, pending]);
  await town.addCalendar('city', [CONCERT]);
  await town.crawl();
  await town.setVerdict('approve', ...['Konzert', 'Markt', 'Chor'].map(town.getEventId));
  const response = await town.api['agenda-sources'][':id'].removal.$get(town.param(id));
  expect(await response.json()).toEqual({ publishedEvents: 2 });
  removeSource(town, id);
  expect(town.listPublished().map(({ title }) => title)).toEqual(['Konzert']);
});

test('a preview follows the chosen town with no second request', async () => {
  const town = createTownFixture();
  await town.api.towns.$post({ json: { name: 'Lisboa', timeZone: 'Europe/Lisbon' } });
  const site = await town.startPublisher('hall.localhost', { '/a': renderCalendar(CONCERT) });
  await town.api.sources.preview.$post({ json: { url: site.url('/a') } });
  const getStart = async (agenda: object) => {
    const json = { url: site.url('/a'), kind: 'calendar' as const, agenda };
    const { events } = await (await town.api['agenda-sources'].preview.$post({ json })).json();
    return [events.timeZone, new Date(events.events[0].when.start).getUTCHours()];
  };
  expect(await getStart({ town: 'Lisboa' })).toEqual(['Europe/Lisbon', 20]);
  expect(await getStart({ town: '', timeZone: 'America/Santiago' })).toEqual(['America/Santiago', 23]);
  expect(site.listPaths()).toEqual(['/a']);
});

test('in multi-user mode, a journalist cannot change the publication through a source', async () => {
  const app = createTestApp();
  const town = createTownFixture(app);
  const { addUser: hire } = await startSharedServer(app);
  const [journalist, editor] = [await hire('Jo', 'journalist'), await hire('Ed', 'editor')];
  const hall = await town.addCalendar('hall', [CONCERT]);
  const removed = await town.addCalendar('club', [MARKET]);
  await town.crawl();
  await town.setVerdict('approve', town.getEventId('Konzert'), town.getEventId('Markt'));
  await editor.request('DELETE', `/sources/${removed.id}`);
  const published = town.listPublished();

  const restricted: [string, string, object?][] = [
    ['POST', '/sources', { url: hall.url('/b'), kind: 'calendar', agenda: { town: 'Altdorf' } }],
    [
      'POST',
      '/sources',
      { url: hall.url('/c'), kind: 'calendar', agenda: { town: 'Neustadt', maxBytes: 2 ** 22 } },
    ],
    [
      'POST',
      '/sources',
      { url: removed.url('/secret/cal.ics'), kind: 'calendar', agenda: { town: 'Neustadt' } },
    ],
    ['PATCH', `/sources/${hall.id}`, { title: 'Renamed' }],
    ['PATCH', `/sources/${hall.id}`, { url: hall.url('/moved') }],
    ['POST', '/exclusions', { scope: 'hall.localhost' }],
    ['DELETE', `/sources/${hall.id}`],
  ];
  for (const request of restricted)
    expect((await journalist.request(...request)).status, JSON.stringify(request)).toBe(403);
  expect(
    (await journalist.request('POST', `/sources/${removed.id}/state`, { action: 'restore' })).status,
  ).toBe(403);
  const base64 = Buffer.from(removed.url('/secret/cal.ics')).toString('base64');
  const imported = await journalist.request('POST', '/sources/import', { base64 });
  expect(imported.body.lines).toMatchObject([{ outcome: 'refused', problem: { code: 'notAllowed' } }]);
  const exclusionList = Buffer.from('other.example\nhall.localhost').toString('base64');
  expect((await journalist.request('POST', '/exclusions/import', { base64: exclusionList })).status).toBe(
    403,
  );
  expect(town.listPublished()).toEqual(published);
  expect(listTowns(app.db)).toHaveLength(1);

  expect((await journalist.request('PATCH', `/sources/${hall.id}`, { folder: 'Culture' })).status).toBe(200);
  expect((await journalist.request('POST', '/exclusions', { scope: 'club.localhost/news' })).status).toBe(
    200,
  );
  for (const request of restricted)
    expect((await editor.request(...request)).status, JSON.stringify(request)).toBe(200);
});

test('a journalist may add a calendar to a town, and undo that only while nothing of it is published', async () => {
  const app = createTestApp();
  const town = createTownFixture(app);
  const journalist = await (await startSharedServer(app)).addUser('Jo', 'journalist');
  await town.api.towns.$post({ json: { name: 'Neustadt' } });
  const site = await town.startPublisher('hall.localhost', {
    '/a': renderCalendar(CONCERT),
    '/b': renderCalendar(),
  });
  const addCalendar = async (path: string) =>
    (await journalist.request('POST', '/sources', { url: site.url(path), kind: 'calendar' })).body.undo;
  const undoIds = [await addCalendar('/a'), await addCalendar('/b')];
  await town.crawl();
  await town.setVerdict('approve', town.getEventId('Konzert'));
  expect((await journalist.request('POST', '/undo', { undo: undoIds[1] })).status).toBe(200);
  expect((await journalist.request('POST', '/undo', { undo: undoIds[0] })).status).toBe(403);
  expect(town.listPublished()).toHaveLength(1);
});
