import { expect, test } from 'vitest';
import { expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createEntry } from '../support/categories.ts';
import { createVettingFixture } from '../support/vetting.ts';

test('a takedown may be limited to one date of a row', { timeout: 120_000 }, async () => {
  const app = createVettingFixture();
  const entries = [20, 21, 22].map((day) =>
    createEntry('Vorlesen', { URL: `http://library.localhost/event/${day}` }, day),
  );
  await app.importCalendar('library', ...entries);
  const page = await openRenderer(app, '/events/1?event=1');
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Publisher', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Takedown or correction' }).click();
  await dialog.getByRole('button', { name: 'Log the request' }).click();
  await page.getByRole('button', { name: 'Take down…' }).first().click();
  await dialog.getByText('Only this date').click();
  await saveScreenshot(page, 'repeat-takedown');
  await dialog.getByRole('button', { name: 'Take down' }).click();
  await expectPage(dialog).toBeHidden();
  expect(app.listEventDates().map(({ id }) => id)).toEqual([2, 3]);
});
