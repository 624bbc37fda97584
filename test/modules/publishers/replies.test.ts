import { describe, expect, test } from 'vitest';
import { runAudit } from '../../../src-main/modules/audit/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { VERSION } from '../../../src-main/crawler/model/identity.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { insertExclusion, listExclusions } from '../../../src-main/crawler/queries/exclusions.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { queueErasure } from '../../../src-main/modules/publishers/erasure/queries.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { CONCERT, createTownFixture } from '../../support/town.ts';
import { logRequest } from './support.ts';
import { createPublisherReport } from '../../../src-main/modules/audit/report.ts';

const SITE = 'journal.localhost';
const TITLE = 'Le maire entendu';
const PATH = '/ville/le-maire-entendu-hier';

async function createAppWithJournal() {
  const app = createTestApp();
  const site = await app.startPublisher(SITE, {
    '/feed': renderRss([{ title: TITLE, link: PATH }], {
      title: 'Le Journal',
      channel: '<language>fr</language>',
    }),
  });
  app.addSource(site.url('/feed'), { pages: 'none' });
  await app.crawl();
  return { desk: app, site, item: { type: 'story', id: app.listStories()[0].id } as const };
}

async function closeAndGetReply(request: Awaited<ReturnType<typeof logRequest>>) {
  await request.act({ deed: 'close' });
  await request.edit({ language: 'en' });
  return (await request.read()).reply.body;
}

describe('a request has a publisher', () => {
  test.each([TITLE, 'Le Journal'])(
    'when it is logged as "%s", and is in their report when overdue',
    async (target) => {
      const { desk: app } = await createAppWithJournal();
      const request = await logRequest(app, { target });
      expect((await request.read()).request).toMatchObject({ site: SITE, language: 'fr' });
      app.clock.advance(4 * DAY);
      expect((await runAudit(app, { site: SITE })).counts).toEqual({ takedownLate: 1 });
      expect((await runAudit(app, { site: 'other.localhost' })).counts).toEqual({});
    },
  );

  test.each([
    [undefined, 'fr'],
    ['en', 'en'],
  ])('once an item is taken down for it (chosen language: %s)', async (language, expected) => {
    const { desk: app, item } = await createAppWithJournal();
    const request = await logRequest(app, { target: 'the piece about the town hall', language });
    app.clock.advance(4 * DAY);
    await request.act({ deed: 'take-down', item });
    expect((await request.read()).request).toMatchObject({ site: SITE, language: expected });
    expect(await createPublisherReport(app, SITE, { language: 'en' })).toContain('1 breach was found');
  });

  test('when it is logged from an event whose title another publisher shares', async () => {
    const town = createTownFixture();
    await town.addCalendar('hall', [{ ...CONCERT, URL: 'https://halle.example.de/programm.pdf' }]);
    await town.addCalendar('city', [{ ...CONCERT, DTSTART: '20260420T200000' }]);
    await town.crawl();
    const request = await logRequest(town, {
      target: 'Konzert',
      item: { type: 'event', id: town.getEventId('Konzert') },
    });
    expect((await request.read()).request).toMatchObject({ site: 'example.de', language: 'de' });
  });
});

describe('a reply', () => {
  test('names an exclusion that was made with the switch', async () => {
    const { desk: app, site } = await createAppWithJournal();
    const request = await logRequest(app, { kind: 'exclusion', target: site.url() });
    excludeScope(app, app.user, SITE);
    expect(await closeAndGetReply(request)).toMatch(
      /We excluded journal.localhost on 2 March.*requested nothing/,
    );
    liftExclusion(app, SITE);
    expect((await request.read()).reply.body).toContain('made no change');
  });

  test('does not claim that no request was sent after an exclusion is lifted, even if the lift is undone', async () => {
    const { desk: app, site } = await createAppWithJournal();
    const request = await logRequest(app, { kind: 'exclusion', target: site.url() });
    await request.exclude(SITE);
    const [exclusion] = listExclusions(app.db);
    liftExclusion(app, SITE);
    await app.crawl(DAY);
    expect(await closeAndGetReply(request)).toContain('have since lifted that exclusion');

    insertExclusion(app.db, { ...exclusion, userId: app.user.id });
    const { body } = (await request.read()).reply;
    expect(body).toContain('our last request there was on 3 March');
    expect(body).not.toContain('requested nothing');
  });

  test('names an earlier takedown, even if the URL was blocked again', async () => {
    const { desk: app, site, item } = await createAppWithJournal();
    const at = app.clock.now();
    const { requestId } = await takeDownItem(app, app.user, item);
    app.clock.advance(DAY);
    for (const target of [`${site.url(PATH)}/amp`, `${TITLE} - Le Journal`]) {
      const earlier = await app.api.requests['earlier-takedown'].$get({ query: { q: target } });
      expect(await earlier.json()).toEqual({ requestId, at });
      const request = await logRequest(app, { target });
      expect((await request.read()).request.language).toBe('fr');
      expect(await closeAndGetReply(request)).toMatch(/We took down http.* on 2 March/);
    }
    const request = await logRequest(app, { target: site.url(PATH) });
    await request.act({ deed: 'block', address: site.url(PATH) });
    expect(await closeAndGetReply(request)).toMatch(/We took down http.* on 2 March/);
  });

  test('states that removal from the backups is pending', async () => {
    const { desk: app, item } = await createAppWithJournal();
    const request = await logRequest(app, { target: TITLE });
    await request.act({ deed: 'take-down', item });
    await app.jobs.catchUp();
    expect(await closeAndGetReply(request)).not.toContain('not yet complete');
    queueErasure(app.db);
    expect((await request.read()).reply.body).toContain('not yet complete');
  });
});

test('the report lists the User-Agent headers that were sent in its period', async () => {
  const { desk: app } = await createAppWithJournal();
  const listNames = async (days: number) =>
    [...(await createPublisherReport(app, SITE, { days })).matchAll(/<code>(.*?)<\/code>/g)].map(
      ([, name]) => name,
    );
  saveSettings(app.db, { 'bot.name': 'Kurier', 'bot.contact': 'desk@kurier.example' });
  await app.crawl(2 * DAY + HOUR);
  saveSettings(app.db, { 'bot.name': 'Unused' });
  const second = `KurierBot/${VERSION} (+desk@kurier.example)`;
  expect(await listNames(7)).toEqual([`CopytasterBot/${VERSION}`, second]);
  expect(await listNames(1)).toEqual([second]);

  // Before format 14 only the name was recorded.
  app.db.run("delete from history where kind = 'userAgent'");
  expect(await listNames(7)).toEqual(['CopytasterBot', 'KurierBot']);
});
