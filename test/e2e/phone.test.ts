import type { Page } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { createDemoApp } from '../../scripts/demo/app.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { createAlertFixture } from '../modules/notifications/support.ts';
import { expectAccessible, expectPage, openPage, openRenderer } from '../support/browser.ts';
import { createFeedFixture } from '../support/feed-fixture.ts';
import { getCredentials, PASSWORD, startSharedServer } from '../support/shared-server.ts';
import { CHOIR, CONCERT, createTownFixture } from '../support/town.ts';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const MIN_TARGET_SIZE = 44;

type SharedServer = Awaited<ReturnType<typeof startSharedServer>>;

const getButton = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const getHeadline = (page: Page) => page.getByRole('article').getByRole('heading');

async function openAndSignIn({ app }: SharedServer, url: string) {
  const page = await openPage(url, { ...PHONE, now: app.clock.now() });
  await page.getByLabel('E-mail address', { exact: true }).fill(getCredentials('Admin').email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await getButton(page, 'Sign in').tap();
  return page;
}

/** Checks for horizontal overflow, small touch targets, small input fonts, shortcut hints and axe violations. */
async function expectPhoneLayout(page: Page) {
  await expectPage(page.locator('h1:visible'), page.url()).toBeVisible();
  await expectPage(page.locator('.state-loading')).toHaveCount(0);
  // React Aria keeps a dialog with a focused input transparent until the on-screen keyboard opens, or for 600 ms.
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[role=dialog]')].every((dialog) =>
      dialog.checkVisibility({ opacityProperty: true }),
    ),
  );
  await expectAccessible(page);
  const violations = await page.evaluate(
    ([viewportWidth, minSize]) => {
      const findElements = (selector: string, isViolation: (element: HTMLElement) => boolean) =>
        [...document.querySelectorAll<HTMLElement>(selector)]
          .filter((element) => element.checkVisibility({ visibilityProperty: true }) && isViolation(element))
          .map((element) => element.outerHTML.slice(0, 200));
      return [
        ...findElements('html', ({ scrollWidth }) => scrollWidth > viewportWidth),
        ...findElements(
          '[data-pane], .pane-bar, .pane-filters, .bottom-bar, .dialog',
          ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
        ),
        ...findElements(
          '.button, .sidebar-link, .menu-item, .tab, .input',
          ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < minSize,
        ),
        ...findElements('.input', (element) => parseFloat(getComputedStyle(element).fontSize) < 16),
        ...findElements('.keys', () => true),
      ];
    },
    [PHONE.viewport.width, MIN_TARGET_SIZE] as const,
  );
  expect(violations, page.url()).toEqual([]);
}

test('an alert’s link leads through sign-in to an assignment and a verdict', async () => {
  const server = await startSharedServer();
  const { app, origin, admin } = server;
  await server.addUser('Reporter', 'journalist');
  const { addChannel, publishAndDeliver } = await createAlertFixture(app);
  saveSettings(app.db, { 'desk.url': origin });
  const webhook = await addChannel('webhook');
  await publishAndDeliver('Echo', { title: 'Ferry sails' });
  const [{ stories }] = webhook.listPayloads() as [{ stories: [{ id: number; deskUrl: string }] }];
  const [{ id, deskUrl }] = stories;
  const fetchStory = async () => (await admin.request('GET', `/stories/${id}`)).body;
  // The story is no longer on the list's first page.
  await server.importStories(...Array.from({ length: 120 }, (_, index) => `Bulletin ${index}`));

  const page = await openAndSignIn(server, deskUrl);
  await expectPage(getHeadline(page)).toHaveText('Ferry sails');
  await expectPhoneLayout(page);
  await getButton(page, 'Assign').tap();
  await page.getByRole('menuitem', { name: 'Reporter' }).tap();
  await expectPage(page.getByRole('article')).toContainText('Assigned to Reporter by Admin');

  await getButton(page, 'Spike').tap();
  await expect.poll(fetchStory).toMatchObject({ state: 'spiked' });
  await getButton(page, 'Undo').tap();
  await expect.poll(fetchStory).toMatchObject({ state: 'inbox' });
  await getButton(page, 'Keep').tap();
  await expect.poll(fetchStory).toMatchObject({ state: 'kept', marks: { assignee: 'Reporter' } });
  await expectPage(page.getByRole('article')).toContainText(/Ferry sails.*Kept.*Admin/);

  await page.goto(deskUrl);
  await expectPage(page.getByRole('article')).toContainText(/Ferry sails.*Kept.*Admin/);
  await getButton(page, 'Back').tap();
  await expectPage(page.getByRole('option', { name: /Unread.*Bulletin 0/ })).toBeVisible();

  await page.goto(deskUrl);
  await getHeadline(page).waitFor();
  await admin.request('POST', '/exclusions', { scope: 'echo.localhost' });
  await expectPage(page.getByText('This story is no longer here')).toBeVisible();
  await page.reload();
  await expectPage(page.getByText('This story is no longer here')).toBeVisible();
  await expectPage(getButton(page, 'Keep')).toHaveCount(0);
});

test('a list keeps its scroll position, and only opened stories are marked as read', async () => {
  const server = await startSharedServer();
  const { publishEntries } = await createFeedFixture(['Echo'], server.app);
  const entries = Array.from({ length: 30 }, (_, index) => ({ title: `Bulletin ${index}.` }));
  await publishEntries('Echo', ...entries.toReversed());
  const fetchTitles = async (view: string, isIncluded = (_story: { read: boolean }) => true) => {
    const { body } = await server.admin.request('GET', `/stories?view=${view}`);
    return (body.stories as { title: string; read: boolean }[]).filter(isIncluded).map(({ title }) => title);
  };
  const page = await openAndSignIn(server, `${server.origin}/news`);
  const getRow = (index: number) => page.getByRole('option', { name: `Bulletin ${index}.` });
  const list = page.getByRole('listbox');

  await getButton(page, 'Select several').tap();
  await getRow(0).tap();
  await getRow(1).tap();
  await getButton(page, 'Spike').tap();
  await expect.poll(() => fetchTitles('spiked')).toEqual(['Bulletin 0.', 'Bulletin 1.']);
  await getButton(page, 'Select several').tap();

  await list.evaluate((element) => element.scrollTo(0, 1000));
  await getRow(13).tap();
  await expectPage(getHeadline(page)).toHaveText('Bulletin 13.');
  await getButton(page, 'Snooze').tap();
  await page.getByRole('dialog').waitFor();
  await page.evaluate(() => history.back());
  await expectPage(page.getByRole('dialog')).toHaveCount(0);
  await page.waitForFunction(() => history.state.detailKey !== undefined);
  await expectPage(list).toBeHidden();
  await page.goBack();
  await expectPage(list).toHaveJSProperty('scrollTop', 1000);

  await getRow(13).tap();
  await getButton(page, 'Keep').tap();
  await expectPage(getHeadline(page)).toHaveText('Bulletin 14.');
  await expect.poll(() => fetchTitles('all', ({ read }) => read)).toEqual(['Bulletin 13.', 'Bulletin 14.']);
  await page.reload();
  await expectPage(getHeadline(page)).toHaveText('Bulletin 14.');
  await getButton(page, 'Back').tap();

  await getButton(page, 'Menu').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).tap();
  await expect.poll(() => fetchTitles('kept')).toEqual([]);
  await page.getByRole('link', { name: 'Spiked' }).tap();
  await expectPage(page.getByRole('option')).toHaveCount(2);
  await page.goBack();
  await expectPage(page.getByRole('heading', { level: 1 })).toHaveText('Inbox');
  await expectPage(page.getByRole('dialog')).toHaveCount(0);
});

test('events are vetted by touch, and the emptied queue is shown afterwards', async () => {
  const town = createTownFixture();
  await town.addCalendar('hall', [CHOIR, CONCERT]);
  await town.crawl();
  const page = await openRenderer(town, '/events', PHONE);
  await page.getByRole('option').first().tap();
  await getButton(page, 'Approve').tap();
  await expectPage(page.locator('.list-row')).toHaveCount(1);
  await getButton(page, 'Decline').tap();
  await expectPage(page.locator('.list-pane .state')).toBeVisible();
  await getButton(page, 'Undo').tap();
  await expectPage(getButton(page, 'Approve')).toBeVisible();
  await getButton(page, 'Back').tap();
  await expectPage(page.getByRole('option')).toHaveCount(1);
});

// German has the longest words.
test('every screen of the demo fits a phone and passes axe', { timeout: 400_000 }, async () => {
  const app = await createDemoApp();
  onTestFinished(() => app.close());
  saveSettings(app.db, { 'desk.language': 'de' });
  const page = await openRenderer(app, '/', { ...PHONE, locale: 'de-DE' });
  const openPath = (path: string) => page.goto(new URL(path, page.url()).href);

  await getButton(page, 'Menü').tap();
  await expectPhoneLayout(page);
  const navLinks = page.locator('.sidebar-nav').getByRole('link');
  const navPaths = await navLinks.evaluateAll((links) => links.map((link) => link.getAttribute('href')!));
  expect(navPaths.length).toBeGreaterThan(6);
  for (const path of [
    ...navPaths,
    '/search?q=ferry',
    '/requests',
    '/requests/1',
    '/sources/1',
    '/settings?tab=alerts',
    '/events/1?view=month',
    '/events/1/publish',
  ]) {
    await openPath(path);
    await expectPhoneLayout(page);
  }
  for (const path of ['/news', '/events']) {
    await openPath(path);
    await page.getByRole('option').first().tap();
    await getButton(page, 'Zurückstellen').waitFor();
    await expectPhoneLayout(page);
  }
  await getButton(page, 'Bearbeiten').tap();
  await page.getByRole('dialog').waitFor();
  await expectPhoneLayout(page);
});
