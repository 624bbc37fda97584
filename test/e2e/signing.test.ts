import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTestApp } from '../support/app.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';

test('an administrator switches signing on, saves the directory and replaces the key', async () => {
  const page = await openRenderer(createTestApp(), '/settings?tab=signing');
  await page.getByLabel('Site that publishes your key').fill('newsroom.example');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  const reminder = page.getByText('Your site needs the current directory');
  await expectPage(reminder).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the directory' }).click();
  expect((await download).suggestedFilename()).toBe('http-message-signatures-directory');
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).keys).toHaveLength(1);
  await expectPage(reminder).toBeHidden();

  await page.getByRole('button', { name: 'Replace the key' }).click();
  await saveScreenshot(page, 'signing-rotation');
  await page.getByRole('button', { name: 'Create a new key' }).click();
  await expectPage(page.getByText('Upcoming')).toBeVisible();
  await expectPage(reminder).toBeVisible();
  await expectAccessible(page);
  await page.getByText('Upcoming').scrollIntoViewIfNeeded();
  await saveScreenshot(page, 'signing');
});
