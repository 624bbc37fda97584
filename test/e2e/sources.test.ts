import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MESSAGES } from '../../src-main/locales/index.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { createAppWithInbox, pressKeys } from './inbox.ts';

test('each source shows its failure reason, and can be resumed, edited, paused and removed', async () => {
  const { app, sourceId } = await createAppWithInbox(['Anchor']);
  const responses = {
    Busy: { status: 429, headers: { 'retry-after': '7200' } },
    Broken: { status: 500 },
    Gone: { status: 410 },
  };
  for (const [title, response] of Object.entries(responses)) {
    const publisher = await app.startPublisher(`${title.toLowerCase()}.localhost`, { '/feed': response });
    app.addSource(publisher.url('/feed'), { title });
  }
  await app.crawl();
  const page = await openRenderer(app, '/sources');
  const getRow = (title: string) => page.getByRole('row', { name: title });
  const runRowAction = async (title: string, action: string) => {
    await page.getByRole('button', { name: `Actions for ${title}` }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await expectPage(getRow('Busy')).toContainText('Paused until 12:00 at the publisher’s request.');
  await expectPage(getRow('Broken')).toContainText(/Failing.*500.*tried less often/);
  await expectPage(getRow('Gone')).toContainText(/Stopped.*until someone resumes it/);
  await expectPage(getRow('The Courier')).toContainText(/10 minutes.*10:00.*10:10/);
  await expectAccessible(page);
  await pressKeys(page, 'r');
  await expectPage(page.getByText('No source is due yet. Next read: 10:10.').last()).toBeVisible();

  await runRowAction('Gone', 'Resume');
  await expectPage(getRow('Gone')).not.toContainText('Stopped');
  await runRowAction('Broken', 'Remove');
  await expectPage(getRow('Broken')).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectPage(getRow('Broken')).toBeVisible();

  await getRow('The Courier').getByRole('link', { name: 'The Courier' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Courier, local desk');
  await page.getByLabel('Folder (optional)').fill('Region');
  await page.getByRole('button', { name: 'Time between reads' }).click();
  await page.getByRole('option', { name: '1 hour' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expectPage(page.getByRole('heading', { level: 1 })).toHaveText('Courier, local desk');
  await page.getByRole('button', { name: 'Pause' }).click();
  await expectPage(page.getByText('It is not read until someone resumes it.')).toBeVisible();
  expect(app.getSource(sourceId)).toMatchObject({ folder: 'Region', intervalMs: HOUR, state: 'paused' });
  await expectAccessible(page);
  await saveScreenshot(page, 'source');
});

test('a list is imported with a report on every line, and exported again', async () => {
  const app = createTestApp();
  const bote = await app.startPublisher('bote.localhost');
  const page = await openRenderer(app);
  await page.getByRole('link', { name: 'Import a list' }).click();
  await page.getByLabel('Or paste a list').waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'import');
  const csv = `Name;Adresse;Ordner\r\nMünchner Bote;${bote.url('/rss')};Süden\r\nArchiv;ftp://archiv.localhost/;\r\n`;
  await page.locator('input[type=file]').setInputFiles({
    name: 'quellen.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`\ufeff${csv}`, 'utf16le'),
  });
  await expectPage(page.getByRole('alert')).toHaveText('1 source added. 1 line could not be used.');
  await expectPage(page.getByRole('row')).toHaveText([
    /Line/,
    /^3Archiv.*Not added .+/,
    /^2Münchner Bote.*Added/,
  ]);
  await expectAccessible(page);
  await saveScreenshot(page, 'import-report');

  await page.getByRole('button', { name: 'Import another' }).click();
  await page.getByLabel('Or paste a list').fill(`${bote.url('/rss')}\n\n${bote.url('/sport')}`);
  await page.getByRole('button', { name: 'Import these' }).click();
  await expectPage(page.getByRole('alert')).toHaveText('1 source added. 1 was there already.');

  await pressKeys(page, 'g', 's');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export as OPML' }).click();
  const opml = readFileSync(await (await downloading).path(), 'utf8');
  expect(opml).toMatch(/Süden[^]*Münchner Bote[^]*bote\.localhost:\d+\/rss/);
  expect(opml).toContain(bote.url('/sport'));
  expect(bote.requests).toEqual([]);
});

test('an external link fills the URL field without a request, and a failing URL shows the cause', async () => {
  const app = createTestApp();
  const courier = await app.startPublisher('courier.localhost');
  const page = await openRenderer(app, `/sources/add?url=${encodeURIComponent(courier.url('/missing'))}`);
  await expectPage(page.getByRole('textbox', { name: 'Address' })).toHaveValue(courier.url('/missing'));
  expect(app.listLedger()).toEqual([]);
  await pressKeys(page, 'Enter');
  await expectPage(page.getByRole('alert')).toContainText('404');
  expect(courier.listPaths()).toEqual(['/missing']);
});

test('progress is shown while sources are read', async () => {
  const { app, courier } = await createAppWithInbox([]);
  const page = await openRenderer(app);
  const response = Promise.withResolvers<{ status: number }>();
  courier.routes['/feed'] = () => response.promise;
  const crawl = app.crawl(HOUR);
  await expectPage(page.getByRole('progressbar')).toBeAttached();
  await expectPage(page.getByText('Reading: 0 of 1')).toBeVisible();
  response.resolve({ status: 304 });
  await crawl;
  await expectPage(page.getByRole('progressbar')).toHaveCount(0);
});

test('the screen of a deleted source shows a not-found message', async () => {
  const { app, sourceId } = await createAppWithInbox(['Anchor']);
  const page = await openRenderer(app, `/sources/${sourceId}`);
  await expectPage(page.getByRole('button', { name: 'Save' })).toBeVisible();
  await app.api.sources[':id'].$delete({ param: { id: String(sourceId) } });
  await expectPage(page.getByText(MESSAGES.en.sources.gone)).toBeVisible();
});
