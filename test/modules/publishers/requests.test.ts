import { expect, test } from 'vitest';
import { runAudit } from '../../../src-main/modules/audit/service.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { recordStoryExport } from '../../../src-main/modules/briefings/queries/export-records.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { createFeedFixture } from '../../support/feed-fixture.ts';
import { logRequest } from './support.ts';

test("the deadline starts at receipt, and the reply lists each action and its time in the publisher's language", async () => {
  const app = createTestApp();
  const site = await app.startPublisher('journal.localhost', {
    '/feed': renderRss([{ title: 'Un' }], { channel: '<language>fr-FR</language>' }),
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  const receivedAt = app.clock.now() - 5 * HOUR;
  const request = await logRequest(app, {
    kind: 'exclusion',
    target: site.url(),
    sender: 'Service juridique <droit@journal.example>',
    receivedAt,
  });
  expect(await request.read()).toMatchObject({
    request: { dueAt: receivedAt + 72 * HOUR, language: 'fr' },
    reply: null,
  });

  await request.exclude('journal.localhost');
  app.clock.advance(HOUR);
  await request.act({ deed: 'erase', scope: 'journal.localhost' });
  expect(await request.act({ deed: 'discard' })).toEqual({ problem: { code: 'requestHasSteps' } });
  await request.act({ deed: 'close' });
  const { reply } = await request.read();
  expect(reply.to).toBe('droit@journal.example');
  expect(reply.body).toMatch(
    /reçu le 2 mars 2026.*04:00[^]*exclu journal\.localhost le 2 mars 2026.*09:00[^]*10:00.*effacé/,
  );
  expect(reply.body.match(/avons exclu/g)).toHaveLength(1);

  await request.edit({ language: 'de' });
  expect((await request.read()).reply.body).toContain(
    'journal.localhost am 2. März 2026 um 09:00 MEZ ausgeschlossen',
  );
  expect(await (await app.api.requests.open.$get()).json()).toEqual([]);
});

test('a correction stays with the story, and shows who cited it', async () => {
  const { app, publishEntries: publish, getStoryId: idOf } = await createFeedFixture(['Courier']);
  await publish('Courier', { title: 'Ten hurt' });
  const id = idOf('Ten hurt');
  recordStoryExport(app.db, { kind: 'citation', format: 'plain', userId: app.user.id, at: app.clock.now() }, [
    id,
  ]);
  const request = await logRequest(app, { kind: 'correction', target: 'Ten hurt' });
  await request.act({ deed: 'correct', item: { type: 'story', id }, text: 'Two were hurt.' });

  const corrections = await app.api.corrections.$get({ query: { type: 'story', id: String(id) } });
  expect(await corrections.json()).toMatchObject([
    { text: 'Two were hurt.', handovers: { handouts: [{ kind: 'citation' }] } },
  ]);
  await request.act({ deed: 'close' });
  expect((await request.read()).reply.body).toMatch(/Two were hurt\.[^]*cited or exported/);
});

test('a request with a future receipt time is refused, and only an editor can close a request', async () => {
  const app = createTestApp();
  const json = {
    kind: 'takedown',
    target: 'x',
    sender: '',
    note: '',
    receivedAt: app.clock.now() + HOUR,
  } as const;
  expect(await (await app.api.requests.$post({ json })).json()).toEqual({
    problem: { code: 'receivedInFuture' },
  });
  const asJournalist = await logRequest(
    { ...app, api: app.createApiClient({ ...app.user, role: 'journalist' }) },
    {},
  );
  expect(await asJournalist.act({ deed: 'close' })).toEqual({ problem: { code: 'notAllowed' } });
});

test('P25: the audit reports requests that are overdue or were closed late, and no others', async () => {
  const app = createTestApp();
  const [timelyRequest, lateRequest] = [
    await logRequest(app, { kind: 'exclusion' }),
    await logRequest(app, { kind: 'correction' }),
  ];
  await logRequest(app, { kind: 'takedown' });
  await timelyRequest.exclude('a.example');
  app.clock.advance(72 * HOUR);
  expect((await runAudit(app, {})).counts).toEqual({});
  app.clock.advance(HOUR);
  await lateRequest.act({ deed: 'close' });
  expect((await runAudit(app, {})).counts).toEqual({ takedownLate: 1, requestLate: 1 });
});
