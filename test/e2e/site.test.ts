import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { expectAccessible, expectPage, openPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { startSharedServer } from '../support/shared-server.ts';
import { MARKET } from '../support/town.ts';
import { createSiteFixture, ONE_PIXEL_PNG } from '../modules/publishing/site/fixture.ts';

const SLOW = { timeout: 180_000 };
const PHONE = { viewport: { width: 390, height: 844 } };

const listTitles = (page: Page) => page.locator('h3 a:visible');
const getHeading = (page: Page) => page.getByRole('heading', { level: 1 });
const getLink = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

test(
  'a site that is days old shows the current days, in the town’s time zone, from file://',
  SLOW,
  async () => {
    const { publish, root, getEventPath } = await createSiteFixture();
    await publish();
    const getUrl = (path: string) => pathToFileURL(join(root, 'neustadt', path)).href;
    // It is Wednesday 11 March in the town, and still Tuesday for the reader.
    const page = await openPage(getUrl('index.html'), {
      ...PHONE,
      now: Date.parse('2026-03-10T23:30Z'),
      timezoneId: 'America/Santiago',
    });
    await expectPage(page.locator('h2:visible').first()).toHaveText(/^Today Wednesday,? 11 March 2026$/);
    await expectPage(listTitles(page)).toHaveText(['Chor', 'Chor', 'Konzert', 'Chor', 'Aquarelle']);
    for (const [label, heading] of [
      ['Today', /^Today Wednesday,? 11 March/],
      ['Tomorrow', /^Tomorrow Thursday,? 12 March/],
      ['This weekend', /^13\s?–\s?15 March/],
    ] as const) {
      await getLink(page, label).click();
      await expectPage(getHeading(page)).toHaveText(heading);
    }
    await page.goto(getUrl(getEventPath('Lesung')));
    await expectPage(page.getByText('This event is over.')).toBeVisible();

    await getLink(page, 'Search').click();
    await page.getByRole('searchbox').fill('bucherei');
    await expectPage(page.getByRole('status')).toContainText('Nothing found');
    await page.getByRole('searchbox').fill('KIRCHE chör');
    await expectPage(page.locator('.results li')).toHaveText([/11 Mar.*Chor/]);
    await getLink(page, 'Chor').click();
    await expectPage(page.locator('.dates li:visible')).toHaveCount(3);

    const laterPage = await openPage(getUrl('today.html'), { now: Date.parse('2026-06-01T12:00Z') });
    await expectPage(laterPage).toHaveURL(getUrl('index.html'));
    await expectPage(listTitles(laterPage)).toHaveCount(0);
  },
);

test('every kind of page is accessible and fits a phone, as a shared server serves it', SLOW, async () => {
  const { app, publish, getEventPath } = await createSiteFixture();
  await app.addCalendar('city', [MARKET], { town: 'Altdorf' });
  await app.api.site.$put({ json: { name: 'Kurier', color: '#ffee00' } });
  await app.api.site.logo.$put({ json: { base64: ONE_PIXEL_PNG } });
  for (const [id, language] of ['fr', 'de', 'es'].entries())
    await app.api.towns[':id'].language.$put({ ...app.param(id), json: { language } });
  await publish();
  const { admin, origin } = await startSharedServer(app);
  await admin.request('PUT', '/public-addresses/towns/0', { isOn: true });
  const page = await openPage(`${origin}/public/agenda/region/`, { ...PHONE, now: app.clock.now() });
  await expectPage(getLink(page, 'Aujourd’hui')).toBeVisible();
  const townPaths = [
    '',
    'today.html',
    'weekend.html',
    'days.html',
    'venues.html',
    'embed.html',
    'search.html?q=chor',
    'categories/musik.html',
    getEventPath('Lesung'),
    getEventPath('Chor'),
  ];
  for (const path of ['region/', 'altdorf/today.html', ...townPaths.map((each) => `neustadt/${each}`)]) {
    await page.goto(`${origin}/public/agenda/${path}`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.viewport.width);
  }
  await expectPage(getLink(page, 'Alle Termine abonnieren')).toHaveAttribute(
    'href',
    /^webcal:.*neustadt\/agenda\.ics$/,
  );
});

test('an editor sets the site’s name, colour, logo and image sources', SLOW, async () => {
  const { app, publish, readFile } = await createSiteFixture();
  await publish('https://paper.example/agenda/');
  const page = await openRenderer(app, '/events/1/publish');
  await expectPage(page.getByRole('textbox', { name: 'Code for your website' })).toHaveValue(
    /neustadt\/embed\.html/,
  );
  await page.getByLabel('Name on the site').fill('Neustädter Kurier');
  await page.getByLabel('Colour', { exact: true }).fill('c0392b');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByText('0 of 1 sources allowed').click();
  await page.locator('.publishing-image-sources').getByText('hall').click();
  await expectPage(page.getByText('1 of 1 sources allowed')).toBeVisible();
  const chooseLogo = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await chooseLogo(Buffer.from('<svg/>'));
  await expectPage(page.getByRole('alert').filter({ hasText: 'must be a PNG' })).toBeVisible();
  await expectAccessible(page);
  await saveScreenshot(page, 'site-settings');
  await chooseLogo(Buffer.from(ONE_PIXEL_PNG, 'base64'));
  await expectPage(page.locator('.publishing-mastheads img').first()).toHaveJSProperty('naturalWidth', 1);
  await app.jobs.catchUp();
  expect(readFile('index.html')).toContain('alt="Neustädter Kurier"');
  expect(readFile('assets/site.css')).toContain('#c0392b');
});
