import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src-main/shared/units.ts';
import { recordStoryExport } from '../../src-main/modules/briefings/queries/export-records.ts';
import { getOrCreateUrlRecord, insertLedgerEntry } from '../../src-main/crawler/queries/ledger.ts';
import { getPolicy } from '../../src-main/crawler/queries/policy.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { logRequest } from '../modules/publishers/support.ts';
import {
  expectAccessible,
  expectPage,
  openRenderer,
  saveScreenshot,
  typeDateTime,
} from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss } from '../support/feeds.ts';
import { createArticlePage, getStoryByTitle } from '../support/pages.ts';
import { CONCERT, MARKET, createTownFixture } from '../support/town.ts';

const TITLE = 'Le maire entendu par les enquêteurs';

async function createAppWithPublisher() {
  const app = createTestApp();
  saveSettings(app.db, { 'newsroom.name': 'The Courier', 'bot.contact': 'desk@courier.example' });
  const entries = [
    { title: TITLE, link: '/ville/le-maire-entendu' },
    { title: 'Le marché rouvre', link: '/abonnes/marche' },
  ].map((entry) => ({ ...entry, date: app.clock.now() }));
  const site = await app.startPublisher('journal.localhost', {
    '/feed': renderRss(entries, { title: 'Le Journal', channel: '<language>fr</language>' }),
    '/robots.txt': 'User-agent: CopytasterBot\nDisallow: /abonnes/\nCrawl-delay: 2',
    '*': { body: createArticlePage('Page').body.replace(/<meta property[^>]*>/, '') },
  });
  app.addSource(site.url('/feed'), { pages: 'all' });
  for (const delayMs of [0, HOUR, 10 * MINUTE]) await app.crawl(delayMs);
  return { app, site };
}

const getButton = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name });

async function readDownload(page: Page, trigger: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function checkScreen(page: Page, name: string) {
  await expectAccessible(page);
  await saveScreenshot(page, name);
}

test('a takedown request is logged, applied and closed with a drafted reply', async () => {
  const { app, site } = await createAppWithPublisher();
  const citation = { kind: 'citation', format: 'plain', userId: app.user.id, at: app.clock.now() } as const;
  recordStoryExport(app.db, citation, [getStoryByTitle(app, TITLE).id]);
  const page = await openRenderer(app, '/requests');
  const dialog = page.getByRole('dialog');
  await expectPage(page.getByText('No open requests')).toBeVisible();
  await getButton(page, 'Log a request').click();
  await dialog.getByText('Takedown', { exact: true }).click();
  await dialog.getByLabel('Address or title').fill(site.url('/ville/le-maire-entendu?utm_source=mail'));
  await dialog.getByLabel('From').fill('droit@journal.example');
  await typeDateTime(dialog, 'Received', '01 03 2026 18 30');
  await checkScreen(page, 'request-log');
  await getButton(dialog, 'Log the request').click();
  await expectPage(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await checkScreen(page, 'request-open');

  await page
    .getByRole('link', { name: /^Sources/ })
    .first()
    .click();
  await expectPage(page.getByText('A publisher’s request is open: 56 hours left.')).toBeVisible();
  await page.getByRole('link', { name: 'Settle it' }).click();
  await getButton(page, 'Take down…').click();
  await getButton(dialog, 'Take down').click();
  await expectPage(page.getByRole('region', { name: 'What was done' })).toContainText(/Taken down.*Cited/);
  expect(app.listTitles()).toEqual(['Le marché rouvre']);

  await getButton(page, 'Close and draft the reply').click();
  await expectPage(page.getByLabel('Text of the reply')).toHaveValue(
    /reçu le 1 mars 2026 à 18:30[^]*retiré http.*le 2 mars 2026 à 10:10[^]*The Courier/,
  );
  await expectPage(page.getByText('A publisher’s request is open')).toBeHidden();
  await checkScreen(page, 'request-reply');
  await page.getByText('German', { exact: true }).click();
  await expectPage(page.getByLabel('Text of the reply')).toHaveValue(/^Sehr geehrte/);
  await getButton(page, 'Copy the reply').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/entfernt/);
});

test('an open story disappears on exclusion or takedown, and a later request shows the earlier takedown', async () => {
  const { app, site } = await createAppWithPublisher();
  const { id } = getStoryByTitle(app, TITLE);
  const page = await openRenderer(app, `/news?view=all&story=${id}`);
  const json = { scope: 'journal.localhost/ville' };
  await expectPage(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await app.api.exclusions.$post({ json });
  await expectPage(page.getByText(TITLE)).toHaveCount(0);
  await app.api.exclusions.lift.$post({ json });
  await expectPage(page.getByText(TITLE).first()).toBeVisible();
  const first = await logRequest(app, { target: TITLE });
  await first.act({ deed: 'take-down', item: { type: 'story', id } });
  await first.act({ deed: 'close' });
  await expectPage(page.getByText(TITLE)).toHaveCount(0);

  await logRequest(app, { target: site.url('/ville/le-maire-entendu/amp') });
  await page.getByRole('link', { name: 'Settle it' }).click();
  await expectPage(page.getByText(/That was taken down on 2 Mar/)).toBeVisible();
  await checkScreen(page, 'request-earlier-takedown');

  mkdirSync(join(app.dataDir, 'damaged'));
  await page.getByLabel('Address or title').fill('Le marché rouvre - Le Journal');
  await getButton(page, 'Take down…').click();
  await expectPage(page.getByRole('dialog')).toContainText(
    'A damaged store that was set aside is deleted too',
  );
  await checkScreen(page, 'request-takedown-damaged');
});

test('a correction is logged from its story, and then shows on it', async () => {
  const { app } = await createAppWithPublisher();
  const page = await openRenderer(app, `/news?view=all&story=${getStoryByTitle(app, TITLE).id}`);
  const dialog = page.getByRole('dialog');
  await getButton(page, /^Publisher$/).click();
  await page.getByRole('menuitem', { name: 'Takedown or correction' }).click();
  await dialog.getByText('Correction', { exact: true }).click();
  await dialog.getByLabel('Their message').fill('He was heard as a witness.');
  await getButton(dialog, 'Log the request').click();
  await getButton(page, 'Attach the correction…').click();
  await getButton(dialog, 'Attach the correction').click();
  await expectPage(page.getByText('Correction attached')).toBeVisible();
  await page.getByRole('link', { name: TITLE }).click();
  await expectPage(page.getByText('Correction from the publisher')).toBeVisible();
  await expectPage(page.getByText('He was heard as a witness.')).toBeVisible();
  await checkScreen(page, 'correction');
});

test('the publisher screen shows robots.txt, the report and the ledger, and can exclude and erase a section', async () => {
  const { app } = await createAppWithPublisher();
  const page = await openRenderer(app, '/publishers');
  const dialog = page.getByRole('dialog');
  await expectPage(page.getByRole('row', { name: 'Le Journal' })).toBeVisible();
  await checkScreen(page, 'publishers');
  await page.getByRole('link', { name: 'Le Journal' }).click();
  await page.getByLabel('Try an address').fill('/abonnes/x');
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('region', { name: 'robots.txt' })).toContainText(
    /Barred by robots.txt.*May read it/,
  );
  await expectPage(page.getByText('2 stories and 1 page text')).toBeVisible();
  await checkScreen(page, 'publisher');

  await getButton(page, 'Report for the publisher').click();
  expect(await readDownload(page, getButton(dialog, 'Save the report'))).toContain('Aucun manquement');
  await page.getByRole('tab', { name: 'Ledger' }).click();
  await expectPage(page.getByRole('row', { name: /abonnes.*Held back/ }).first()).toBeVisible();
  await checkScreen(page, 'ledger');
  await page.getByLabel('Part of an address').fill('ville');
  await expectPage(page.getByRole('row')).toHaveCount(2);
  expect((await readDownload(page, getButton(page, 'Export'))).trim().split('\n')).toHaveLength(2);

  await page.getByRole('tab', { name: 'Overview' }).click();
  await page.keyboard.press('e');
  await dialog.getByLabel('Domain or section').fill('WWW.Journal.localhost/Ville/');
  await expectPage(dialog).toContainText('lifted: 1 story.');
  await dialog.getByLabel('Note').fill('Asked by phone.');
  await checkScreen(page, 'exclude');
  await getButton(dialog, /^Exclude$/).click();
  await getButton(page, 'Erase what was read from journal.localhost/ville').click();
  await expectPage(dialog).toContainText('This erases 1 story.');
  await getButton(dialog, 'Erase for good').click();
  await expectPage(page.getByText('1 story', { exact: true })).toBeVisible();
  await expectPage(dialog).toBeHidden();

  await page.getByRole('main').getByRole('link', { name: 'Publishers' }).click();
  await page.getByRole('tab', { name: 'Exclusions' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from('other.example\nco.uk') });
  await expectPage(page.getByRole('row', { name: 'other.example' })).toBeVisible();
  await checkScreen(page, 'exclusions');
  expect(await readDownload(page, getButton(page, 'Export'))).toContain(
    'journal.localhost/ville,Asked by phone.',
  );
});

test('changing a limit marks the disclosure page as outdated, and the audit shows a breach', async () => {
  const { app, site } = await createAppWithPublisher();
  const page = await openRenderer(app, '/settings?tab=disclosure');
  expect(await readDownload(page, getButton(page, 'Spanish'))).toContain('Acerca de CopytasterBot');
  await expectPage(page.getByText('is still correct')).toBeVisible();
  await checkScreen(page, 'disclosure-tab');

  await page.getByRole('tab', { name: 'Limits' }).click();
  await page.getByRole('tabpanel').getByText('Feeds', { exact: true }).click();
  await page.getByRole('textbox', { name: 'Pause between requests' }).fill('2.5');
  await getButton(page, /^Save$/).click();
  await expectPage(page.getByText('no longer matches your settings')).toBeVisible();
  expect(getPolicy(app.db).lanes.feed.pauseMs).toBe(2500);
  await checkScreen(page, 'limits');

  await page.getByRole('tab', { name: 'Retention' }).click();
  await getButton(page, /Delete stories after/).click();
  await page.getByRole('option', { name: '90 days' }).click();
  await getButton(page, /^Save$/).click();
  await getButton(page, 'Save and delete').click();
  await expect.poll(() => getPolicy(app.db).retention.storiesMs).toBe(90 * 24 * HOUR);

  await page.getByRole('link', { name: 'Audit' }).click();
  await expectPage(page.getByText('No breach was found.')).toBeVisible();
  insertLedgerEntry(
    app.db,
    getOrCreateUrlRecord(app.db, site.url('/feed')),
    app.listLedger().findLast(({ purpose }) => purpose === 'feed')!,
  );
  await getButton(page, 'Check again').click();
  await expectPage(page.getByRole('table', { name: 'Breaches' })).toContainText(
    'against a limit of 10 minutes',
  );
  await checkScreen(page, 'audit');
});

test('an event is taken down from the vetting screen, and another is corrected', async () => {
  const town = createTownFixture();
  await town.addCalendar('hall', [CONCERT, MARKET]);
  await town.crawl();
  const page = await openRenderer(town, `/events/1?queue=all&event=${town.getEventId('Konzert')}`);
  const dialog = page.getByRole('dialog');
  await getButton(page, /^Publisher$/).click();
  await page.getByRole('menuitem', { name: 'Takedown or correction' }).click();
  await getButton(dialog, 'Log the request').click();
  await getButton(page, 'Take down…').click();
  await getButton(dialog, 'Take down').click();
  await expectPage(page.getByText('Nothing else matches.')).toBeVisible();
  expect(Object.keys(town.getStates())).toEqual(['Markt']);

  const request = await logRequest(town, { kind: 'correction' });
  await request.act({
    deed: 'correct',
    item: { type: 'event', id: town.getEventId('Markt') },
    text: 'It opens at ten.',
  });
  await page.getByLabel('Address or title').fill('markt');
  await page.getByRole('link', { name: 'Markt' }).click();
  await expectPage(page.getByText('It opens at ten.')).toBeVisible();
});
