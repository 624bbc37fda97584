import { expect, test } from 'vitest';
import { REGION_ID } from '../../../src-main/modules/events/model/town.ts';
import type { EventQueue } from '../../../src-main/modules/events/model/vetting.ts';
import { listApprovedDates } from '../../../src-main/modules/events/queries/approved-dates.ts';
import { takeDownEvent } from '../../../src-main/modules/events/queries/removal.ts';
import { countEventsWithdrawnByRemoval } from '../../../src-main/modules/events/removal-impact.ts';
import { setEventTown } from '../../../src-main/modules/events/towns/assignment.ts';
import {
  createTown,
  editTown,
  removeTown,
  saveVenue,
} from '../../../src-main/modules/events/towns/service.ts';
import { applyEventVerdict } from '../../../src-main/modules/events/vetting/service.ts';
import { editSource } from '../../../src-main/modules/sources/create-source.ts';
import { getUser } from '../../../src-main/platform/database/users.ts';
import { OWNER_ID } from '../../../src-main/shared/user.ts';
import { createTownFixture } from '../../support/town.ts';

const [NEUSTADT, ALTDORF] = [1, 2];
const createEntry = (title: string, location?: string, day = 20) => ({
  UID: `${title}-${day}`,
  SUMMARY: title,
  DTSTART: `202603${day}T200000`,
  LOCATION: location,
});
const ENTRIES = [
  createEntry('Konzert', 'Stadthalle, Altdorfer Straße 1, Neustadt'),
  createEntry('Markt', 'Marktplatz, 90518'),
  createEntry('Lesung', 'Bücherei, 55116 Mainz'),
  createEntry('Vortrag'),
];
const [CONCERT, MARKET, READING, TALK] = [1, 2, 3, 4];

async function createRegion(entries = ENTRIES) {
  const app = createTownFixture();
  createTown(app, { name: 'Neustadt' });
  createTown(app, { name: 'Altdorf', postcodes: ['90518'] });
  const source = await app.addCalendar('kreis', entries, { region: true });
  await app.recrawl();
  const user = getUser(app.db, OWNER_ID);
  return {
    ...app,
    source,
    user,
    async listTitles(townId: number, queue: EventQueue = 'review') {
      const response = await app.api.towns[':id'].events.$get({ ...app.param(townId), query: { queue } });
      return (await response.json()).events.map(({ title }) => title);
    },
    listPublishedIds: (townId: number) =>
      listApprovedDates(app.db, townId, 0, Infinity).map(({ eventId }) => eventId),
    move: (id: number, townId: number) => setEventTown(app, user, { ids: [id], townId }),
  };
}

test('one source feeds each town by place, and the rest wait outside', async () => {
  const app = await createRegion();
  expect(app.source.requests.filter(({ path }) => path.endsWith('.ics'))).toHaveLength(1);
  expect(await app.listTitles(NEUSTADT)).toEqual(['Konzert']);
  expect(await app.listTitles(ALTDORF)).toEqual(['Markt']);
  expect(await app.listTitles(REGION_ID)).toEqual(['Konzert', 'Markt']);
  expect(await app.listTitles(REGION_ID, 'outside')).toEqual(['Lesung', 'Vortrag']);
  expect(() => applyEventVerdict(app, app.user, { ids: [READING], verdict: 'approve' })).toThrow(
    'eventOutsideRegion',
  );
  await app.setVerdict('approve', CONCERT, MARKET);
  expect(countEventsWithdrawnByRemoval(app, app.source.id)).toBe(2);
});

test('a source that is tied to a town ignores places, and merges with the regional copy', async () => {
  const app = await createRegion();
  await app.addCalendar('stadt', [ENTRIES[0]!, createEntry('Ausflug', 'Altdorf')]);
  await app.recrawl();
  expect(await app.listTitles(NEUSTADT)).toEqual(['Konzert', 'Ausflug']);
  expect((await app.getDetail(CONCERT)).sourceNames).toEqual(['kreis', 'stadt']);
});

test('an editor moves an event, which a re-import leaves and an undo returns', async () => {
  const app = await createRegion();
  await app.setVerdict('approve', CONCERT);
  const action = await app.move(CONCERT, ALTDORF);
  await app.recrawl();
  expect([app.listPublishedIds(NEUSTADT), app.listPublishedIds(ALTDORF)]).toEqual([[], [CONCERT]]);
  await app.undo(action);
  expect([app.listPublishedIds(NEUSTADT), app.listPublishedIds(ALTDORF)]).toEqual([[CONCERT], []]);
  await app.move(CONCERT, REGION_ID);
  expect(await app.listTitles(REGION_ID, 'outside')).toContain('Konzert');
});

test('a manually entered event returns to its town on undo', async () => {
  const app = await createRegion([]);
  const json = { title: 'Fest', dates: [{ start: Date.UTC(2026, 3, 1, 10), end: null, allDay: false }] };
  await app.api.towns[':id'].events.$post({ ...app.param(NEUSTADT), json });
  const action = await app.move(1, ALTDORF);
  expect(await app.listTitles(ALTDORF)).toEqual(['Fest']);
  await app.undo(action);
  expect(await app.listTitles(NEUSTADT)).toEqual(['Fest']);
});

test('a new date of a moved row follows it, and inherits its approval', async () => {
  const dates = [20, 21, 22].map((day) => createEntry('Yoga', 'Turnhalle', day));
  const app = await createRegion(dates.slice(0, 2));
  await app.move(1, ALTDORF);
  await app.setVerdict('approve', 1);
  app.source.setEvents(...dates);
  await app.recrawl();
  expect(app.listPublishedIds(ALTDORF)).toEqual([1, 2, 3]);
});

test('changed names, postcodes and venues reassign events with their edits and verdicts', async () => {
  const app = await createRegion([...ENTRIES, createEntry('Kino', 'Roxy')]);
  await app.editEvent(READING, { set: { title: 'Krimiabend' } });
  await app.setVerdict('reject', 5);
  editTown(app, ALTDORF, { aliases: ['Mainz'], postcodes: [] });
  await saveVenue(app, NEUSTADT, null, { name: 'Roxy', address: null, aliases: [] });
  expect(await app.listTitles(ALTDORF)).toEqual(['Krimiabend']);
  expect(await app.listTitles(NEUSTADT, 'rejected')).toEqual(['Kino']);
  expect(await app.listTitles(REGION_ID, 'outside')).toEqual(['Markt', 'Vortrag']);
  await app.editEvent(TALK, { set: { location: 'Rathaus, Neustadt' } });
  expect(await app.listTitles(NEUSTADT)).toEqual(['Konzert', 'Vortrag']);
});

test('an approved event stays published where it is, with a warning, also after an undo', async () => {
  const app = await createRegion();
  await app.setVerdict('approve', MARKET);
  editTown(app, ALTDORF, { postcodes: [] });
  editTown(app, NEUSTADT, { postcodes: ['90518'] });
  expect(await app.getDetail(MARKET)).toMatchObject({ townId: ALTDORF, otherTownId: NEUSTADT });
  expect((await app.getDetail(MARKET)).warnings).toContain('other-town');
  const reopening = await app.setVerdict('reopen', MARKET);
  expect((await app.getDetail(MARKET)).townId).toBe(NEUSTADT);
  await app.undo(reopening);
  expect(app.listPublishedIds(ALTDORF)).toEqual([MARKET]);
  await app.move(MARKET, ALTDORF);
  expect((await app.getDetail(MARKET)).warnings).not.toContain('other-town');
});

test('making a source regional, or tying it again, moves no approved event', async () => {
  const app = await createRegion([]);
  const { id } = await app.addCalendar('stadt', [...ENTRIES, createEntry('Kino', 'Altdorf')]);
  await app.recrawl();
  await app.setVerdict('approve', MARKET);
  editSource(app, id, { agenda: { region: true } });
  expect(app.listPublishedIds(NEUSTADT)).toEqual([MARKET]);
  expect(await app.listTitles(ALTDORF)).toEqual(['Kino']);
  editSource(app, id, { agenda: { town: 'Altdorf' } });
  expect(app.listPublishedIds(NEUSTADT)).toEqual([MARKET]);
  expect(await app.listTitles(ALTDORF)).toEqual(['Konzert', 'Lesung', 'Vortrag', 'Kino']);
});

test('removing a town keeps its regional events, and is refused while one is approved', async () => {
  const app = await createRegion();
  await app.setVerdict('approve', MARKET);
  expect(() => removeTown(app, ALTDORF)).toThrow('townInUse');
  await app.setVerdict('reject', MARKET);
  await app.move(TALK, ALTDORF);
  removeTown(app, ALTDORF);
  expect(await app.listTitles(REGION_ID, 'rejected')).toEqual(['Markt']);
  expect(await app.listTitles(REGION_ID, 'outside')).toEqual(['Lesung', 'Vortrag']);
});

test('a taken-down event does not return under a new UID, whichever town it was in', async () => {
  const entry = createEntry('Fest', 'Rathaus Neustadt');
  const app = await createRegion([entry]);
  app.db.transaction(() => takeDownEvent(app.db, 1));
  editTown(app, NEUSTADT, { name: 'Oberstadt' });
  app.source.setEvents({ ...entry, UID: 'new' });
  await app.recrawl();
  expect(await app.listTitles(REGION_ID, 'all')).toEqual([]);
});

test('events never stay in a town on another clock than their source', async () => {
  const app = await createRegion();
  const { start } = await app.getDetail(CONCERT);
  await app.setVerdict('approve', CONCERT);
  editTown(app, NEUSTADT, { timeZone: 'Europe/Paris' });
  expect(() => editTown(app, NEUSTADT, { timeZone: 'Europe/Lisbon' })).toThrow('townSharesEvents');
  editTown(app, ALTDORF, { timeZone: 'Europe/Lisbon' });
  expect(await app.getDetail(MARKET)).toMatchObject({ townId: REGION_ID, start });
  await expect(app.move(MARKET, ALTDORF)).rejects.toThrow('townOtherClock');
  editTown(app, REGION_ID, { timeZone: 'Europe/Lisbon' });
  await app.recrawl();
  expect(await app.getDetail(MARKET)).toMatchObject({ townId: ALTDORF, start: start + 3_600_000 });
  expect(await app.getDetail(CONCERT)).toMatchObject({ state: 'approved', start: start + 3_600_000 });
});

test('a bad postcode or a shared name is refused', async () => {
  const app = await createRegion([]);
  expect(() => editTown(app, NEUSTADT, { postcodes: ['sechs'] })).toThrow('townBadPostcode');
  expect(() => editTown(app, NEUSTADT, { aliases: ['altdorf'] })).toThrow('townAliasTaken');
});

test("the region's exports list every town's events, each with its town", async () => {
  const app = await createRegion();
  await app.setVerdict('approve', CONCERT, MARKET);
  const { exports } = app.api.towns[':id'];
  const range = { from: '2026-03-20', to: '2026-03-20' };
  const requestExport = (format: 'cms' | 'print') =>
    exports.$post({ ...app.param(REGION_ID), json: { ...range, format } });
  const html = await (await requestExport('cms')).text();
  expect(html).toContain('Altdorfer Straße 1, Neustadt');
  expect(html).toContain('Marktplatz, 90518, Altdorf');
  expect(html).not.toMatch(/Lesung|Neustadt, Neustadt/);
  expect((await requestExport('print')).status).toBe(200);
  await app.setVerdict('reject', MARKET);
  const { last } = await (await exports.preview.$get({ ...app.param(REGION_ID), query: range })).json();
  expect(last?.changes).toMatchObject([{ kind: 'removed', eventId: MARKET }]);
});
