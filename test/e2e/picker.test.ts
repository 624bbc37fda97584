import { expect, test } from 'vitest';
import { HOUR } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { renderListPage } from '../support/list-pages.ts';
import { createTownFixture } from '../support/town.ts';

const toHtmlRoute = (body: string) => ({ body, headers: { 'content-type': 'text/html; charset=utf-8' } });
const TITLES = ['The Weir Quartet', 'A night of sea shanties', 'Poetry on the towpath', 'Spring ceilidh'];

/** A programme whose headings are categories, so that the guess takes the wrong titles. `origin` serves its resources. */
function renderProgramme(origin: string) {
  const cards = TITLES.map(
    (
      title,
      index,
    ) => `<div class="show" style="background: url(${origin}/background.png)"><img src="${origin}/poster.png" onerror="alert(1)">
      <h3>${['Jazz', 'Folk', 'Spoken word', 'Dance'][index]}</h3><p class="on">${20 + index} March, 8 pm</p>
      <p class="act">${title}</p><p>Venue: Old Granary</p><a href="${origin}/tickets">Tickets</a></div>`,
  );
  return `<!doctype html><html lang="en"><head><title>Old Granary</title><base href="${origin}/">
    <link rel="stylesheet" href="${origin}/site.css"><link rel="prefetch" href="${origin}/next"><script src="${origin}/site.js"></script>
    <style>@import url(${origin}/fonts.css);</style></head><body><nav><a href="/visit">Your visit</a><a href="/hire">Hire us</a></nav>
    <main><h1>What’s on</h1>${cards.join('')}<p>&lt;img src="${origin}/text.png"&gt;</p></main>
    <iframe src="${origin}/map"></iframe><video poster="${origin}/still.png"></video><svg><image href="${origin}/logo.png"/></svg></body></html>`;
}

test('a pasted programme goes through the picker to the queue, and its copy loads nothing', async () => {
  const app = createTownFixture();
  await app.api.towns.$post({ json: { name: 'Neustadt' } });
  const assets = await app.startPublisher('assets.localhost');
  const site = await app.startPublisher('granary.localhost', {
    '/whats-on': toHtmlRoute(renderProgramme(assets.origin)),
  });
  const page = await openRenderer(app, '/sources/add', { publishers: [assets, site] });
  const requestedOrigins = new Set<string>();
  page.on('request', (request) => requestedOrigins.add(new URL(request.url()).origin));
  await page.getByRole('textbox').fill(site.url('/whats-on'));
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('radio', { name: 'Events' })).toBeChecked();
  const previewTable = page.getByRole('table', { name: '4 upcoming events' });
  await expectPage(previewTable).toContainText('Spoken word');
  await page.getByText('Watch this page').click();
  await expectPage(page.getByText('The whole page is watched.')).toBeVisible();
  await page.getByRole('radiogroup').getByText('Events').click();
  await saveScreenshot(page, 'picker-preview');

  await page.getByRole('button', { name: 'Choose on the page…' }).click();
  const dialog = page.getByRole('dialog');
  const copy = dialog.getByRole('listbox', { name: 'Text of the page' });
  const entries = dialog.getByRole('region', { name: 'What will be read' });
  await copy.getByRole('option', { name: TITLES[1] }).click();
  await expectPage(entries.getByRole('strong')).toHaveText(TITLES);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expectPage(copy.locator('[data-field=date]')).toHaveCount(4);
  await expectPage(copy).toContainText('<img src=');
  await expectPage(copy.locator(':not(div, span), [style], [src], [href]')).toHaveCount(0);
  await expectAccessible(page);
  await saveScreenshot(page, 'picker-events');

  await dialog.getByText('CSS selectors').click();
  const useButton = dialog.getByRole('button', { name: 'Use this list' });
  for (const [selector, message] of [
    ['p[', 'is not a valid CSS selector'],
    ['.none', 'matches nothing'],
  ] as const) {
    await dialog.getByLabel('Its title').fill(selector);
    await expectPage(dialog.getByRole('alert')).toContainText(message);
    await expectPage(useButton).toBeDisabled();
  }
  await saveScreenshot(page, 'picker-error');
  await dialog.getByLabel('Its title').fill('.act');
  await useButton.click();
  await expectPage(previewTable).toContainText(TITLES[0]!);
  expect(site.listPaths().filter((path) => path !== '/robots.txt')).toEqual(['/whats-on']);
  expect(assets.requests).toEqual([]);
  expect([...requestedOrigins]).toEqual([new URL(page.url()).origin]);

  await page.getByLabel('Name', { exact: true }).press('Enter');
  await page.waitForURL(/events/);
  await app.crawl();
  expect(app.getSource(1).selectors).toEqual({
    record: 'html > body > main > div.show',
    title: '.act',
    date: 'p.on',
  });
  await page.getByRole('main').getByText(TITLES[2]!).first().click();
  await expectPage(page.getByText('This event was read from the page’s layout.')).toBeVisible();
  await saveScreenshot(page, 'picker-queue');
});

test('a redesign is accepted in one step, and another list or part is chosen later', async () => {
  const app = createTestApp();
  const stories = TITLES.map((title, index) => ({
    href: `/news/100${index}`,
    title: `Tickets on sale: ${title}`,
  }));
  const site = await app.startPublisher('town.localhost', {
    '/press': toHtmlRoute(renderListPage(stories)),
    '/notices': toHtmlRoute(renderListPage(stories)),
  });
  const listId = app.addSource(site.url('/press'), {
    kind: 'list',
    pages: 'none',
    selectors: { record: '.old' },
  });
  const documentId = app.addSource(site.url('/notices'), { kind: 'document' });
  await app.crawl(HOUR);
  const requestCount = site.requests.length;
  const page = await openRenderer(app, `/sources/${listId}`);
  await expectPage(
    page.getByText('The new guess starts with “Tickets on sale: The Weir Quartet”').first(),
  ).toBeVisible();
  await saveScreenshot(page, 'picker-redesign');
  const acceptButton = page.getByRole('button', { name: 'Accept the new guess' });
  await acceptButton.click();
  await expectPage(acceptButton).toBeHidden();
  expect(app.getSource(listId).selectors?.record).toContain('div.release');

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Choose on the page…' }).click();
  await dialog.getByRole('button', { name: /Lists found/ }).click();
  await page.getByRole('option', { name: '2 entries: About the town council' }).click();
  await dialog.getByRole('button', { name: 'Use this list' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => app.getSource(listId).selectors?.record).toContain('nav');

  await page.goto(new URL(`/sources/${documentId}`, page.url()).href);
  await page.getByRole('button', { name: 'Choose on the page…' }).click();
  await dialog.getByRole('searchbox').fill('shanties');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const watchedLines = dialog.getByRole('region', { name: 'What will be watched' }).getByRole('listitem');
  await expectPage(watchedLines).toHaveText([stories[1]!.title]);
  await dialog.getByRole('button', { name: 'Larger part' }).click();
  await expectPage(watchedLines).toHaveCount(2);
  await saveScreenshot(page, 'picker-part');
  await dialog.getByRole('button', { name: 'Watch this part' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(() => app.getSource(documentId).selectors)
    .toEqual({ record: 'div.release:nth-of-type(2)' });
  expect(site.requests).toHaveLength(requestCount);
});
