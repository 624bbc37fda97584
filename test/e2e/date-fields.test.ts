import { test } from 'vitest';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import {
  expectAccessible,
  expectPage,
  openRenderer,
  saveScreenshot,
  typeDateTime,
} from '../support/browser.ts';
import { CONCERT, createTownFixture } from '../support/town.ts';

test('date fields use the configured language, not the browser locale', async () => {
  const town = createTownFixture();
  await town.addCalendar('hall', [CONCERT]);
  await town.crawl();
  saveSettings(town.db, { 'desk.language': 'de' });
  const page = await openRenderer(town, '/events', { locale: 'en-US' });
  await page.getByRole('option', { name: /Konzert/ }).click();
  await page.getByRole('button', { name: 'Bearbeiten' }).click();
  const date = page.getByRole('group', { name: 'Datum', exact: true });
  const start = page.getByRole('group', { name: 'Beginn', exact: true });
  await expectPage(date).toHaveText('20.03.2026');
  await expectPage(start).toContainText('20:00');

  await page.getByRole('button', { name: 'Kalender öffnen' }).first().click();
  await saveScreenshot(page, 'day-picker');
  await page.getByRole('button', { name: /21\. März 2026/ }).click();
  await expectPage(date).toHaveText('21.03.2026');
  await expectAccessible(page);

  // An hour without minutes is the full hour.
  await start.getByRole('spinbutton').last().press('Backspace');
  await date.getByRole('spinbutton').first().focus();
  await expectPage(start).toContainText('20:00');

  await typeDateTime(page, 'Beginn', '19 30');
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('dialog')).toHaveCount(0);
  await expectPage(page.getByRole('main')).toContainText(/21\. März.*19:30/);
});
