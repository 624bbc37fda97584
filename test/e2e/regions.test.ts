import { test } from 'vitest';
import { createTown } from '../../src-main/modules/events/towns/service.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { CONCERT, createTownFixture, MARKET, CHOIR } from '../support/town.ts';

test("the region's queue lists all towns, and an editor moves an event in from outside", async () => {
  const app = createTownFixture();
  createTown(app, { name: 'Neustadt' });
  createTown(app, { name: 'Altdorf' });
  const entries = [
    { ...CONCERT, LOCATION: 'Stadthalle, Neustadt' },
    { ...MARKET, LOCATION: 'Marktplatz, 90518' },
    CHOIR,
  ];
  await app.addCalendar('kreis', entries, { region: true });
  await app.recrawl();
  const page = await openRenderer(app, '/events');
  const getRow = (name: string) => page.getByRole('option', { name });
  await expectPage(getRow('Konzert')).toContainText('Neustadt');

  await page.getByRole('link', { name: 'Outside the region' }).click();
  await expectPage(page.getByText('None of your towns matches')).toBeVisible();
  await expectAccessible(page);
  await saveScreenshot(page, 'region-outside');
  await page.keyboard.press('t');
  await page.getByRole('menuitem', { name: 'Altdorf' }).click();
  await expectPage(getRow('Chor')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expectPage(getRow('Chor')).toBeVisible();

  await page.getByRole('link', { name: 'Towns and sources' }).click();
  await page.getByRole('row', { name: 'Altdorf' }).getByRole('button').click();
  await page.getByLabel('Postcodes').fill('90518, 90519');
  await saveScreenshot(page, 'region-town');
  await page.getByRole('button', { name: 'Save' }).click();
  await expectPage(page.getByRole('cell', { name: '90518, 90519' })).toBeVisible();
  await expectAccessible(page);
  await saveScreenshot(page, 'region-setup');
  await page.getByRole('link', { name: 'To review' }).click();
  await expectPage(getRow('Markt')).toContainText('Altdorf');
  await saveScreenshot(page, 'region-queue');

  await page.keyboard.press('a');
  await page.getByRole('button', { name: 'Paste an announcement' }).click();
  await page
    .getByLabel('Text of the announcement')
    .fill('Basar\nAm 28. März um 14 Uhr in der Schule. Eintritt frei.');
  await page.getByRole('button', { name: 'Fill in the fields' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Town' }).click();
  await page.getByRole('option', { name: 'Altdorf', exact: true }).click();
  await expectPage(page.getByRole('listbox', { name: 'Town' })).toBeHidden();
  await saveScreenshot(page, 'region-announcement');
  await page.getByRole('dialog').locator('button[type=submit]').click();
  await expectPage(getRow('Basar')).toContainText(/14:00.*Schule.*Altdorf/);

  await page.getByRole('link', { name: 'Publish and export' }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).toContainText('Whole region');
  await expectAccessible(page);
  await saveScreenshot(page, 'region-publish');
});
