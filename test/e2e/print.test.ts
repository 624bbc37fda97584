import { test } from 'vitest';
import { createSiteFixture } from '../modules/publishing/site/fixture.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';

test(
  'an editor sets a length budget, and picks in the export screen and in the queue',
  { timeout: 180_000 },
  async () => {
    const { app, publish } = await createSiteFixture();
    await publish();
    const page = await openRenderer(app, '/events/1/publish');
    const sheet = page.locator('.publishing-sheet');
    await page.getByText('One line').click();
    await page.getByLabel('Maximum length').fill('60');
    await expectPage(page.getByText(/\d+ words in print · \d+ left out/)).toBeVisible();
    const omittedRow = page
      .getByRole('list', { name: 'Left out' })
      .getByRole('listitem')
      .filter({ hasText: 'Aquarelle' });
    await omittedRow.getByRole('button').click();
    await expectPage(sheet).toContainText(/Editor’s picks\s*Aquarelle/);
    await sheet.scrollIntoViewIfNeeded();
    await expectAccessible(page);
    await saveScreenshot(page, 'print-budget');
    await page.getByRole('button', { name: 'Undo' }).click();
    await expectPage(omittedRow).toBeVisible();

    await page.getByRole('link', { name: /^Approved/ }).click();
    await expectPage(page.getByRole('button', { name: 'Make an editor’s pick' })).toBeVisible();
    await page.keyboard.press('*');
    await expectPage(page.getByText(/^Editor’s pick: /)).toBeVisible();
  },
);
