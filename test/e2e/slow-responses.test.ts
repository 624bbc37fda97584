import type { Page, Route } from '@playwright/test';
import { expect, test } from 'vitest';
import { markChanged } from '../../src-main/platform/database/changes.ts';
import { createAppWithArchive } from '../support/archive.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createAppWithInbox } from './inbox.ts';

/** Intercepts requests that match `urlPattern`. They stay pending until the test continues or aborts them. */
async function interceptRequests(page: Page, urlPattern: RegExp) {
  const pendingRoutes: Route[] = [];
  await page.route(urlPattern, (route) => void pendingRoutes.push(route));
  return pendingRoutes;
}

test('a phrase count shows progress, survives a data change, and ends if a step fails', async () => {
  const app = createAppWithArchive(21_000, (age) => ({
    summary: age % 5000 === 0 ? 'to be or not' : 'not or be to',
  }));
  const page = await openRenderer(app, '/search');
  const laterSteps = await interceptRequests(page, /search\/counts.*before=/);
  const field = page.getByRole('searchbox');
  const count = page.locator('.search-count output');

  await field.fill('"to be or not"');
  await expectPage(count).toHaveText('Counting… 4 so far');
  await expectAccessible(page);
  await saveScreenshot(page, 'search-counting');
  const refetched = page.waitForResponse(/search\/arrivals/);
  markChanged(app.db, 'stories');
  await refetched;
  await laterSteps[0]!.continue();
  await expectPage(count).toHaveText('5 stories');

  await field.fill('"be or not"');
  await expectPage(count).toHaveText('Counting… 4 so far');
  await expect.poll(() => laterSteps.at(-1)?.request().url()).toContain('q=%22be');
  await laterSteps.at(-1)!.abort();
  await expectPage(count).toBeHidden();
});

test('a pending story list request does not block other screens', async () => {
  const { app } = await createAppWithInbox(['Bridge']);
  const page = await openRenderer(app, '/settings');
  const lists = await interceptRequests(page, /api\/stories\?/);
  await page.getByRole('link', { name: /^News( \d+)?$/ }).click();
  await expect.poll(() => lists.length).toBe(1);
  await page.getByRole('link', { name: 'Sources', exact: true }).click();
  await expectPage(page.getByRole('table').getByRole('link', { name: 'The Courier' })).toBeVisible();
});
