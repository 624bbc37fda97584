import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src-main/shared/units.ts';
import { getPolicy } from '../../src-main/crawler/queries/policy.ts';
import { getSettings } from '../../src-main/platform/database/settings.ts';
import { listSources } from '../../src-main/modules/sources/queries/sources.ts';
import { addTag } from '../../src-main/modules/annotations/queries/tags.ts';
import { listAllWatchlists } from '../../src-main/modules/watchlists/queries/watchlists.ts';
import { expectAccessible, expectPage, openPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss } from '../support/feeds.ts';
import { getCredentials, startSharedServer, PASSWORD } from '../support/shared-server.ts';
import { createFeedFixture } from '../support/feed-fixture.ts';

test('typed limits and time zones are parsed or rejected', async () => {
  const app = createTestApp();
  const page = await openRenderer(app, '/settings');
  const save = page.getByRole('button', { name: 'Save', exact: true });
  const zone = page.getByRole('combobox', { name: 'Time zone' });
  await zone.fill('Neustadt');
  await zone.press('Tab');
  await save.click();
  await expectPage(page.getByText('“Neustadt” is not a time zone')).toBeVisible();
  await zone.fill('Santiago');
  await zone.press('Tab');
  await expectPage(zone).toHaveValue('America/Santiago');
  await save.click();
  await expect.poll(() => getSettings(app.db)['desk.timeZone']).toBe('America/Santiago');

  await page.getByRole('tab', { name: 'Limits' }).click();
  await page.getByRole('tabpanel').getByText('Feeds', { exact: true }).click();
  const interval = page.getByRole('tabpanel').getByRole('textbox').first();
  await page.getByRole('textbox', { name: 'Pause between requests' }).fill('2,5');
  await interval.fill('5');
  await interval.press('Enter');
  await expectPage(page.getByText('Must lie between 10 minutes and')).toBeVisible();
  await expectPage(page.getByText('Nothing was saved')).toBeVisible();
  expect(getPolicy(app.db).lanes.feed).toMatchObject({ minIntervalMs: 10 * MINUTE, pauseMs: 1000 });
  await saveScreenshot(page, 'limits-refused');
  await interval.fill('2 hours');
  await save.click();
  await expect
    .poll(() => getPolicy(app.db).lanes.feed)
    .toMatchObject({ minIntervalMs: 2 * HOUR, pauseMs: 2500 });
  await expectPage(interval).toHaveValue('120 minutes');
});

test('changing the URL discards the preview', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('echo.localhost', { '/a': renderRss([]), '/b': renderRss([]) });
  const page = await openRenderer(app, '/sources/add');
  const urlField = page.getByRole('textbox', { name: 'Address', exact: true });
  const name = page.getByRole('textbox', { name: 'Name' });
  await urlField.fill(site.url('/a'));
  await urlField.press('Enter');
  await expectPage(name).toBeVisible();
  await urlField.fill(site.url('/b'));
  await expectPage(name).toBeHidden();
  await urlField.press('Enter');
  await name.press('Enter');
  await expect.poll(() => listSources(app.db).map(({ url }) => url)).toEqual([site.url('/b')]);
});

test('"Watch this search" keeps the typed query and every filter', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    publishers: outlets,
  } = await createFeedFixture(['Echo']);
  await publish('Echo', ...['Ferry tagged', 'Ferry untagged', 'Ferryman tagged'].map((title) => ({ title })));
  addTag(app.db, [idOf('Ferry tagged'), idOf('Ferryman tagged')], 'Port', app.user.id);
  const filters = { tag: 'Port', view: 'inbox', from: '2026-01-01', to: '2030-12-31' };
  const page = await openRenderer(app, `/search?q=ferry&${new URLSearchParams(filters)}`);
  await page.getByRole('button', { name: 'Watch this search' }).click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'Source or folder' }).fill('Echo');
  await page.getByRole('dialog').getByText('New watchlist').click();
  await expectAccessible(page);
  await saveScreenshot(page, 'watchlist-filters');
  await page.getByRole('button', { name: 'Save the watchlist' }).click();
  await expectPage(page.getByRole('link', { name: 'ferry 1' })).toBeVisible();
  await expectPage(page.getByRole('listbox', { name: 'ferry' }).getByRole('option')).toHaveText([
    /Ferry tagged/,
  ]);
  expect(listAllWatchlists(app.db)).toMatchObject([{ query: 'ferry', sourceId: outlets.Echo.id, filters }]);
  await saveScreenshot(page, 'watchlist-filtered');
});

test('in multi-user mode, the language under General is per user', async () => {
  const { app, origin } = await startSharedServer();
  const page = await openPage(`${origin}/settings`, { now: app.clock.now() });
  await page.getByLabel('E-mail address', { exact: true }).fill(getCredentials('Admin').email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('radiogroup', { name: 'Your language' }).getByText('Deutsch').click();
  await expectPage(page.locator('html')).toHaveAttribute('lang', 'de');
  expect(getSettings(app.db)['desk.language']).toBe('en');
  await saveScreenshot(page, 'general-shared');
});
