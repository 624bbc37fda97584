import { expect, test } from 'vitest';
import { insertAccount, replacePassword } from '../../../src-main/modules/accounts/queries/accounts.ts';
import { createTown } from '../../../src-main/modules/events/towns/service.ts';
import { getUser } from '../../../src-main/platform/database/users.ts';
import type { Role } from '../../../src-main/shared/user.ts';
import { createCategoryFixture, createEntry } from '../../support/categories.ts';

const APPROVE_SOURCE = { sourceId: 1, action: 'approve' } as const;

async function createApp(...entries: Record<string, string | undefined>[]) {
  const app = createCategoryFixture();
  await app.importCalendar('a', ...entries);
  return {
    ...app,
    previewRule: async (query: Record<string, string>) =>
      (await app.api['event-rules'].preview.$get({ query: { action: 'approve', ...query } })).json(),
    createUser(name: string, role: Role) {
      const id = insertAccount(app.db, { name, role, email: `${name}@example.org` });
      return { id, ruleApi: app.createApiClient(getUser(app.db, id))['event-rules'] };
    },
  };
}

test('a rule does what its preview says, in the name of its author, and leaves warnings and duplicates', async () => {
  const entries = [
    createEntry('Konzert'),
    createEntry('Konzert', {}, 21),
    createEntry('Markt', { LOCATION: undefined }),
    createEntry('Lesung mit Eva Roth', { LOCATION: 'Saal' }),
  ];
  const app = await createApp(...entries);
  await app.importCalendar('b', createEntry('Lesung: Eva Roth liest', { LOCATION: 'Saal' }));
  expect(await app.previewRule({ sourceId: '1' })).toMatchObject({
    count: 1,
    rows: [{ title: 'Konzert' }],
    heldCounts: { warning: 1, duplicate: 1 },
  });
  expect(app.listPublished()).toEqual([]);
  await app.createUser('Ada', 'editor').ruleApi.$post({ json: APPROVE_SOURCE });
  await app.importCalendar('a', ...entries, createEntry('Vortrag', {}, 22));
  expect(app.listPublished().map(({ title }) => title)).toEqual(['Konzert', 'Konzert', 'Vortrag']);
  expect((await app.getDetail(1)).decided).toMatchObject({ by: 'Ada', isRule: true });
  expect(await app.listRules()).toMatchObject([
    { by: 'Ada', sourceName: 'a', decidedCount: 2, pausedBy: null },
  ]);
});

test.each([
  [{ words: 'probe, YOGA' }, ['Yoga im Park']],
  [{ words: '*yoga' }, ['Kinderyoga', 'Yoga im Park']],
  [{ words: 'nur für Mitglieder' }, []],
  [{ words: 'nur für Mitglieder', searchesDescription: true }, ['Konzert']],
  [{ venue: 'stadtbucherei' }, ['Kinderyoga']],
  [{ categoryId: 1 }, ['Konzert']],
  [{ categoryId: 1, venue: 'Stadtbücherei' }, []],
])('the conditions %j decline %j', async (conditions, titles) => {
  const app = await createApp(
    createEntry('Kinderyoga', { LOCATION: 'Raum 2 in der Stadtbücherei' }),
    createEntry('Konzert', { DESCRIPTION: 'Nur für Mitglieder!' }, 21),
    createEntry('Yoga im Park', {}, 22),
  );
  await app.addRule({ ...conditions, action: 'decline' });
  expect(app.listEvents().flatMap(({ title, state }) => (state === 'rejected' ? title : []))).toEqual(titles);
});

test('no rule overrides a verdict, a reopening, a snooze, an edit or an undo', async () => {
  const titles = ['Declined', 'Reopened', 'Snoozed', 'Edited', 'Undone', 'Untouched'];
  const app = await createApp(...titles.map((title, index) => createEntry(title, {}, 20 + index)));
  await app.setVerdict('reject', 1);
  await app.setVerdict('reopen', 2);
  await app.setVerdict('snooze', 3);
  await app.editEvent(4, { set: { price: '5 €' } });
  await app.undo(await app.setVerdict('approve', 5));
  await app.addRule(APPROVE_SOURCE);
  expect(app.listPublished()).toMatchObject([{ title: 'Untouched' }]);
  await app.setVerdict('reopen', 6);
  await app.jobs.catchUp();
  expect(app.listPublished()).toEqual([]);
});

test('declining outranks approving, and the more specific category rule wins', async () => {
  const app = await createApp();
  await app.addRule({ words: 'probe', action: 'decline' });
  await app.addRule(APPROVE_SOURCE);
  await app.addRule({ sourceId: 1, words: 'nova', action: 'category', targetId: app.getCategoryId('film') });
  const general = await app.addRule({
    sourceId: 1,
    action: 'category',
    targetId: app.getCategoryId('faith'),
  });
  await app.importCalendar('a', createEntry('Offene Probe'), createEntry('Nova'), createEntry('Konzert'));
  expect(app.getStates()['Offene Probe']).toBe('rejected');
  await app.removeRule(general.id);
  expect(app.getPublishedCategories()).toEqual({ Nova: 'Film', Konzert: 'Religion' });
  expect((await app.getDetail(app.getEventId('Konzert'))).origins.category).toMatchObject({ kind: 'rule' });
});

test('a verdict on a merged event needs a rule for each of its sources', async () => {
  const app = await createApp(createEntry('Konzert'));
  await app.addRule({ sourceId: 1, action: 'decline' });
  expect(app.getStates()).toEqual({ Konzert: 'rejected' });
  await app.importCalendar('b', createEntry('Konzert'));
  expect(app.getStates()).toEqual({ Konzert: 'pending' });
  expect(await app.previewRule({ sourceId: '1', action: 'decline' })).toMatchObject({
    heldCounts: { otherSource: 1 },
  });
  await app.addRule({ sourceId: 2, action: 'decline' });
  expect(app.getStates()).toEqual({ Konzert: 'rejected' });
});

test('undoing a new rule takes back its verdicts; changing or deleting it does so only on request', async () => {
  const app = await createApp(createEntry('Konzert'), createEntry('Markt', {}, 21));
  await app.undo(await app.addRule(APPROVE_SOURCE));
  expect(app.getStates()).toEqual({ Konzert: 'pending', Markt: 'pending' });
  const first = await app.addRule({ words: 'konzert', action: 'approve' });
  const response = await app.api['event-rules'][':id'].$put({
    ...app.param(first.id),
    json: { words: 'markt', action: 'approve' },
  });
  const second = await response.json();
  expect(app.getStates()).toEqual({ Konzert: 'approved', Markt: 'approved' });
  const deletion = await app.removeRule(second.id, true);
  expect(app.getStates()).toEqual({ Konzert: 'approved', Markt: 'pending' });
  await app.undo(deletion);
  await app.jobs.catchUp();
  expect(app.getStates().Markt).toBe('approved');
  expect(await app.removeRule(first.id)).toMatchObject({ problem: { code: 'ruleUnknown' } });
});

test('a change at the source waits for an editor, and a new date stops inheriting when the rule is deleted', async () => {
  const app = await createApp(createEntry('Konzert'), createEntry('Markt', {}, 21));
  const rule = await app.addRule(APPROVE_SOURCE);
  const changed = createEntry('Konzert', { DESCRIPTION: 'Neuer Text' });
  await app.importCalendar('a', changed, createEntry('Markt', {}, 21));
  expect(app.getStates().Konzert).toBe('changed');
  await app.removeRule(rule.id);
  await app.importCalendar('a', changed, createEntry('Markt', {}, 21), createEntry('Markt', {}, 28));
  expect(app.listEventDates().map(({ state }) => state)).toEqual(['changed', 'approved', 'pending']);
});

test('text from an event’s own page is published only if it passes the rules too', async () => {
  const app = createCategoryFixture();
  const renderPage = (name: string, description: string) =>
    `<script type="application/ld+json">${JSON.stringify({ '@type': 'Event', name, description, startDate: '2026-03-20T20:00' })}</script>`;
  const pages = await app.startPublisher('pages.localhost', {
    '/1': renderPage('Konzert', 'Mit Chor'),
    '/2': renderPage('Markt', 'Geschlossene Gesellschaft'),
  });
  await app.importCalendar('a');
  await app.addRule({ words: 'konzert, markt', action: 'approve' });
  await app.addRule({ words: 'geschlossene Gesellschaft', searchesDescription: true, action: 'decline' });
  const entries = [
    createEntry('Konzert', { URL: pages.url('/1') }),
    createEntry('Markt', { URL: pages.url('/2') }),
  ];
  const source = await app.addCalendar('b', entries);
  await app.importCalendar(source.id, ...entries);
  await app.api.sources[':id'].$delete(app.param(1));
  await app.recrawl();
  expect(app.listPublished()).toMatchObject([{ description: 'Mit Chor' }, { description: null }]);
  expect(app.getStates()).toEqual({ Konzert: 'approved', Markt: 'changed' });
});

test('a submitted event is not approved', async () => {
  const app = await createApp(createEntry('Konzert'));
  app.db.run(`update event_listings set listing = json_set(listing, '$.submitted', json('true'))`);
  expect(await app.previewRule({ words: 'konzert' })).toMatchObject({
    count: 0,
    heldCounts: { submitted: 1 },
  });
  await app.addRule({ words: 'konzert', action: 'approve' });
  expect(app.getStates()).toEqual({ Konzert: 'pending' });
});

test('an event outside the region is approved only after a rule has set its town', async () => {
  const app = createCategoryFixture();
  createTown(app, { name: 'Neustadt' });
  await app.addCalendar('kreis', [createEntry('Konzert', { LOCATION: 'Alte Mühle' })], {
    region: true,
    publicPage: 'http://kreis.localhost/',
  });
  await app.recrawl();
  await app.addRule(APPROVE_SOURCE);
  expect(app.listPublished()).toEqual([]);
  const query = { venue: 'Alte Mühle', action: 'town', targetId: '1' } as const;
  const preview = await (await app.api['event-rules'].preview.$get({ query })).json();
  expect(preview).toMatchObject({ count: 1, thenApprovedCount: 1 });
  const rule = await app.addRule({ ...query, targetId: 1 });
  expect(app.listPublished()).toMatchObject([{ title: 'Konzert' }]);
  await app.undo(rule);
  await app.jobs.catchUp();
  expect(await app.getDetail(1)).toMatchObject({ townId: 0, state: 'pending' });
});

test('a rule is paused when its author’s account is revoked, until another editor saves it', async () => {
  const app = await createApp(createEntry('Konzert'));
  const ada = app.createUser('Ada', 'editor');
  const { id } = await (await ada.ruleApi.$post({ json: APPROVE_SOURCE })).json();
  replacePassword(app.db, ada.id, null);
  await app.importCalendar('a', createEntry('Konzert'), createEntry('Markt', {}, 21));
  expect(app.getStates()).toEqual({ Konzert: 'approved', Markt: 'pending' });
  expect(await app.listRules()).toMatchObject([{ pausedBy: 'author' }]);
  await app.createUser('Bo', 'editor').ruleApi[':id'].$put({ ...app.param(id), json: APPROVE_SOURCE });
  expect((await app.getDetail(2)).decided).toMatchObject({ by: 'Bo' });
});

test('an invalid rule, or one from a journalist, is rejected', async () => {
  const app = await createApp();
  const getCode = async (form: Parameters<typeof app.addRule>[0]) =>
    ((await app.addRule(form)) as unknown as { problem: { code: string } }).problem.code;
  expect(await getCode({ words: ' *, ', action: 'approve' })).toBe('ruleNeedsCondition');
  expect(await getCode({ sourceId: 99, action: 'approve' })).toBe('ruleBadReference');
  expect(await getCode({ sourceId: 1, action: 'town' })).toBe('ruleBadReference');
  expect(await getCode({ categoryId: 1, action: 'category', targetId: 2 })).toBe('ruleCategoryCondition');
  expect((await app.createUser('Jo', 'journalist').ruleApi.$post({ json: APPROVE_SOURCE })).status).toBe(403);
});

test('a new date of a repeat is left to the editor who reopened its other dates', async () => {
  const dates = [20, 21, 22].map((day) => createEntry('Konzert', {}, day));
  const app = await createApp(...dates.slice(0, 2));
  await app.addRule(APPROVE_SOURCE);
  await app.setVerdict('reopen', 1);
  await app.importCalendar('a', ...dates);
  expect(app.listEventDates().map(({ state }) => state)).toEqual(['pending', 'pending', 'pending']);
});

test('a new date of a repeat keeps an editor’s edit of the dates that a rule approved', async () => {
  const dates = [20, 21, 22].map((day) => createEntry('Konzert', {}, day));
  const app = await createApp(...dates.slice(0, 2));
  await app.addRule(APPROVE_SOURCE);
  await app.editEvent(1, { set: { price: '5 €' } });
  await app.importCalendar('a', ...dates);
  expect(app.listPublished()).toMatchObject(Array(3).fill({ price: '5 €' }));
});
