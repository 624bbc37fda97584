import { test } from 'vitest';
import { expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createEventsCalendarEvent } from '../support/event-apis.ts';
import { createTownFixture } from '../support/town.ts';

test('a pasted page offers its event API, whose preview says that more pages follow', async () => {
  const town = createTownFixture();
  const site = await town.startPublisher('venue.localhost', {
    '/': '<!doctype html><link rel="alternate" href="/wp-json/tribe/events/v1/"><p>Willkommen</p>',
    '/wp-json/tribe/events/v1/events': JSON.stringify({
      events: [createEventsCalendarEvent(1, { title: 'Jazzabend', venue: { venue: 'Stadthalle' } })],
      next_rest_url: '?page=2',
    }),
  });
  const page = await openRenderer(town, `/sources/add?url=${encodeURIComponent(site.url())}`);
  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  await page.getByRole('button', { name: 'Preview: The Events Calendar' }).click();
  await expectPage(page.getByText('only the first page of events')).toBeVisible();
  await page.getByText('Jazzabend').scrollIntoViewIfNeeded();
  await saveScreenshot(page, 'event-api-preview');
});
