import { expect, test } from 'vitest';
import { createUploadFixture, finishUploads, readRemoteFiles } from '../modules/uploads/fixture.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';

test(
  'an administrator sets up the upload, and confirms a changed host key',
  { timeout: 180_000 },
  async () => {
    const { app, server, directory, expectMirrored } = await createUploadFixture();
    const page = await openRenderer(app, '/events/1/publish');
    const clickButton = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await clickButton('Set up the upload…');
    await page.getByLabel('Server', { exact: true }).fill('web.localhost');
    await page.getByLabel('Port').last().fill(String(server.settings.port));
    await page.getByLabel('User name').fill(server.settings.username);
    await page.getByText('Private key').click();
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(server.clientKey.file);
    await page.getByLabel('Folder on the server').fill(directory);
    await expectAccessible(page);
    await saveScreenshot(page, 'upload-settings');
    await clickButton('Connect and upload');
    await expectPage(page.getByText(server.hostKey.fingerprint)).toBeVisible();
    await clickButton('Trust this server');
    await expectPage(page.getByRole('dialog')).toHaveCount(0);
    await finishUploads(app);
    await expectPage(page.getByText(/web.localhost is up to date/)).toBeVisible();
    expectMirrored();
    await clickButton('Test connection');
    await expectPage(page.getByText(/The connection works/).first()).toBeVisible();

    await server.restart({ hostKeys: [server.createKey('new')] });
    await app.setVerdict('reject', app.getEventId('Lesung'));
    await finishUploads(app);
    await expectPage(page.getByText(/out of date. The host key of web.localhost has changed/)).toBeVisible();
    await expectAccessible(page);
    await saveScreenshot(page, 'upload-failing');
    await clickButton('Change server…');
    await clickButton('Connect and upload');
    await expectPage(page.getByText(/not the key that you confirmed/)).toBeVisible();
    await saveScreenshot(page, 'upload-host-key');
    await clickButton('Trust this server');
    await expectPage(page.getByRole('dialog')).toHaveCount(0);
    await finishUploads(app);
    expectMirrored();

    await clickButton('Stop uploading');
    await page.getByRole('dialog').getByRole('button', { name: 'Stop uploading' }).click();
    await expectPage(page.getByRole('button', { name: 'Set up the upload…' })).toBeVisible();
    await finishUploads(app);
    expect(readRemoteFiles(directory, true).size).toBe(0);
  },
);
