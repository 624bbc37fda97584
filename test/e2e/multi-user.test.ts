import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { expectAccessible, expectPage, openPage, saveScreenshot } from '../support/browser.ts';
import { getCredentials, startSharedServer, PASSWORD } from '../support/shared-server.ts';
import { CHOIR, CONCERT, createTownFixture } from '../support/town.ts';
import { openAppInBrowser } from './app-in-browser.ts';

const SLOW = { timeout: 180_000 };

async function typeCredentials(page: Page, name: string, password = PASSWORD) {
  await page.getByLabel('E-mail address', { exact: true }).fill(getCredentials(name).email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

async function signIn(
  { origin, app }: Awaited<ReturnType<typeof startSharedServer>>,
  name: string,
  path: string,
) {
  const page = await openPage(origin + path, { now: app.clock.now() });
  await typeCredentials(page, name);
  await page.getByRole('link', { name, exact: true }).waitFor();
  return page;
}

async function checkScreen(page: Page, name: string) {
  await expectAccessible(page);
  await saveScreenshot(page, name);
}

test('verdicts and assignments synchronize between a journalist and an editor', SLOW, async () => {
  const server = await startSharedServer();
  await server.addUser('Reporter', 'journalist');
  await server.addUser('Editor', 'editor');
  await server.importStories('Bridge closes', 'Library opens');
  const reporter = await signIn(server, 'Reporter', '/news');
  const editor = await signIn(server, 'Editor', '/news');
  const getRow = (page: Page, name: RegExp) => page.getByRole('option', { name });

  await getRow(reporter, /Bridge/).click();
  await reporter.keyboard.press('1');
  await expectPage(getRow(editor, /Bridge/)).toContainText(/Unread.*Kept/);
  await getRow(editor, /Bridge/).click();
  await expectPage(editor.getByRole('article')).toContainText('Reporter');

  await editor.keyboard.press('u');
  await editor.getByRole('menuitem', { name: 'Reporter' }).waitFor();
  await checkScreen(editor, 'assign');
  await editor.keyboard.type('rep');
  await expectPage(editor.getByRole('menuitem')).toHaveAttribute('data-focused');
  await editor.keyboard.press('Enter');
  await reporter.getByRole('link', { name: 'Assigned to me 1' }).click();
  await getRow(reporter, /Bridge/).click();
  await expectPage(reporter.getByText(/Assigned to Reporter by Editor/)).toBeVisible();
  await checkScreen(reporter, 'assigned');
  await reporter.getByRole('button', { name: 'Done' }).click();
  await expectPage(reporter.getByText('Nothing is assigned')).toBeVisible();
  await expectPage(getRow(editor, /Bridge/)).not.toContainText('Reporter');

  await reporter.getByRole('link', { name: 'Reporter', exact: true }).click();
  await expectPage(reporter.getByRole('tab', { name: 'People' })).toHaveCount(0);
  await reporter.getByText('Deutsch').click();
  await reporter.getByRole('button', { name: 'Passwort ändern' }).waitFor();
  await checkScreen(reporter, 'account');
  await expectPage(editor.locator('html')).toHaveAttribute('lang', 'en');
  await reporter.getByRole('button', { name: 'Abmelden', exact: true }).click();
  await expectPage(reporter.getByRole('heading', { name: 'Sign in to your newsroom' })).toBeVisible();
});

test('only editors are offered the controls that change events', SLOW, async () => {
  const town = createTownFixture();
  const server = await startSharedServer(town);
  await server.addUser('Reporter', 'journalist');
  await server.addUser('Editor', 'editor');
  await town.addCalendar('hall', [CHOIR]);
  await town.crawl();
  for (const [name, expectedCount] of [
    ['Reporter', 0],
    ['Editor', 1],
  ] as const) {
    const page = await signIn(server, name, '/events');
    await page.getByRole('option', { name: /Chor/ }).first().click();
    const firstDate = page
      .getByRole('listitem')
      .filter({ hasText: /\b4 Mar/ })
      .first();
    await firstDate.waitFor();
    await expectPage(firstDate.getByRole('button')).toHaveCount(expectedCount);
    await page.getByRole('link', { name: /venues/ }).click();
    await page.getByRole('heading', { name: 'Venues' }).waitFor();
    await expectPage(page.getByRole('button', { name: /Add a venue/ })).toHaveCount(expectedCount);
  }
});

test('an administrator invites and revokes a user, and makes an agenda public', SLOW, async () => {
  const town = createTownFixture();
  const server = await startSharedServer(town);
  await town.addCalendar('hall', [CONCERT]);
  await town.crawl();
  await town.setVerdict('approve', town.getEventId('Konzert'));
  const admin = await signIn(server, 'Admin', '/settings?tab=people');
  await admin.getByRole('button', { name: 'Invite someone' }).click();
  await admin.getByLabel('Name', { exact: true }).fill('Newcomer');
  await admin.getByLabel('E-mail address').fill('newcomer@post.example');
  await checkScreen(admin, 'invite');
  await admin.keyboard.press('Enter');
  const link = await admin.getByRole('textbox', { name: 'Link' }).inputValue();
  await saveScreenshot(admin, 'link');
  await admin.keyboard.press('Escape');
  await checkScreen(admin, 'people');

  const newcomer = await openPage(link, { locale: 'de-DE' });
  await newcomer.getByLabel('Neues Passwort').fill(PASSWORD);
  await newcomer.keyboard.press('Enter');
  await expectPage(newcomer.getByRole('alert')).toContainText('nicht überein');
  await checkScreen(newcomer, 'invitation');
  await newcomer.getByLabel('Zur Kontrolle').fill(PASSWORD);
  await newcomer.keyboard.press('Enter');
  await newcomer.getByRole('link', { name: 'Newcomer' }).waitFor();

  await admin.getByRole('button', { name: 'Actions for Newcomer' }).click();
  await admin.getByRole('menuitem', { name: 'Revoke access' }).click();
  await admin.getByRole('button', { name: 'Revoke access' }).click();
  await newcomer.getByRole('heading', { name: /Sign in|anmelden/ }).waitFor();
  await checkScreen(newcomer, 'sign-in');

  await admin.getByRole('tab', { name: 'Public', exact: true }).click();
  await admin.getByText('Agenda: Neustadt').click();
  await expectPage(admin.getByRole('dialog')).toContainText('1 approved event becomes public');
  await admin.getByRole('button', { name: 'Make it public' }).click();
  const calendar = await admin.getByRole('textbox', { name: 'Calendar subscription' }).inputValue();
  await checkScreen(admin, 'public');
  expect(await (await fetch(calendar)).text()).toContain('SUMMARY:Konzert');
});

test(
  'the desktop app joins a remote server, reports when it is unreachable, and leaves it',
  SLOW,
  async () => {
    const server = await startSharedServer();
    await server.importStories('Bridge closes');
    const { page } = await openAppInBrowser();
    await page.getByText('English', { exact: true }).click();
    await page.getByRole('button', { name: 'Join a newsroom' }).click();
    await page.getByLabel('The newsroom’s address').fill(server.origin);
    await typeCredentials(page, 'Admin', 'wrong');
    await expectPage(page.getByRole('alert')).toContainText('password is wrong');
    await checkScreen(page, 'join');
    await typeCredentials(page, 'Admin');
    await page.getByRole('option', { name: /Bridge closes/ }).waitFor();
    expect(await page.evaluate('localStorage.getItem("token")')).toBeNull();

    await server.stop();
    await expectPage(page.getByRole('alert').first()).toContainText(`${server.origin} cannot be reached`);
    await page.reload();
    await page.getByRole('heading', { name: 'The newsroom cannot be reached' }).waitFor();
    await checkScreen(page, 'unreachable');
    await server.restart();
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('tab', { name: 'Newsroom' }).click();
    await page.getByRole('button', { name: 'Leave the newsroom' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Leave the newsroom' }).click();

    await page.getByRole('button', { name: 'Add the first source' }).click();
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('tab', { name: 'Newsroom' }).click();
    await page.getByRole('link', { name: 'Go to the backups' }).waitFor();
    await checkScreen(page, 'lone');
  },
);
