import type { Page } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { createDemoApp } from '../../scripts/demo/app.ts';
import { MESSAGES } from '../../src-main/locales/index.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { expectAccessible, expectPage, openRenderer } from '../support/browser.ts';

const UNTRANSLATED = new RegExp(`\\{\\{|\\b(?:${Object.keys(MESSAGES.en).join('|')})\\.[a-z]+[A-Z_]\\w*`);

async function expectValidLayout(page: Page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await expectPage(page.locator('.state-loading')).toHaveCount(0);
  await expectAccessible(page);
  expect(await page.locator('body').innerText()).not.toMatch(UNTRANSLATED);
  const overflowingClasses = await page
    .locator('html, [data-pane], .pane-bar')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
    );
  expect(overflowingClasses, page.url()).toEqual([]);
}

// German has the longest words, and 1024×700 is the smallest window.
test(
  'every screen and settings tab of the demo has no overflow, is translated and passes axe',
  { timeout: 400_000 },
  async () => {
    const app = await createDemoApp();
    onTestFinished(() => app.close());
    saveSettings(app.db, { 'desk.language': 'de' });
    const page = await openRenderer(app, '/', { viewport: { width: 1024, height: 700 }, locale: 'de-DE' });

    const navLinks = await page.locator('.sidebar-nav').getByRole('link').all();
    expect(navLinks.length).toBeGreaterThan(6);
    for (const navLink of navLinks) {
      await navLink.click();
      await expectPage(navLink).toHaveAttribute('aria-current', 'page');
      await expectValidLayout(page);
    }
    for (const tab of (await page.getByRole('tab').all()).slice(1)) {
      await tab.click();
      await expectPage(tab).toHaveAttribute('aria-selected', 'true');
      await expectValidLayout(page);
    }
  },
);
