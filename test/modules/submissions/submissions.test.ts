import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { takeDownEvent } from '../../../src-main/modules/events/queries/removal.ts';
import { createTown } from '../../../src-main/modules/events/towns/service.ts';
import { purgeSubmissions } from '../../../src-main/modules/submissions/service.ts';
import { parseFormValues } from '../../../src-main/modules/submissions/form.ts';
import { receiveSubmission } from '../../../src-main/modules/submissions/intake.ts';
import { SUBMISSION_LIMITS, type FormKind } from '../../../src-main/modules/submissions/model.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { startSharedServer } from '../../support/shared-server.ts';
import { CONCERT } from '../../support/town.ts';
import { createVettingFixture } from '../../support/vetting.ts';

const CONTACT = 'erika@verein.example';
const SENDER = { town: '1', organiser: 'Musikverein', contact: CONTACT };
const EVENT = { ...SENDER, title: 'Konzert', date: '2026-03-20', time: '20:00', location: 'Stadthalle' };

function createFormFixture() {
  const app = createVettingFixture();
  createTown(app, { name: 'Neustadt' });
  return {
    ...app,
    app,
    submit: (fields: Record<string, string>, kind: FormKind = 'event', client = 'client') =>
      receiveSubmission(app, client, kind, parseFormValues(String(new URLSearchParams(fields)))),
    /** The files under the data directory that contain the contact. */
    listContactFiles: () =>
      readdirSync(app.dataDir, { recursive: true, withFileTypes: true })
        .filter(
          (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(CONTACT),
        )
        .map(({ name }) => name.split('.')[0]),
  };
}

test('over HTTP: off by default, then open to anyone, with the contact for editors only', async () => {
  const { app } = createFormFixture();
  const server = await startSharedServer(app);
  const formUrl = `${server.origin}/public/submit`;
  const postForm = (fields: Record<string, string>) =>
    fetch(`${formUrl}?lang=de`, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });
  expect([(await fetch(formUrl)).status, (await postForm(EVENT)).status]).toEqual([404, 404]);

  const journalist = await server.addUser('Jo', 'journalist');
  expect((await journalist.request('PUT', '/submissions/form', { isOn: true })).status).toBe(403);
  await server.admin.request('PUT', '/submissions/form', { isOn: true });
  expect(await (await fetch(formUrl, { headers: { 'accept-language': 'fr' } })).text()).toContain('Annoncez');
  const invalid = await postForm({ ...EVENT, title: '"><b>Fest', date: '2020-01-01' });
  expect(invalid.status).toBe(422);
  expect(await invalid.text()).toMatch(/value="&quot;&gt;&lt;b&gt;Fest".*Dieser Tag ist vorbei/s);
  expect((await postForm({ ...EVENT, description: 'x'.repeat(200_000) })).status).toBe(413);
  expect((await postForm(EVENT)).status).toBe(303);

  const { body } = await journalist.request('GET', '/towns/1/events?queue=review');
  expect(body.events).toMatchObject([{ title: 'Konzert', state: 'pending', sourceNames: ['Musikverein'] }]);
  expect((await journalist.request('GET', '/submissions/events/1')).status).toBe(403);
  expect((await journalist.request('GET', '/submissions/calendars')).status).toBe(403);
  expect((await server.admin.request('GET', '/submissions/events/1')).body).toMatchObject([
    { sender: { contact: CONTACT } },
  ]);
});

test('nothing is requested for a submitted event or calendar', async () => {
  const app = createFormFixture();
  const site = await app.startPublisher('verein.localhost', {});
  await app.submit({ ...EVENT, url: site.url('/konzert') });
  await app.submit({ ...SENDER, calendarUrl: site.url('/cal.ics') }, 'calendar');
  await app.recrawl();
  expect(await (await app.api.submissions.calendars.$get()).json()).toMatchObject([{ town: 'Neustadt' }]);
  expect((await app.getDetail(1)).link).toBe(site.url('/konzert'));
  expect(site.requests).toEqual([]);
});

test('the contact is in one file only, until the day of the event is over', async () => {
  const app = createFormFixture();
  await app.submit({
    ...EVENT,
    title: `Konzert ${CONTACT}`,
    description: `Karten bei ${CONTACT} bestellen.`,
  });
  await app.setVerdict('approve', 1);
  const when = { start: Date.UTC(2026, 2, 21, 19), end: null, allDay: false };
  await app.editEvent(1, { set: { when } });
  app.clock.advance(when.start + HOUR - app.clock.now());
  purgeSubmissions(app);
  expect(app.listContactFiles()).toEqual(['submission-contact']);
  app.clock.advance(4 * HOUR);
  expect(await (await app.api.submissions.events[':id'].$get(app.param(1))).json()).toMatchObject([
    { sender: null },
  ]);
  purgeSubmissions(app);
  expect(app.listContactFiles()).toEqual([]);
});

test('a contact is deleted with a takedown, and once a decline can no longer be undone', async () => {
  const app = createFormFixture();
  await app.submit(EVENT);
  await app.submit({ ...EVENT, title: 'Basar', location: 'Schule' });
  await app.setVerdict('reject', 1);
  app.db.transaction(() => takeDownEvent(app.db, 2));
  purgeSubmissions(app);
  expect(app.listContactFiles()).toHaveLength(1);
  expect(await app.submit({ ...EVENT, title: 'Basar', location: 'Schule' })).toEqual({ outcome: 'refused' });
  app.clock.advance(DAY);
  purgeSubmissions(app);
  expect(app.listContactFiles()).toEqual([]);
});

test("a calendar's contact is deleted when it is declined or added, or after 30 days", async () => {
  const app = createFormFixture();
  for (const name of ['a', 'b', 'c'])
    await app.submit({ ...SENDER, calendarUrl: `http://${name}.localhost/cal.ics` }, 'calendar');
  await app.api.submissions.calendars[':id'].$delete(app.param(1));
  await app.importCalendar('b');
  purgeSubmissions(app);
  expect(app.listContactFiles()).toHaveLength(1);
  app.clock.advance(30 * DAY);
  purgeSubmissions(app);
  expect(app.listContactFiles()).toEqual([]);
  expect(await (await app.api.submissions.calendars.$get()).json()).toMatchObject([{ id: 3, sender: null }]);
});

test('a submission is only suggested as a duplicate, and a merge publishes none of its text', async () => {
  const app = createFormFixture();
  await app.submit({ ...EVENT, description: 'Unchecked' });
  await app.importCalendar('stadt', CONCERT);
  expect((await app.getDetail(2)).suggestions).toMatchObject([{ id: 1 }]);
  await app.setVerdict('approve', 2);
  await app.mergeEvent(1, 2);
  expect(app.listPublished()).toMatchObject([{ description: null }]);
  expect(await (await app.api.submissions.events[':id'].$get(app.param(2))).json()).toHaveLength(1);
});

test('each client, and all together, are rate-limited, and a resent form is stored once', async () => {
  const app = createFormFixture();
  const submitCalendar = async (index: number, client: string) =>
    (await app.submit({ ...SENDER, calendarUrl: `http://c${index}.localhost/` }, 'calendar', client)).outcome;
  for (let count = 0; count < SUBMISSION_LIMITS.submissionCount; count++) await app.submit(EVENT);
  expect(app.listEvents()).toHaveLength(1);
  expect(await submitCalendar(0, 'client')).toBe('throttled');
  app.clock.advance(HOUR);
  expect(await submitCalendar(0, 'client')).toBe('received');
  for (let index = 2; index < SUBMISSION_LIMITS.dailyCount; index++)
    await submitCalendar(index, `client ${index}`);
  expect(await submitCalendar(1, 'other')).toBe('full');
  app.clock.advance(DAY);
  expect(await submitCalendar(1, 'other')).toBe('received');
});

test.for([
  [{ title: '' }, { title: 'required' }],
  [{ title: CONTACT }, { title: 'required' }],
  [{ town: '0' }, { town: 'required' }],
  [{ date: '2026-02-30' }, { date: 'invalid' }],
  [{ date: '2030-01-01' }, { date: 'tooFar' }],
  [{ endDate: '2026-03-19' }, { endDate: 'endsEarly' }],
  [{ url: 'javascript:alert(1)' }, { url: 'badUrl' }],
  [{ contact: 'Erika' }, { contact: 'badContact' }],
  [{ description: 'x'.repeat(3001) }, { description: 'tooLong' }],
] as const)('bad input %# is refused with its cause', async ([fields, errors]) => {
  const app = createFormFixture();
  expect(await app.submit({ ...EVENT, ...fields })).toEqual({ outcome: 'invalid', errors });
  expect(app.listContactFiles()).toEqual([]);
});
