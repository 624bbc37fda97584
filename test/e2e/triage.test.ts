import { expect, test } from 'vitest';
import { HOUR } from '../../src-main/shared/units.ts';
import {
  expectAccessible,
  expectPage,
  openRenderer,
  saveScreenshot,
  typeDateTime,
} from '../support/browser.ts';
import { createEntry } from '../support/feeds.ts';
import { createAppWithInbox, getHeadline, pressKeys, getRows, getRowTitles } from './inbox.ts';

const POLL_OPTIONS = { timeout: 20_000 };
const TITLES = ['Anchor', 'Bakery', 'Canal', 'Dyke', 'Estuary'];

test('each verdict selects the next story, and undo restores the story and the selection', async () => {
  const { app, getStates: states } = await createAppWithInbox(TITLES);
  const page = await openRenderer(app);
  await expectPage(getRowTitles(page)).toHaveText(TITLES);

  await pressKeys(page, 'j', '1', '2', '3', 'h');
  await page.getByRole('menuitem', { name: 'In an hour' }).waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'snooze');
  await pressKeys(page, 'Enter');
  await expectPage(getRowTitles(page)).toHaveText(['Estuary']);
  await expect
    .poll(states, POLL_OPTIONS)
    .toEqual({ Anchor: 'kept', Bakery: 'duplicate', Canal: 'spiked', Dyke: 'snoozed', Estuary: 'inbox' });
  await expectPage(page.locator('[aria-live=polite]', { hasText: 'Snoozed “Dyke”' })).toBeAttached();

  await pressKeys(page, 'Control+z', 'Control+z');
  await expectPage(getRowTitles(page)).toHaveText(['Canal', 'Dyke', 'Estuary']);
  await expectPage(getHeadline(page)).toHaveText('Canal');
  await pressKeys(page, 'Control+z', 'Control+z');
  await expectPage(getRowTitles(page)).toHaveText(TITLES);
  await expectPage(getHeadline(page)).toHaveText('Anchor');
  await expect.poll(() => new Set(Object.values(states())), POLL_OPTIONS).toEqual(new Set(['inbox']));
});

test('a bulk verdict is one undo step, and can be undone from another screen', async () => {
  const { app, getStates: states } = await createAppWithInbox(TITLES);
  const page = await openRenderer(app);
  await getRows(page).first().click();
  await pressKeys(page, 'x', 'j', 'j', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowUp');
  const bar = page.getByRole('region', { name: 'Selection' });
  await expectPage(bar).toContainText('3 selected');
  await expectAccessible(page);
  await bar.getByRole('button', { name: 'Spike' }).click();
  await expectPage(getRowTitles(page)).toHaveText(['Bakery', 'Estuary']);
  await expectPage(page.getByRole('listbox')).toBeFocused();

  await pressKeys(page, 'g', 'x');
  await expectPage(getRowTitles(page)).toHaveText(['Anchor', 'Canal', 'Dyke']);
  await pressKeys(page, 'j', '0');
  await expectPage(getRowTitles(page)).toHaveText(['Canal', 'Dyke']);
  await pressKeys(page, 'g', 'n');
  await expectPage(getRowTitles(page)).toHaveText(['Anchor', 'Bakery', 'Estuary']);
  await pressKeys(page, 'Control+z', 'Control+z');
  await expectPage(getRowTitles(page)).toHaveText(TITLES);
  expect(new Set(Object.values(states()))).toEqual(new Set(['inbox']));
});

test('the list does not change while stories are imported or marked as read', async () => {
  const { app, publishStories: publish } = await createAppWithInbox(['Anchor', 'Bakery']);
  const page = await openRenderer(app);
  await getRows(page).last().click();
  await publish(['Ferry', 'Granary']);
  await expectPage(page.getByRole('button', { name: '2 new' })).toBeVisible();
  await expectPage(getRows(page)).toHaveText([/^Unread:Anchor/, /^Bakery/]);

  await pressKeys(page, '.');
  await expectPage(getRowTitles(page)).toHaveText(['Ferry', 'Granary', 'Anchor', 'Bakery']);
  await expectPage(page.getByRole('button', { name: '2 new' })).toBeHidden();
});

test('Space scrolls a long story to its end, then selects the next unread one', async () => {
  const long = createEntry('Anchor', { summary: '<p>A paragraph that goes on.</p>'.repeat(24) });
  const { app } = await createAppWithInbox([long, 'Bakery', 'Canal']);
  const page = await openRenderer(app);
  await getRows(page).nth(1).click();
  await pressKeys(page, 'k');
  const last = page.getByRole('article').getByText('A paragraph').nth(23);
  await expectPage(last).toBeAttached();
  await expectPage(last).not.toBeInViewport();
  await pressKeys(page, 'Space');
  await expectPage(last).toBeInViewport();
  await expectPage(async () => {
    await pressKeys(page, 'Space');
    expect(await getHeadline(page).textContent()).toBe('Canal');
  }).toPass();

  await pressKeys(page, 'm');
  await expectPage(getRows(page).last()).toContainText('Unread:');
});

test('marking a story unread wins over a simultaneous mark-as-read request', async () => {
  const { app } = await createAppWithInbox(['Anchor']);
  const page = await openRenderer(app);
  await expectPage(getRows(page)).toHaveCount(1);
  // A busy renderer handles a key event before any deferred render.
  await page.evaluate(() => {
    const originalFetch = window.fetch;
    window.fetch = (url, init) => {
      if (url.endsWith('/stories/read')) {
        window.fetch = originalFetch;
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'm', code: 'KeyM', bubbles: true }));
      }
      return originalFetch(url, init);
    };
  });
  await pressKeys(page, 'j');
  await expectPage(page.getByText('Marked as unread').first()).toBeVisible();
  await expectPage(getRows(page)).toContainText('Unread:');
});

test('a verdict accepts a note, a starred story stays in the list, and a snoozed story returns', async () => {
  const { app } = await createAppWithInbox(['Anchor', 'Bakery', 'Canal']);
  const page = await openRenderer(app);
  await getRows(page).first().click();
  await pressKeys(page, '4');
  await page.getByRole('textbox', { name: 'Note', exact: true }).pressSequentially('Ask 3 people');
  await pressKeys(page, 'Enter');
  await expectPage(page.getByRole('dialog')).toBeHidden();
  await pressKeys(page, 's');
  await expectPage(getRows(page)).toHaveText([/Bakery.*Kept/, /Canal/]);

  await pressKeys(page, 'j', 'h');
  await typeDateTime(page, 'Another time', '02 03 2026 07 00');
  await expectPage(page.getByText('Choose a time in the future.')).toBeVisible();
  await typeDateTime(page, 'Another time', '02 03 2026 12 30');
  await page.getByRole('dialog').getByRole('button', { name: 'Snooze' }).click();
  await expect
    .poll(() => app.listStories().at(-1)?.verdict?.until, POLL_OPTIONS)
    .toBe(Date.parse('2026-03-02T11:30Z'));

  await page.getByRole('link', { name: 'Kept' }).click();
  await getRows(page).filter({ hasText: 'Anchor' }).click();
  await expectPage(page.getByRole('article')).toContainText('Ask 3 people');
  app.clock.advance(4 * HOUR);
  app.jobs.startDue();
  await pressKeys(page, 'g', 'i');
  await expectPage(getRowTitles(page)).toHaveText(['Canal']);
});

test('a long list is virtualized, and one verdict can apply to all rows', async () => {
  const names = Array.from({ length: 450 }, (_, number) => `Item${number}`);
  const { app, getStates: states } = await createAppWithInbox(names);
  const page = await openRenderer(app);
  await getRows(page).first().click();
  await pressKeys(page, 'Control+a');
  await expectPage(page.getByText('450 selected')).toBeVisible();
  await pressKeys(page, 'End');
  await expectPage(getHeadline(page)).toHaveText('Item449');
  expect(await getRows(page).count()).toBeLessThan(30);

  await pressKeys(page, '3');
  await expectPage(page.getByText('The inbox is clear')).toBeVisible();
  await expect.poll(() => new Set(Object.values(states())), POLL_OPTIONS).toEqual(new Set(['spiked']));
});

test('a verdict whose request fails is rolled back with an error message', async () => {
  const { app, publishStories: publish } = await createAppWithInbox(['Anchor', 'Bakery']);
  const page = await openRenderer(app);
  await getRows(page).first().click();
  await page.route('**/api/**', (route) => route.abort());
  await pressKeys(page, '1');
  await expectPage(page.getByRole('region', { name: 'Messages' })).toContainText('The desk does not answer');
  await expectPage(getRowTitles(page)).toHaveText(['Anchor', 'Bakery']);

  await publish(['Ferry']);
  const banner = page.getByRole('complementary').getByText('The desk does not answer');
  await expectPage(banner).toBeVisible();
  await page.unroute('**/api/**');
  await expectPage(banner).toBeHidden();
  await expectPage(page.getByRole('button', { name: '1 new' })).toBeVisible();
});

test('publisher markup is escaped, and images load without a referrer unless disabled', async () => {
  const title = 'Tags like &lt;img src=x onerror=alert(1)&gt; explained';
  const { app, courier } = await createAppWithInbox([createEntry('Anchor', { title })]);
  courier.routes['/anchor.jpg'] = {
    headers: { 'content-type': 'image/svg+xml' },
    body: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  };
  const page = await openRenderer(app, '/', { publishers: [courier] });
  await expectPage(getRowTitles(page)).toHaveText(['Tags like <img src=x onerror=alert(1)> explained']);
  await expect.poll(courier.listPaths, POLL_OPTIONS).toContain('/anchor.jpg');
  expect(courier.requests.at(-1)?.headers.referer).toBeUndefined();

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByText('Show publishers’ pictures').click();
  await expectPage(page.getByRole('switch', { name: 'Show publishers’ pictures' })).not.toBeChecked();
  await pressKeys(page, 'g', 'n');
  await getRows(page).first().click();
  await expectPage(page.locator('img')).toHaveCount(0);
});
