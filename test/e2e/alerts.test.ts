import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createAlertFixture, deliverAlerts } from '../modules/notifications/support.ts';
import { FIRE_HEADLINES } from '../modules/topics/support.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { expectAccessible, expectPage, openPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { startMailpit } from '../support/mailpit.ts';
import { startReceiver } from '../support/receivers.ts';
import { getCredentials, PASSWORD, startSharedServer } from '../support/shared-server.ts';

test('an editor adds channels, tests them, and sends a watchlist to them', async () => {
  const { app, publishAndDeliver, watchlistId } = await createAlertFixture();
  const [mailpit, slack] = [await startMailpit(), await startReceiver('slack')];
  const page = await openRenderer(app, '/settings?tab=alerts');
  const dialog = page.getByRole('dialog');
  const getRow = (name: string) =>
    page.getByRole('region', { name: 'Channels' }).getByRole('listitem').filter({ hasText: name });
  await expectPage(getRow('Desktop notification')).toBeVisible();
  await saveScreenshot(page, 'alerts-empty');

  await page.getByRole('button', { name: 'Set up the mail server' }).click();
  await dialog.getByLabel('Server', { exact: true }).fill('127.0.0.1');
  await dialog.getByLabel('Port').fill(String(mailpit.port));
  await dialog.getByText('None').click();
  await dialog.getByLabel('Sender’s address').fill('desk@post.example');
  await saveScreenshot(page, 'alerts-mail-server');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expectPage(dialog).toBeHidden();

  await page.getByRole('button', { name: 'Add a channel' }).click();
  await dialog.getByLabel('Name').fill('Ada');
  await dialog.getByLabel('Send to').fill('ada@post.example');
  await dialog.getByRole('button', { name: 'Add a channel' }).click();
  await getRow('Ada').getByRole('button', { name: 'Send a test' }).click();
  await expectPage(getRow('Ada')).toContainText('Last sent');

  await page.getByRole('button', { name: 'Add a channel' }).click();
  await dialog.getByText('Slack', { exact: true }).click();
  await dialog.getByLabel('Address').fill(slack.url);
  await dialog.getByText('Quiet hours').click();
  await expectAccessible(page);
  await saveScreenshot(page, 'alerts-channel');
  await dialog.getByRole('button', { name: 'Add a channel' }).click();
  slack.failure = { status: 404, body: 'channel_not_found' };
  await getRow('Slack').getByRole('button', { name: 'Send a test' }).click();
  await expectPage(getRow('Slack')).toContainText(/Last failure.*channel_not_found/);
  slack.failure = undefined;
  await expectAccessible(page);
  await saveScreenshot(page, 'alerts-settings');

  await page.goto(new URL(`/watchlists/${watchlistId}`, page.url()).href);
  await page.getByRole('button', { name: 'Choose channels' }).click();
  await dialog.getByRole('radiogroup', { name: 'Slack' }).getByText('At once').click();
  await dialog.getByRole('radiogroup', { name: 'Ada' }).getByText('In the digest').click();
  await saveScreenshot(page, 'alerts-watchlist');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expectPage(dialog).toBeHidden();
  await publishAndDeliver('Echo', { title: 'Ferry sails' });
  expect(slack.listPayloads()).toMatchObject([{ text: 'Ferries: 1 new story – Ferry sails' }]);
  await deliverAlerts(app, HOUR);
  expect((await mailpit.listMessages()).map(({ Subject }) => Subject)).toEqual([
    'Test from Copytaster',
    'Digest: 1 alert',
  ]);
});

test('the e-mailed briefing fits a phone and a desktop', async () => {
  const { app } = await startSharedServer();
  const { subscribe, publishEntries, publishers } = await createAlertFixture(app, ['Echo', 'Post']);
  const mailpit = await startMailpit();
  saveSettings(app.db, { 'desk.url': 'https://desk.example.org', 'newsroom.name': 'Portwell Courier' });
  await app.api['mail-server'].$put({ json: mailpit.settings });
  const { id } = await (
    await app.api.channels.$post({ json: { kind: 'email', name: 'Ada', to: 'ada@post.example' } })
  ).json();
  await subscribe(id, 'briefing');
  await publishEntries(
    'Echo',
    { title: FIRE_HEADLINES[0] },
    { title: 'Night ferry to the islands returns after a two-year break' },
  );
  await publishEntries(
    'Post',
    { title: FIRE_HEADLINES[1] },
    { title: `Ferry: ${'Donaudampfschifffahrt'.repeat(3)}` },
  );
  await deliverAlerts(app, 22 * HOUR);

  const [{ HTML }] = await mailpit.listMessages();
  const { site } = publishers.Echo;
  site.routes['/mail'] = { headers: { 'content-type': 'text/html' }, body: HTML };
  const page = await openPage(site.url('/mail'));
  await expectPage(page.getByRole('link', { name: 'Open in Copytaster' })).toHaveCount(3);
  for (const width of [390, 1100]) {
    await page.setViewportSize({ width, height: 760 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    const outputDirectory = process.env.COPYTASTER_SCREENSHOTS;
    if (outputDirectory) await page.screenshot({ path: join(outputDirectory, `alerts-mail-${width}.png`) });
  }
});

test('a shared desk shows a failing channel in a banner, and the outcome of a mailed invitation', async () => {
  const { app, origin } = await startSharedServer();
  const { addChannel, publishAndDeliver } = await createAlertFixture(app);
  const mailpit = await startMailpit();
  await app.api['mail-server'].$put({ json: mailpit.settings });
  (await addChannel('slack')).failure = { status: 404, body: 'channel_not_found' };
  await publishAndDeliver('Echo', { title: 'Ferry sails' });
  for (let count = 0; count < 3; count++) await deliverAlerts(app, HOUR);
  const page = await openPage(`${origin}/settings?tab=people`, { now: app.clock.now() });
  await page.getByLabel('E-mail address', { exact: true }).fill(getCredentials('Admin').email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');

  await page.getByRole('button', { name: 'Invite someone' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Newcomer');
  await page.getByLabel('E-mail address').fill('newcomer@post.example');
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('dialog')).toContainText('was e-mailed to newcomer@post.example');
  await saveScreenshot(page, 'alerts-invitation');
  await page.keyboard.press('Escape');

  await expectPage(page.getByText(/slack 1/)).toBeVisible();
  await page.getByRole('link', { name: 'Show', exact: true }).click();
  await expectPage(page.getByRole('region', { name: 'Channels' })).toContainText('channel_not_found');
  await saveScreenshot(page, 'alerts-failing');
});
