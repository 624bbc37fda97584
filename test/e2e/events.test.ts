import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { getTownFile } from '../../src-main/modules/publishing/public-files.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import {
  expectAccessible,
  expectPage,
  openPage,
  openRenderer,
  saveScreenshot,
  typeDateTime,
} from '../support/browser.ts';
import { createTempDirectory } from '../support/app.ts';
import { createRedirect } from '../support/publisher.ts';
import { renderCalendar, CHOIR, CONCERT, MARKET, createTownFixture } from '../support/town.ts';

const EXHIBITION = {
  UID: 'light',
  SUMMARY: 'Licht und Wasser',
  'DTSTART;VALUE=DATE': '20260201',
  'DTEND;VALUE=DATE': '20260601',
  LOCATION: 'Kunstmuseum',
  DESCRIPTION: 'Achtzig Aquarelle zeigen den See zu allen Jahreszeiten.',
};
const BROKEN = { UID: 'broken', SUMMARY: 'Irgendwann', DTSTART: 'soon' };

const getButton = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const getRow = (page: Page, name: string) => page.getByRole('option', { name });
const getHeadline = (page: Page) => page.locator('.detail-pane .headline');
const getField = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function checkScreen(page: Page, name: string) {
  await expectAccessible(page);
  await saveScreenshot(page, name);
}

async function submitDialog(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expectPage(page.getByRole('dialog')).toBeHidden();
}

test('a calendar is added, and its events are vetted, exported and published', async () => {
  const app = createTownFixture();
  const hall = await app.startPublisher('hall.localhost', {
    '/cal.ics': renderCalendar(EXHIBITION, CHOIR, CONCERT, MARKET, BROKEN),
  });
  const page = await openRenderer(app, '/events');
  await page.getByRole('link', { name: 'Add a calendar' }).click();
  await page.getByRole('textbox').fill(hall.url('/cal.ics'));
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('table', { name: '4 upcoming events' })).toContainText('Konzert');
  await expectPage(page.getByRole('table', { name: '1 entry skipped' })).toContainText('Irgendwann');
  await getField(page, 'Name of the town').fill('Neustadt');
  await getField(page, 'Public page').fill(hall.url('/termine'));
  await checkScreen(page, 'events-declare');
  await page.keyboard.press('Enter');
  await page.waitForURL(/events\/1/);
  await app.crawl();

  await expectPage(getHeadline(page)).toHaveText('Licht und Wasser');
  await checkScreen(page, 'events-queue');
  await page.keyboard.press('1');
  await expectPage(getRow(page, 'Licht')).toBeHidden();
  await page.keyboard.press('3');
  await expectPage(getRow(page, 'Chor')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expectPage(getHeadline(page)).toHaveText('Chor');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('1');
  await expectPage(page.getByRole('option')).toHaveCount(1);
  expect(app.getStates()).toEqual({
    'Licht und Wasser': 'approved',
    Chor: 'approved',
    Konzert: 'approved',
    Markt: 'pending',
  });

  const root = createTempDirectory();
  await page.getByRole('link', { name: 'Publish and export' }).click();
  await getButton(page, 'Publish to a folder…').click();
  await getField(page, 'Folder').fill(root);
  await submitDialog(page, 'Publish 3 events');
  await expectPage(page.getByText('Published and kept current: 3 events')).toBeVisible();

  await page.getByText('30 days').click();
  await expectPage(page.locator('.publishing-sheet')).toContainText('Konzert');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    getButton(page, 'Save for print (DOCX)').click(),
  ]);
  expect(download.suggestedFilename()).toBe('neustadt-2026-03-02.docx');
  await getButton(page, 'Copy for the CMS').click();
  await expectPage(page.getByText('Copied.').first()).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Konzert</a></h3>');
  await app.editEvent(app.getEventId('Konzert'), { set: { status: 'cancelled' } });
  await expectPage(page.getByRole('table', { name: 'Changed since the last export' })).toContainText(
    'CancelledKonzert',
  );
  await checkScreen(page, 'events-publish');

  await app.jobs.catchUp();
  expect(readFileSync(join(root, 'neustadt/index.html'), 'utf8')).toContain('Konzert');
  const body = Buffer.from((await getTownFile(app, 1, 'index.html')).body);
  const site = await app.startPublisher('127.0.0.1', {
    '/': { body, headers: { 'content-type': 'text/html' } },
  });
  const published = await openPage(site.url());
  await expectPage(published.getByRole('heading', { level: 3 })).toHaveText([
    'Licht und Wasser',
    'Chor',
    'Chor',
    'Chor',
    'Cancelled Konzert',
    'Chor',
  ]);
  await expectPage(published.getByRole('link', { name: 'Licht und Wasser' })).toHaveAttribute(
    'href',
    hall.url('/termine'),
  );
  await checkScreen(published, 'events-published');
}, 180_000);

test('an edit survives a source change, which returns the event to review with a diff', async () => {
  const app = createTownFixture();
  const concert = { ...CONCERT, DESCRIPTION: 'Werke von Bach.' };
  const hall = await app.addCalendar('hall', [concert]);
  await app.crawl();
  const page = await openRenderer(app, '/events/1');
  await expectPage(getHeadline(page)).toHaveText('Konzert');
  await page.keyboard.press('e');
  await getField(page, 'Description').fill('Ein Abend mit Bach.');
  await checkScreen(page, 'events-edit');
  await submitDialog(page, 'Save');
  await expectPage(page.getByText('At the source: Werke von Bach.')).toBeVisible();
  await page.keyboard.press('1');
  await expectPage(page.getByText('Nothing to review')).toBeVisible();

  hall.setEvents({ ...concert, DTSTART: '20260320T193000', DESCRIPTION: 'Werke von Händel.' });
  await app.recrawl();
  const changes = page.getByRole('region', { name: 'Changed at the source' });
  await expectPage(changes.getByText('Ein Abend mit Bach.')).toBeVisible();
  await expectPage(changes.locator('ins', { hasText: 'Händel' })).toBeVisible();
  await checkScreen(page, 'events-changed');
  await getButton(page, 'Approve').click();
  await expectPage(page.getByText('Nothing to review')).toBeVisible();
  expect(app.listPublished()).toMatchObject([
    { description: 'Ein Abend mit Bach.', start: Date.parse('2026-03-20T18:30Z') },
  ]);
}, 120_000);

test('the month view supports the list shortcuts, series exceptions and manual event entry', async () => {
  const app = createTownFixture();
  await app.addCalendar('hall', [EXHIBITION, CHOIR, CONCERT]);
  await app.crawl();
  const page = await openRenderer(app, '/events/1?queue=all');
  await page.keyboard.press('m');
  await expectPage(getRow(page, 'Chor')).toHaveCount(4);
  await expectPage(getRow(page, 'Licht')).toHaveCount(1);
  await page.keyboard.press('j');
  await page.keyboard.press('1');
  await expectPage(getHeadline(page)).toHaveText('Konzert');
  await page.keyboard.press('k');
  await expectPage(page.locator('.events-head')).toContainText('Approved');
  await getButton(page, /Exceptions for .*11 March/).click();
  await page.getByRole('menuitem', { name: 'Mark as cancelled' }).click();
  await expectPage(getRow(page, 'Cancelled')).toHaveCount(1);
  expect(app.listPublished().map(({ status }) => status)).toEqual([
    'scheduled',
    'cancelled',
    'scheduled',
    'scheduled',
  ]);
  await checkScreen(page, 'events-month');

  await getButton(page, 'Enter an event').click();
  await getField(page, 'Title').fill('Lauftreff');
  await typeDateTime(page, 'Date', '24 03 2026');
  await typeDateTime(page, 'Starts', '18 00');
  await getButton(page, /Never/).click();
  await getRow(page, 'Weekly').click();
  await typeDateTime(page, 'Repeats until', '07 04 2026');
  await checkScreen(page, 'events-enter');
  await submitDialog(page, 'Add for review');
  await expectPage(getHeadline(page)).toHaveText('Lauftreff');
  const { dates } = await app.getDetail(app.getEventId('Lauftreff'));
  expect(dates.map(({ start }) => new Date(start).getUTCHours())).toEqual([17, 16, 16]);
}, 120_000);

test('duplicates can be merged and split, and new events appear only on request', async () => {
  const app = createTownFixture();
  const hall = await app.addCalendar('hall', [CONCERT, MARKET]);
  await app.addCalendar('paper', [{ ...CONCERT, SUMMARY: 'Frühlingsklänge', DTSTART: '20260320T201500' }]);
  await app.crawl();
  const page = await openRenderer(app, '/events/1');
  await getRow(page, 'Frühlingsklänge').click();
  await page.keyboard.press('2');
  await page.getByRole('menuitem', { name: 'Konzert' }).waitFor();
  await checkScreen(page, 'events-merge');
  await page.getByRole('menuitem', { name: 'Konzert' }).click();
  await expectPage(getRow(page, 'Konzert')).toContainText('hall · paper');
  await getRow(page, 'Konzert').click();
  await getButton(page, 'Split off').click();
  await expectPage(page.getByRole('option')).toHaveCount(3);

  hall.setEvents(CHOIR, CONCERT, MARKET);
  await app.recrawl();
  await getButton(page, '1 new event').waitFor();
  await expectPage(getRow(page, 'Chor')).toBeHidden();
  await page.keyboard.press('.');
  await expectPage(getRow(page, 'Chor')).toBeVisible();
}, 120_000);

test('in German: a venue alias is applied, and a redirected calendar adopts its new URL', async () => {
  const app = createTownFixture();
  saveSettings(app.db, { 'desk.language': 'de' });
  const hall = await app.addCalendar('hall', [CHOIR, CONCERT, EXHIBITION]);
  await app.crawl();
  hall.routes['/secret/cal.ics'] = createRedirect(hall.url('/neu.ics'), 301);
  hall.routes['/neu.ics'] = renderCalendar(CHOIR, CONCERT, EXHIBITION);
  await app.recrawl();
  const page = await openRenderer(app, '/events/1/setup', { locale: 'de-DE' });
  await getButton(page, 'Veranstaltungsort hinzufügen').click();
  await getField(page, 'Name').fill('St. Marien');
  await getField(page, 'Andere Schreibweisen').fill('Kirche\nMarienkirche');
  await submitDialog(page, 'Speichern');
  await expectPage(page.getByText('Kirche · Marienkirche')).toBeVisible();
  await checkScreen(page, 'events-town');
  await getButton(page, 'Neue Adresse verwenden').click();
  await expect.poll(() => app.getSource(hall.id).url).toBe(hall.url('/neu.ics'));

  await page.getByRole('link', { name: 'Zu prüfen' }).click();
  await getRow(page, 'St. Marien').click();
  await expectPage(getHeadline(page)).toHaveText('Chor');
  await checkScreen(page, 'events-german');
}, 120_000);

test('a town is added, and a calendar moves to it with its settings', async () => {
  const app = createTownFixture();
  await app.addCalendar('hall', [{ ...CONCERT, LOCATION: undefined }], { defaultVenue: 'Rathaus' });
  await app.crawl();
  const page = await openRenderer(app, '/events/1');
  await getButton(page, 'Add a town').click();
  await getField(page, 'Name').fill('Altstadt');
  await expectPage(page.getByRole('combobox', { name: 'Country' })).toHaveValue('Germany');
  await submitDialog(page, 'Add a town');
  await expectPage(page.getByText('No calendars yet')).toBeVisible();

  await page.getByRole('link', { name: 'Neustadt' }).click();
  await page.getByRole('link', { name: 'Calendars and venues' }).click();
  await page.getByRole('table').getByRole('link', { name: 'hall' }).click();
  await expectPage(getField(page, 'Default venue')).toHaveValue('Rathaus');
  await getButton(page, /Neustadt/).click();
  await getRow(page, 'Altstadt').click();
  await getButton(page, 'Save').click();
  await page.locator('a[href="/events/2"]', { hasText: 'Review its events' }).click();
  await expectPage(getRow(page, 'Konzert')).toContainText('Rathaus');
}, 120_000);
