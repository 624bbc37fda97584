import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { createAppWithUnsafeText } from '../safety/unsafe-text.ts';
import { expectPage, openRenderer } from '../support/browser.ts';

async function expectShownAsText(page: Page) {
  await expectPage(page.getByRole('main')).toContainText('=1+1');
  await expectPage(
    page.locator('marquee, [onerror], img[src="x"], [href^="javascript"], [src^="javascript"]'),
  ).toHaveCount(0);
  expect(await page.title()).not.toBe('1');
}

test('unsafe text from every source kind and from user input is rendered as plain text', async () => {
  const { app, site } = await createAppWithUnsafeText();
  const page = await openRenderer(app, '/news?view=kept', { publishers: [site] });
  await page
    .getByRole('option')
    .filter({ hasText: /@x feed/ })
    .click();
  await page.getByRole('button', { name: 'Read the full text' }).click();
  await expectPage(page.getByRole('article')).toContainText('The committee met');
  await expectShownAsText(page);

  await page.getByRole('link', { name: /^Sources/ }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).toContainText(/sources/i);
  await expectShownAsText(page);

  await page.getByRole('link', { name: /^Events/ }).click();
  await page.getByRole('link', { name: /^Approved/ }).click();
  await page.getByRole('option').first().click();
  await expectPage(page.getByRole('heading', { level: 2, name: '=1+1' })).toBeVisible();
  await expectShownAsText(page);
});
