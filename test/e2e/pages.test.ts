import { expect, test } from 'vitest';
import { renderPlaceholderImage } from '../../scripts/demo/images.ts';
import { editSource } from '../../src-main/modules/sources/create-source.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import {
  createArticlePage,
  formatRequestLog,
  PAYWALL_JSON_LD,
  listPathsWithPrefix,
  renderSitemap,
  renderSitemapIndex,
} from '../support/pages.ts';

const IMAGE_RESPONSE = {
  headers: { 'content-type': 'image/svg+xml' },
  body: renderPlaceholderImage('water', 'lead'),
};

test('a shortcut opens the full text; a paywalled article shows the summary, the reason and the link', async () => {
  const app = createTestApp();
  const date = app.clock.now();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([
      createEntry('Bridge closes', { date }),
      createEntry('Brickworks sold', { date: date - HOUR, summary: 'A fund has bought it.' }),
    ]),
    '/news/bridge-closes': createArticlePage('Bridge closes'),
    '/news/brickworks-sold': createArticlePage('Brickworks sold', { head: PAYWALL_JSON_LD }),
    '/lead.jpg': IMAGE_RESPONSE,
  });
  app.addSource(site.url('/feed'));
  await app.crawl();
  const page = await openRenderer(app, '/news', { publishers: [site] });
  const article = page.getByRole('article');
  await page.getByRole('option').first().click();
  await page.getByRole('button', { name: 'Read the full text' }).waitFor();
  expect(listPathsWithPrefix(site, '/news/')).toEqual([]);

  await page.keyboard.press('d');
  await expectPage(article).toContainText('spoke at length of bodytext');
  await expectPage(article.locator('img')).toHaveAttribute('src', site.url('/lead.jpg'));
  await expectAccessible(page);
  await saveScreenshot(page, 'reader');

  await page.keyboard.press('j');
  await expectPage(article).toContainText('A fund has bought it.');
  await page.keyboard.press('d');
  await expectPage(article.getByRole('alert')).toContainText('subscribers');
  await expectPage(article).toContainText('A fund has bought it.');
  await saveScreenshot(page, 'paywall');

  await page.keyboard.press('i');
  await expectPage(page.getByRole('dialog')).toContainText(/the source gave a picture.*behind a paywall.*P7/);
  await expectAccessible(page);
  await saveScreenshot(page, 'fetch-record');
  expect(formatRequestLog(site).filter((line) => line.includes('/news/'))).toEqual([
    'person /news/bridge-closes',
    'person /news/brickworks-sold',
  ]);
});

test('a row without an image fetches a thumbnail when it becomes visible', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', {
    '/feed': renderRss([createEntry('Bridge closes', { image: undefined })]),
    '/news/bridge-closes': createArticlePage('Bridge closes'),
    '/lead.jpg': IMAGE_RESPONSE,
  });
  const id = app.addSource(site.url('/feed'), { pages: 'none' });
  await app.crawl();
  editSource(app, id, { pages: 'thumbnails' });
  const page = await openRenderer(app, '/news?view=all', { publishers: [site] });
  await expectPage(page.getByRole('option').locator('img')).toHaveAttribute('src', site.url('/lead.jpg'));
  expect(formatRequestLog(site)).toContain('bot /news/bridge-closes');
});

test('a sitemap is discovered from a home page, and its sections can be selected', async () => {
  const app = createTestApp();
  const date = app.clock.now();
  const paths = [
    '/local/bridge-closes-for-repairs',
    '/local/market-moves',
    '/sport/derby-is-drawn',
    '/culture/choir-turns-fifty',
  ];
  const site = await app.startPublisher('paper.localhost', {
    '/': createArticlePage('The Paper'),
    '/robots.txt': 'Sitemap: /index.xml',
    '/index.xml': renderSitemapIndex([{ path: '/part.xml', date }]),
    '/part.xml': renderSitemap(paths.map((path) => ({ path, date }))),
  });
  const page = await openRenderer(app, '/sources/add');
  await page.getByRole('textbox', { name: 'Address', exact: true }).fill(site.url());
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /Preview: .*index\.xml/ }).click();
  await page.getByRole('button', { name: 'Look for sections' }).click();
  await page.getByText('/local 2').click();
  await page.getByLabel('Another section').fill('Culture/');
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('checkbox', { name: '/culture' })).toBeChecked();
  await expectAccessible(page);
  await saveScreenshot(page, 'sitemap');
  await page.getByRole('button', { name: 'Add this source' }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).not.toHaveText('Add a source');

  await app.crawl();
  await expectPage(page.getByRole('option')).toHaveText([
    /Bridge closes for repairs/,
    /Market moves/,
    /Choir turns fifty/,
  ]);
});

test('a watched page’s change is shown as a word diff, and a shortcut opens the full text', async () => {
  const app = createTestApp();
  const renderAgenda = (time: string, extra: string) =>
    `<html><h1>Finance committee</h1><p>Thursday at ${time} in the chamber.</p><ol><li>Minutes</li>${extra}<li>Questions</li></ol></html>`;
  const site = await app.startPublisher('town.localhost', { '/agenda': renderAgenda('18:30', '') });
  const page = await openRenderer(app, '/sources/add');
  await page.getByRole('textbox', { name: 'Address', exact: true }).fill(site.url('/agenda'));
  await page.keyboard.press('Enter');
  await page.getByText('Watch this page').click();
  await expectPage(page.getByText('Thursday at 18:30')).toBeVisible();
  await saveScreenshot(page, 'document-preview');
  await page.getByRole('button', { name: 'Add this source' }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).not.toHaveText('Add a source');

  await app.crawl();
  site.routes['/agenda'] = renderAgenda('16:00', '<li>Sale of the allotments</li>');
  await app.crawl(6 * HOUR);
  await page.getByRole('link', { name: 'Inbox' }).click();
  await page.getByRole('option', { name: /allotments/ }).click();
  const article = page.getByRole('article');
  await expectPage(article.locator('del')).toContainText(['18']);
  await expectPage(article.locator('ins').last()).toHaveText('Sale of the allotments');
  await expectAccessible(page);
  await saveScreenshot(page, 'document');
  await page.keyboard.press('d');
  await expectPage(article).toContainText('Questions');
});
