import { _electron, type Page } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { findElectronBinary } from '../../scripts/electron-binary.ts';
import { hasDisplay } from '../../src-main/entrypoints/server/browser.ts';
import { expectPage } from '../support/browser.ts';
import { ROOT, createTempDirectory } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { startPublisher } from '../support/publisher.ts';
import { openAppInBrowser } from './app-in-browser.ts';

/** `openLink` passes a link to the app, as the operating system would. */
async function addAndTriage(page: Page, openLink: (link: string) => unknown) {
  const bridge = createEntry('Bridge closes', { date: Date.now(), image: undefined });
  const courier = await startPublisher(Date, '127.0.0.1', { '/feed': renderRss([bridge]) });
  await page.getByText('English', { exact: true }).click();
  await page.getByRole('button', { name: 'Add the first source' }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('heading', { name: 'Settings' }).waitFor();

  await openLink(`feed:${courier.url('/feed')}`);
  // In a browser, a linked URL is previewed only when the user requests it.
  if (!page.url().startsWith('app:')) await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('button', { name: 'Add this source' }).click();
  await page.getByRole('option', { name: /Bridge closes/ }).click();
  await page.keyboard.press('1');
  await expectPage(page.getByRole('link', { name: 'Kept 1' })).toBeVisible();
  return courier.requests.map(({ agent }) => agent.split('/')[0]);
}

test('smoke: the real app adds a feed and triages it', async ({ skip }) => {
  const executablePath = findElectronBinary();
  skip(!executablePath, 'Electron’s binary has not been fetched: node node_modules/electron/install.js');
  skip(!hasDisplay(), 'there is no display: run it under xvfb-run');
  const app = await _electron.launch({
    executablePath,
    args: [ROOT, `--user-data-dir=${createTempDirectory()}`],
    chromiumSandbox: true,
    env: { ...process.env, COPYTASTER_DATA: createTempDirectory(), COPYTASTER_ALLOW_PRIVATE: '127.0.0.1' },
  });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  const openLink = (link: string) =>
    app.evaluate((electron, url) => electron.app.emit('second-instance', {}, [url]), link);
  expect(await addAndTriage(page, openLink)).toContain('CopytasterBot');
  expect(page.url()).toMatch(/^app:\/\/desk\//);
  expect(await page.evaluate('typeof require + typeof process')).toBe('undefinedundefined');
});

test('the smoke test passes in Chromium with the Electron mock', async () => {
  const { page, app } = await openAppInBrowser();
  expect(await addAndTriage(page, (link) => app.emit('second-instance', {}, [link]))).toContain(
    'CopytasterBot',
  );
});
