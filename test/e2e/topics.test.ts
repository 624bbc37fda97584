import { expect, test } from 'vitest';
import { excludeScope } from '../../src-main/modules/publishers/exclusions/service.ts';
import { createTopicFixture, FIRE_HEADLINES, STRIKE_HEADLINES } from '../modules/topics/support.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { getRows, getRowTitles, pressKeys } from './inbox.ts';

const POLL_OPTIONS = { timeout: 20_000 };

async function openWithTopics(path: string) {
  const fixture = await createTopicFixture();
  await fixture.publishHeadlines(FIRE_HEADLINES, 'abc');
  await fixture.publishHeadlines(STRIKE_HEADLINES, 'cd');
  const countStories = (state: string) =>
    fixture.app.listStories().filter((story) => story.state === state).length;
  return { ...fixture, countStories, page: await openRenderer(fixture.app, path) };
}

test('top stories: a verdict on a topic, following, what is not covered, and an exclusion', async () => {
  const { app, page, countStories } = await openWithTopics('/topics');
  const teasers = page.locator('.topic-teaser');
  await expectPage(teasers).toContainText([/3 outlets.*First: a/, /2 outlets.*First: c/]);
  await expectAccessible(page);

  await pressKeys(page, 'j', '3');
  await expectPage(teasers.first()).toContainText('Decided');
  expect(countStories('spiked')).toBe(3);
  await pressKeys(page, 'Control+z', 'j', 'f');
  await expect.poll(() => countStories('spiked'), POLL_OPTIONS).toBe(0);
  await page.getByRole('link', { name: 'Followed topics' }).click();
  await expectPage(teasers).toContainText([/Eastport.*Following/]);

  await page.getByRole('link', { name: 'Not covered' }).click();
  await page.getByRole('button', { name: 'Our own sources' }).click();
  await page.getByRole('dialog').getByText('d', { exact: true }).click();
  await expectPage(page.getByRole('switch', { name: 'd' })).toBeChecked();
  await saveScreenshot(page, 'own-sources');
  await page.getByRole('button', { name: 'Done' }).click();
  await expectPage(teasers).toContainText([/Northgate/]);
  await expectPage(teasers).toHaveCount(1);

  excludeScope(app, app.user, 'a.localhost', null);
  await expectPage(teasers).toContainText([/2 outlets.*First: b/]);
});

test('a folded inbox row takes one verdict for its topic, and so does a story with Shift X', async () => {
  const { page, countStories } = await openWithTopics('/news');
  await expectPage(getRows(page)).toHaveCount(5);
  await pressKeys(page, 'z');
  await expectPage(getRows(page)).toContainText(['2 stories', '3 stories']);
  await pressKeys(page, 'j', '1');
  await expect.poll(() => countStories('kept'), POLL_OPTIONS).toBe(2);

  await pressKeys(page, 'z');
  await expectPage(getRows(page)).toHaveCount(3);
  await getRows(page).first().click();
  await page.getByRole('button', { name: 'Spike topic' }).waitFor();
  await expectAccessible(page);
  await pressKeys(page, 'Shift+X');
  await expectPage(getRows(page)).toHaveCount(0);
  await pressKeys(page, 'Control+z');
  await expectPage(getRows(page)).toHaveCount(3);
});

test("a story is split off and topics are joined on a topic's screen, with undo", async () => {
  const { page } = await openWithTopics('/topics');
  await page
    .getByRole('heading', { name: /Northgate/ })
    .getByRole('link')
    .click();
  await expectPage(getRowTitles(page)).toHaveText(FIRE_HEADLINES.slice(0, 3));
  await getRows(page).last().click();
  await page.getByRole('button', { name: 'Split off from topic' }).click();
  await expectPage(getRowTitles(page)).toHaveText(FIRE_HEADLINES.slice(0, 2));

  await pressKeys(page, '=');
  await page.getByRole('combobox', { name: 'Topic' }).pressSequentially('tram');
  await page.getByRole('option', { name: /tram/i }).click();
  await saveScreenshot(page, 'join-topics');
  await page.getByRole('button', { name: 'Join topics' }).click();
  await expectPage(getRows(page)).toHaveCount(4);
  await expectPage(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page);
  await pressKeys(page, 'Control+z');
  await expectPage(getRows(page)).toHaveCount(2);
});

test('a story without a topic has a button to join one', async () => {
  const { app, publishHeadlines } = await createTopicFixture();
  await publishHeadlines([...FIRE_HEADLINES.slice(0, 3), 'Smoke over the industrial estate'], 'abcd');
  const page = await openRenderer(app, '/news');
  await getRows(page).filter({ hasText: 'Smoke' }).click();
  await page.getByRole('button', { name: 'Join with a topic…' }).click();
  await page.getByRole('combobox', { name: 'Topic' }).pressSequentially('tyre');
  await page.getByRole('listbox', { name: /Topic/ }).getByRole('option').click();
  await page.getByRole('button', { name: 'Join topics' }).click();
  await expectPage(page.locator('.topic-stories li')).toHaveCount(4);
});
