import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src-main/shared/units.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { createStoryInserter } from '../support/archive.ts';
import {
  expectAccessible,
  expectPage,
  openRenderer,
  saveScreenshot,
  typeDateTime,
} from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { createFeedFixture, createPressRelease } from '../support/feed-fixture.ts';
import { createTownFixture } from '../support/town.ts';

async function createAppWithStories() {
  const fixture = await createFeedFixture(['Newswire', 'Echo', 'Kurier']);
  await fixture.publishEntries('Kurier', {
    title: 'Stadtrat vertagt den Haushalt',
    summary: 'Frau Müller will die Fähre am Harbour retten.',
  });
  fixture.app.clock.advance(4 * DAY);
  await fixture.publishEntries('Newswire', createPressRelease());
  await fixture.publishEntries('Echo', createPressRelease('Drivers face long detour as bridge shuts'), {
    title: 'Lido reopens',
  });
  await fixture.publishEntries('Kurier', createPressRelease());
  return fixture;
}

const getRows = (page) => page.locator('[data-pane=main]').getByRole('option');

test('incremental search shows highlights, events, filters and a chart', async () => {
  const { app } = await createAppWithStories();
  await createTownFixture(app).addCalendar('town', [
    { UID: '1', SUMMARY: 'Harbour festival', DTSTART: '20260320T200000', LOCATION: 'Quay' },
  ]);
  await app.crawl();
  const page = await openRenderer(app, '/news');
  await page.keyboard.press('/');
  await expectPage(page.getByText('Search the whole desk')).toBeVisible();
  await saveScreenshot(page, 'search-start');

  await page.keyboard.type('muell');
  await expectPage(getRows(page).locator('mark')).toHaveText(['Müller']);
  await page.keyboard.press('Enter');
  await page.keyboard.press('/');
  await page.keyboard.type('harbour');
  await expectPage(getRows(page)).toHaveCount(2);
  await expectPage(page.getByRole('img', { name: 'Hits per day' })).toBeVisible();
  await expectPage(page.getByRole('link', { name: 'Harbour festival' })).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('j');
  await expectPage(page.getByRole('article').locator('mark')).toHaveText(['Harbour', 'harbour']);
  await saveScreenshot(page, 'search');

  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByRole('combobox', { name: 'Source or folder' }).fill('Folder: Ech');
  await page.getByRole('option', { name: 'Folder: Echo folder' }).click();
  await expectPage(getRows(page)).toHaveText([/Drivers face long detour/]);
  await expectAccessible(page);
  await typeDateTime(page, 'To', '01 01 2020');
  await expectPage(page.getByText('No story matches')).toBeVisible();
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expectPage(getRows(page)).toHaveCount(2);
});

test('a group lists its publishers chronologically, and a split can be undone', async () => {
  const { app } = await createAppWithStories();
  const page = await openRenderer(app, '/news');
  await getRows(page)
    .filter({ has: page.getByRole('img', { name: 'Also at 2 other outlets' }) })
    .click();
  const copies = page.getByRole('region', { name: 'Who had it first' }).getByRole('listitem');
  await expectPage(copies).toHaveText([
    /Newswire.*First/,
    /Echo.*10 minutes later/,
    /Kurier.*20 minutes later/,
  ]);
  await expectAccessible(page);
  await saveScreenshot(page, 'group');

  for (const key of ['o', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expectPage(copies).toHaveCount(2);
  await expectPage(getRows(page).filter({ hasText: 'Drivers face long detour' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expectPage(copies).toHaveCount(3);
  await expectPage(getRows(page)).toHaveCount(3);
});

test('a search becomes a watchlist, which counts and notifies', async () => {
  const { app, publishEntries: publish } = await createAppWithStories();
  const page = await openRenderer(app, '/search?q=bridge');
  await page.evaluate(() => {
    window.shown = [];
    window.Notification = class extends EventTarget {
      static permission = 'granted';
      constructor(title, { body }) {
        super();
        window.shown.push(`${title}. ${body}`);
      }
    };
  });
  await page.getByRole('button', { name: 'Watch this search' }).click();
  await expectPage(page.getByLabel('Words to watch for')).toHaveValue('bridge');
  await expectAccessible(page);
  await saveScreenshot(page, 'watchlist-new');
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('link', { name: 'bridge 1' })).toBeVisible();

  // The link renders before the list, and a list that loads after the next import would already contain that story.
  await expectPage(page.getByRole('listbox', { name: 'bridge' }).getByRole('option')).toHaveCount(1);
  await publish('Echo', { title: 'Footbridge or bridge: the debate' });
  await expectPage(page.getByRole('link', { name: 'bridge 2' })).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => window.shown))
    .toEqual(['bridge: 1 new story. Footbridge or bridge: the debate – Echo']);
  await page.keyboard.press('.');
  await expectPage(getRows(page)).toHaveCount(2);
  await page.keyboard.press('j');
  await expectPage(page.getByRole('link', { name: 'bridge 1' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Remove this watchlist' }).click();
  await expectPage(page.getByText('Watch what you cover')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expectPage(page.getByRole('heading', { level: 1, name: 'bridge' })).toBeVisible();
});

test('a watchlist count above the cap is shown as 500+', async () => {
  const app = createTestApp();
  const addStory = createStoryInserter(app, 'ferries.localhost', 'inbox');
  app.db.transaction(() => {
    for (let age = 0; age < 510; age++) addStory(app.clock.now() - age * MINUTE, { title: `Ferry ${age}` });
  });
  await app.api.watchlists.$post({ json: { name: 'Ferries', query: 'ferry' } });
  const page = await openRenderer(app, '/watchlists');
  await expectPage(page.getByRole('link', { name: 'Ferries 500+' })).toBeVisible();
  await expectPage(page.getByRole('link', { name: 'Watchlists 500+' })).toBeVisible();
  await saveScreenshot(page, 'watchlist-capped');
});

test('in German: a shortcut selects the next watchlist, and a muted story names its rule', async () => {
  const { app, publishEntries: publish } = await createAppWithStories();
  saveSettings(app.db, { 'desk.language': 'de' });
  await app.api.watchlists.$post({ json: { name: 'Hafen', query: 'harbour ODER Fähre', tag: 'Verkehr' } });
  await app.api.watchlists.$post({ json: { name: 'Lotto', query: 'Lotto*', mute: true } });
  await publish('Kurier', { title: 'Die Lottozahlen vom Mittwoch' });
  const page = await openRenderer(app, '/news', { locale: 'de-DE' });
  for (const key of ['g', 'w']) await page.keyboard.press(key);
  await expectPage(getRows(page)).toHaveCount(2);
  await page.keyboard.press('j');
  await saveScreenshot(page, 'watchlist-de');
  await page.keyboard.press('l');
  await expectPage(getRows(page)).toHaveText([/Lottozahlen/]);
  await page.keyboard.press('j');
  await expectPage(page.getByText('Beim Eingang verworfen durch die Regel „Lotto“.')).toBeVisible();

  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('harbour');
  await page.getByRole('button', { name: 'Filter', exact: true }).click();
  await typeDateTime(page, 'Von', '01 01 2026');
  await expectPage(getRows(page)).toHaveCount(2);
  await saveScreenshot(page, 'search-de');
});
