import { expect, test } from 'vitest';
import { MEGABYTE } from '../../src-main/shared/units.ts';
import { findSourceSizeLimit } from '../../src-main/crawler/queries/source-size-limits.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { renderCalendar, CONCERT, MARKET, createTownFixture } from '../support/town.ts';

const OVERSIZED_CALENDAR = renderCalendar({
  ...CONCERT,
  DTSTART: '20260320T190000Z',
  'X-PAD': 'x'.repeat(MEGABYTE),
});

test('the preview follows the chosen town, and the form keeps its values', async () => {
  const app = createTownFixture();
  await app.api.towns.$post({ json: { name: 'Neustadt' } });
  await app.api.towns.$post({ json: { name: 'Santiago', timeZone: 'America/Santiago' } });
  const site = await app.startPublisher('hall.localhost', { '/a': OVERSIZED_CALENDAR });
  const page = await openRenderer(app, '/sources/add', { viewport: { width: 1280, height: 1200 } });
  await page.getByRole('textbox').fill(site.url('/a'));
  await page.keyboard.press('Enter');
  const events = page.getByRole('table', { name: '1 upcoming event' });
  await expectPage(events).toContainText('20:00');
  await expectPage(page.getByText('An editor can raise the limit')).toBeVisible();
  await page.getByLabel('Default venue').fill('Teatro');
  await page.getByRole('button', { name: /Town$/ }).click();
  await page.getByRole('option', { name: 'Santiago' }).click();
  await page.getByRole('button', { name: /Download limit$/ }).click();
  await page.getByRole('option', { name: /^5\sMB/ }).click();
  await expectPage(events).toContainText('16:00');
  await expectPage(page.getByText('An editor can raise the limit')).toBeHidden();
  expect(site.listPaths()).toEqual(['/a']);
  await expectAccessible(page);
  await saveScreenshot(page, 'agenda-source-preview');

  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  await expect.poll(() => site.listPaths()).toHaveLength(2);
  await expectPage(events).toContainText('16:00');
  await expectPage(page.getByLabel('Default venue')).toHaveValue('Teatro');
  await page.getByLabel('Default venue').press('Enter');
  await page.waitForURL(/events\/2/);
  expect(findSourceSizeLimit(app.db, 1)).toBe(5 * MEGABYTE);
});

test('an editor raises a limit with one click, and confirms a removal', async () => {
  const app = createTownFixture();
  const hall = await app.addCalendar('hall', [CONCERT, MARKET]);
  await app.crawl();
  await app.setVerdict('approve', app.getEventId('Konzert'), app.getEventId('Markt'));
  hall.routes['/secret/cal.ics'] = OVERSIZED_CALENDAR;
  await app.recrawl();
  const page = await openRenderer(app, `/sources/${hall.id}`);
  const raiseButton = page.getByRole('button', { name: /Raise the limit to 20\sMB/ });
  await expectPage(raiseButton).toBeVisible();
  await saveScreenshot(page, 'agenda-source-too-large');
  await raiseButton.click();
  await expectPage(raiseButton).toBeHidden();
  expect(findSourceSizeLimit(app.db, hall.id)).toBe(20 * MEGABYTE);

  await page.getByRole('button', { name: 'Remove' }).click();
  await expectPage(page.getByRole('dialog')).toContainText('2 published events will leave');
  expect(app.listPublished()).toHaveLength(2);
  await expectAccessible(page);
  await saveScreenshot(page, 'agenda-source-remove');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await page.waitForURL(/sources$/);
  expect(app.listPublished()).toEqual([]);
});
