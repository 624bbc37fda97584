// Generates the screenshots in docs/images from the demo app. Run `npm run build` first.
import { join } from 'node:path';
import { serveApp } from './in-process-core.ts';
import { saveSettings } from '../src-main/platform/database/settings.ts';
import { launchChromium } from './chromium.ts';
import { createDemoApp } from './demo/app.ts';
import { ensureBuild } from './build.ts';

const root = join(import.meta.dirname, '..');
ensureBuild();
const app = await createDemoApp();
saveSettings(app.db, { 'desk.language': 'en' });
const server = await serveApp(app, {
  host: '127.0.0.1',
  port: 0,
  rendererDirectory: join(root, 'dist/renderer'),
});
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1.5,
    locale: 'en-GB',
  });
  const saveScreenshot = async (name: string): Promise<void> => {
    await page.mouse.move(0, 0);
    // Wait for images, counts and detail panels to load.
    await page.waitForTimeout(2000);
    await page.screenshot({ path: join(root, `docs/images/${name}.png`) });
  };
  await page.goto(server.url);
  await page.getByRole('option', { name: 'Night ferry to return' }).click();
  await page.getByRole('article').getByText('Shift workers').waitFor();
  await saveScreenshot('news');

  await page.getByRole('link', { name: 'Top stories' }).click();
  await saveScreenshot('topics');

  await page.getByRole('link', { name: /^Events/ }).click();
  await page.getByRole('option', { name: 'Public meeting' }).click();
  await saveScreenshot('events');

  await page.getByRole('link', { name: 'Publishers', exact: true }).click();
  await page.getByRole('link', { name: 'Towpath Times' }).click();
  await page.getByRole('tab', { name: 'Ledger' }).waitFor();
  await saveScreenshot('publisher');
} finally {
  await browser.close();
  await server.close();
  await app.close();
}
