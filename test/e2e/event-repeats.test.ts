import { expect, test } from 'vitest';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { CONCERT, MARKET } from '../support/town.ts';
import { createVettingFixture } from '../support/vetting.ts';

async function openQueue() {
  const app = createVettingFixture();
  const dates = [10, 17, 24].map((day) => ({
    UID: `story-${day}`,
    SUMMARY: 'Vorlesen',
    LOCATION: 'Lesesaal der Stadtbibliothek Nord',
    DTSTART: `202603${day}T160000`,
    DESCRIPTION: day === 24 ? 'Heute auf Spanisch' : 'Ab vier Jahren',
  }));
  await app.importCalendar('library', ...dates, CONCERT);
  await app.importCalendar(
    'hall',
    { ...CONCERT, SUMMARY: 'Konzert im Frühling' },
    { ...MARKET, LOCATION: 'Bücherei Nord' },
  );
  const page = await openRenderer(app, '/events/1');
  const rows = page.getByRole('listbox', { name: 'Events' }).getByRole('option');
  await expectPage(rows).toHaveCount(4);
  return { app, page, rows };
}

test('a row of repeats shows what differs, takes exceptions, and is approved at once', async () => {
  const { app, page, rows } = await openQueue();
  await expectPage(page.locator('.detail-pane')).toContainText('Heute auf Spanisch');
  const chooseForFirstDate = async (name: string) => {
    await page
      .getByRole('button', { name: /^Exceptions for/ })
      .first()
      .click();
    await page.getByRole('menuitem', { name }).click();
  };
  await chooseForFirstDate('Edit this date');
  await page.getByRole('textbox', { name: 'Price' }).fill('1 €');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expectPage(page.getByRole('dialog')).toBeHidden();
  await expectPage(page.locator('.events-fields')).toContainText('1 €');
  await chooseForFirstDate('Decline this date');
  await expectPage(rows.first()).toContainText('2 dates');
  await expectPage(page.locator('.events-skipped')).toBeVisible();
  await expectAccessible(page);
  await saveScreenshot(page, 'events-repeats');
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await expectPage(rows).toHaveCount(3);
  expect(app.listPublished()).toMatchObject([{ price: null }, { price: null }]);
}, 120_000);

test('filtered rows are edited at once, and suggestions are accepted in bulk', async () => {
  const { app, page, rows } = await openQueue();
  await page.keyboard.press('f');
  await page.getByRole('group', { name: 'Filter' }).getByRole('button', { name: 'Source' }).click();
  await page.getByRole('option', { name: 'library', exact: true }).click();
  await expectPage(rows).toHaveCount(2);
  await rows.first().click();
  await page.keyboard.press('Control+a');
  await expectPage(page.locator('.bulk-bar')).toContainText('2');
  await page.keyboard.press('e');
  await page
    .getByRole('dialog', { name: 'Edit 2 events' })
    .getByRole('button', { name: 'Field' })
    .first()
    .click();
  await page.getByRole('option', { name: 'Price', exact: true }).click();
  await page.getByRole('textbox', { name: 'New value' }).fill('5 €');
  await expectAccessible(page);
  await saveScreenshot(page, 'events-bulk-edit');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expectPage(page.getByRole('dialog')).toBeHidden();
  expect(app.listEventDates().filter(({ price }) => price === '5 €')).toHaveLength(4);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expectPage(rows).toHaveCount(4);

  const openSuggestions = async (name: string) => {
    await page.getByRole('button', { name: 'Suggestions' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await openSuggestions('Suggested duplicates');
  await page.getByRole('button', { name: 'Merge 1 pair' }).click();
  await expectPage(rows).toHaveCount(3);
  await openSuggestions('Suggested venues');
  await page.getByText('Select all').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Accept 1 venue' }).click();
  await expectPage(rows.first()).toContainText('Bücherei Nord, Lesesaal');
}, 120_000);
