import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { expectAccessible, expectPage, openRenderer } from '../support/browser.ts';
import { createAppWithInbox, getHeadline, pressKeys, getRows, getRowTitles } from './inbox.ts';

/** Dispatches a keydown from a keyboard layout other than Playwright's US layout. */
const dispatchKeyDown = (page: Page, init: KeyboardEventInit) =>
  page.evaluate((key) => {
    document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
  }, init);

test('shortcuts work on French and German layouts, and AltGr triggers none', async () => {
  const { app, getStates: states } = await createAppWithInbox(['Anchor', 'Bakery', 'Canal']);
  const page = await openRenderer(app);
  await getRows(page).first().click();
  await dispatchKeyDown(page, { key: '&', code: 'Digit1' });
  await expectPage(getHeadline(page)).toHaveText('Bakery');
  await dispatchKeyDown(page, { key: '3', code: 'Digit3', shiftKey: true });
  await expectPage(getHeadline(page)).toHaveText('Canal');
  await dispatchKeyDown(page, { key: '²', code: 'Digit2', ctrlKey: true, altKey: true });
  await dispatchKeyDown(page, { key: '?', code: 'Minus', shiftKey: true });
  await expectPage(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await expect
    .poll(states, { timeout: 20_000 })
    .toEqual({ Anchor: 'kept', Bakery: 'spiked', Canal: 'inbox' });
});

test('arrows move between the three panes and within each, and Esc goes back', async () => {
  const { app } = await createAppWithInbox(['Anchor', 'Bakery']);
  const page = await openRenderer(app);
  await expectPage(page.getByRole('listbox')).toBeFocused();
  await pressKeys(page, 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await expectPage(getHeadline(page)).toHaveText('Bakery');
  await expectPage(page.locator('[data-pane=detail]')).toBeFocused();
  await pressKeys(page, 'Escape', 'ArrowLeft');
  await expectPage(page.getByRole('link', { name: 'Inbox' })).toBeFocused();
  await pressKeys(page, 'ArrowDown');
  await expectPage(page.getByText('Nothing kept yet')).toBeVisible();

  await pressKeys(page, 'g', 's');
  await expectPage(page.getByRole('heading', { level: 1 })).toHaveText('Sources');
  await pressKeys(page, 'Escape');
  await expectPage(page.getByRole('heading', { level: 1 })).toHaveText('Kept');
});

test('the command palette and the shortcut dialog list the same commands, and single-key shortcuts can be disabled', async () => {
  const { app } = await createAppWithInbox(['Anchor', 'Bakery', 'Canal']);
  const page = await openRenderer(app);
  await getRows(page).first().click();
  await pressKeys(page, '?');
  await expectPage(page.getByRole('dialog')).toContainText('Spike3');
  await expectAccessible(page);
  await page.getByText('Single-key shortcuts').click();
  await pressKeys(page, 'Escape');
  await expectPage(page.getByRole('listbox')).toBeFocused();
  await pressKeys(page, '3', 'ArrowDown', 'Control+k');
  await expectPage(page.getByRole('menuitem', { name: 'Spike', exact: true })).toContainText('3');
  await expectAccessible(page);

  await page.keyboard.type('dupl');
  await expectPage(page.getByRole('menuitem')).toHaveCount(1);
  await pressKeys(page, 'Enter');
  await expectPage(getRowTitles(page)).toHaveText(['Anchor', 'Canal']);
  await expectPage(page.getByRole('listbox')).toBeFocused();
});

test('language and theme changes apply immediately, and an unknown path shows a not-found screen', async () => {
  const { app } = await createAppWithInbox(['Anchor']);
  const page = await openRenderer(app);
  await page.getByRole('link', { name: 'Add an address' }).click();
  await page.getByLabel('Contact e-mail address').fill('desk@harbour.example');
  await pressKeys(page, 'Enter');
  await expectPage(page.getByText(/^CopytasterBot.*desk@harbour\.example/)).toBeVisible();
  await expectPage(page.getByRole('link', { name: 'Add an address' })).toBeHidden();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'General' }).click();
  await expectAccessible(page);
  await page.getByText('Dark', { exact: true }).click();
  for (const [language, title] of [
    ['Deutsch', 'Einstellungen'],
    ['Français', 'Réglages'],
    ['Español', 'Ajustes'],
  ]) {
    await page.getByText(language!).click();
    await expectPage(page.getByRole('heading', { level: 1 })).toHaveText(title!);
  }
  await page.goto(new URL('/nowhere', page.url()).href);
  await expectPage(page.getByText('Esta pantalla no existe')).toBeVisible();
  await expectPage(page.locator('html')).toHaveAttribute('lang', 'es');
  await expectPage(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
