import { expect, test } from 'vitest';
import { HOUR } from '../../src-main/shared/units.ts';
import { getDocumentRules } from '../../src-main/modules/documents/queries.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';

test('the preview lists the ignored lines, and the rules can be changed before and after adding', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('town.localhost', {
    '/agenda': `<html><nav><ul><li><a href="/">Home</a><li><a href="/bins">Bins and recycling</a></ul></nav>
      <main><h1>Finance committee</h1><p>Temperature 4 °C</p><p>Thursday at 18:30 in the chamber.</p>
      <p>Last updated: 2 March 2026</p></main><footer>Visitors: 1,204</footer></html>`,
  });
  const page = await openRenderer(app, '/sources/add');
  await page.getByRole('textbox', { name: 'Address', exact: true }).fill(site.url('/agenda'));
  await page.keyboard.press('Enter');
  await page.getByText('Watch this page').click();
  await expectPage(page.getByRole('list', { name: /^Menus/ })).toContainText('Bins and recycling');

  const prefixField = page.getByRole('textbox', { name: /^Also ignore/ });
  await page.getByText('Visitor counters').click();
  await prefixField.fill('Temperature');
  await expectPage(page.locator('.documents-text p')).toHaveText([/^Finance/, /^Thursday/, /^Visitors/]);
  await expectAccessible(page);
  await saveScreenshot(page, 'document-rules');
  await page.getByRole('button', { name: 'Add this source' }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).not.toHaveText('Add a source');
  await app.crawl(HOUR);

  const sourcePage = await openRenderer(app, '/sources/1');
  await expectPage(sourcePage.getByRole('list', { name: 'Matching lines' })).toHaveText('Temperature 4 °C');
  await expectPage(sourcePage.getByRole('checkbox', { name: 'Visitor counters' })).not.toBeChecked();
  await sourcePage.getByText('Visitor counters').click();
  await sourcePage.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(() => getDocumentRules(app.db, 1))
    .toEqual({ watchedKinds: [], ignoredPrefixes: ['Temperature'] });
});

test('an overdue source is listed under the sources to check', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': { status: 429 } });
  app.addSource(site.url('/feed'), { title: 'Estuary Courier' });
  await app.crawl(2 * HOUR);
  const page = await openRenderer(app, '/sources/health');
  await expectPage(page.getByRole('heading', { name: 'Overdue' })).toBeVisible();
  await expectPage(page.getByRole('link', { name: 'Estuary Courier' })).toBeVisible();
  await saveScreenshot(page, 'overdue-sources');
});
