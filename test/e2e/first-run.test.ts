import { expect, test } from 'vitest';
import { HOUR } from '../../src-main/shared/units.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';

test('a new user completes setup, adds a source, triages the inbox and excludes a publisher', async () => {
  const app = createTestApp();
  const now = app.clock.now();
  const courier = await app.startPublisher('courier.localhost', {
    '/': '<!doctype html><html><head><title>Courier</title><link rel="alternate" type="application/rss+xml" title="Local news" href="/feed"></head><body><p>Welcome</p></body></html>',
    '/feed': renderRss(
      [
        createEntry('Bridge closes for repairs', { date: now - HOUR }),
        createEntry('Library opens late', { date: now - 2 * HOUR }),
        createEntry('Last winter in pictures', { date: now - 900 * HOUR }),
      ],
      { title: 'The Courier' },
    ),
  });
  const page = await openRenderer(app, '/', { firstRun: true });
  await expectAccessible(page);
  await saveScreenshot(page, 'first-run');

  await page.getByLabel('Name of the newsroom').fill('Harbour Post');
  await page.getByLabel('Contact e-mail address').fill('desk at harbour');
  await page.getByRole('button', { name: 'Add the first source' }).click();
  await expectPage(page.getByLabel('Contact e-mail address')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Contact e-mail address').fill('desk@harbour.example');
  await page.getByRole('combobox', { name: 'Time zone' }).fill('Lisb');
  await page.getByRole('option', { name: 'Europe/Lisbon' }).click();
  await page.getByRole('button', { name: 'Add the first source' }).click();

  await page.getByRole('textbox', { name: 'Address', exact: true }).fill(courier.url('/'));
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Preview: Local news' }).waitFor();
  await saveScreenshot(page, 'offers');
  await page.getByRole('button', { name: 'Preview: Local news' }).click();
  await expectPage(page.getByRole('heading', { name: 'Bridge closes for repairs' })).toBeVisible();
  expect(app.listTitles()).toEqual([]);
  await expectAccessible(page);
  await saveScreenshot(page, 'preview');
  await page.getByLabel('Folder (optional)').fill('Region');
  await page.getByRole('button', { name: 'Add this source' }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).not.toHaveText('Add a source');

  await app.crawl();
  const rows = page.getByRole('listbox').getByRole('option');
  await expectPage(rows).toHaveCount(3);
  expect(courier.requests.at(-1)?.agent).toContain('desk@harbour.example');

  await page.getByRole('link', { name: 'Inbox' }).click();
  await expectPage(rows).toHaveText([/Bridge closes.*The Courier07:00/, /Library opens late/]);
  await page.keyboard.press('j');
  await expectPage(page.getByRole('link', { name: 'Original at courier.localhost' })).toHaveAttribute(
    'href',
    courier.url('/news/bridge-closes-for-repairs'),
  );
  await expectAccessible(page);
  await page.keyboard.press('1');
  await page.keyboard.press('3');
  await expectPage(page.getByText('The inbox is clear')).toBeVisible();
  await expectPage(page.getByRole('link', { name: 'Kept 1' })).toBeVisible();

  await page.getByRole('main').getByRole('link', { name: 'All stories' }).click();
  await rows.last().click();
  await page.keyboard.press('e');
  await page.getByRole('dialog').getByRole('button', { name: 'Exclude', exact: true }).click();
  await expectPage(page.getByText('No stories yet')).toBeVisible();
  const requestCount = courier.requests.length;
  await app.crawl(HOUR);
  expect(courier.requests).toHaveLength(requestCount);
  await expectAccessible(page);
  await page.keyboard.press('Control+z');
  await expectPage(rows).toHaveCount(3);
});
