import { expect, test } from 'vitest';
import { MINUTE } from '../../src-main/shared/units.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { startHttpProxy } from '../support/proxies.ts';

test('crawling resumes after the proxy password is entered in the renderer', async () => {
  const { authority } = await startHttpProxy({ credentials: 'anna:secret' });
  const app = createTestApp({ resolveProxy: () => authority });
  const site = await app.startPublisher('paper.localhost', { '/feed': renderRss([createEntry('One')]) });
  app.addSource(site.url('/feed'));
  await app.crawl();
  const page = await openRenderer(app);
  await page.getByRole('link', { name: 'Enter the password' }).click();
  await expectPage(page.getByLabel('Proxy address')).toHaveValue(authority);
  await page.getByLabel('User name').fill('anna');
  await page.getByLabel('Password', { exact: true }).fill('secret');
  await page.keyboard.press('Enter');
  await expectPage(page.getByText('No keyring is available here')).toBeVisible();
  await expectPage(page.getByRole('link', { name: 'Enter the password' })).toBeHidden();
  await expectAccessible(page);
  await saveScreenshot(page, 'proxy');

  await app.crawl(2 * MINUTE);
  expect(app.listTitles()).toEqual(['One']);
  await page.getByRole('button', { name: `Remove the sign-in for ${authority}` }).click();
  await expectPage(page.getByText('Saved sign-ins')).toBeHidden();
});

test('the browser requests no image from a name that resolves to a private address', async () => {
  // The app may reach 127.0.0.0/8 only, so `::1` stands for a private address.
  const app = createTestApp({
    lookup: (host, _options, done) =>
      done(null, [
        host === 'private.localhost' ? { address: '::1', family: 6 } : { address: '127.0.0.1', family: 4 },
      ]),
  });
  const privateSite = await app.startPublisher('private.localhost');
  const site = await app.startPublisher('paper.localhost');
  site.routes['/feed'] = renderRss([
    createEntry('One', { image: privateSite.url('/a.jpg') }),
    createEntry('Two', { image: site.url('/b.jpg') }),
  ]);
  app.addSource(site.url('/feed'), { pages: 'none' });
  await app.crawl();
  const page = await openRenderer(app, '/news?view=all', { publishers: [site, privateSite] });
  await expect.poll(() => site.listPaths(), { timeout: 20_000 }).toContain('/b.jpg');
  await page.getByRole('option', { name: /One/ }).click();
  await page.getByRole('heading', { name: 'One' }).waitFor();
  await expectPage(page.locator('img[src*="private"]')).toHaveCount(0);
  expect(privateSite.requests).toEqual([]);
});

test('an in-app alert remains visible if the system drops the notification', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': renderRss([]) });
  app.addSource(site.url('/feed'));
  await app.crawl();
  const page = await openRenderer(app, '/search?q=bridge');
  await page.evaluate('window.Notification = class extends EventTarget { static permission = "granted" }');
  await page.getByRole('button', { name: 'Watch this search' }).click();
  await page.getByLabel('Words to watch for').press('Enter');
  await page.getByRole('heading', { name: 'bridge', level: 1 }).waitFor();
  const banner = page.getByRole('complementary').filter({ hasText: 'new stor' });
  for (const [title, expected] of [
    ['Bridge closes', 'bridge: 1 new story'],
    ['Toll for the old bridge', 'bridge: 2 new stories'],
  ] as const) {
    site.routes['/feed'] = renderRss([createEntry(title, { date: app.clock.now() })]);
    await app.crawl(10 * MINUTE);
    await expectPage(banner).toContainText(expected);
  }
  await expectAccessible(page);
  await saveScreenshot(page, 'alert');
  await banner.getByRole('button', { name: 'Show' }).click();
  await expectPage(page.getByRole('heading', { name: 'Toll for the old bridge' })).toBeVisible();
  await expectPage(banner).toHaveCount(0);
});
