import type { Page } from '@playwright/test';
import { MINUTE } from '../../src-main/shared/units.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry, type Entry } from '../support/feeds.ts';

/** Creates an app whose inbox contains `stories` from one feed, in the given order. */
export async function createAppWithInbox(stories: (string | Entry)[]) {
  const app = createTestApp();
  const courier = await app.startPublisher('courier.localhost');
  const sourceId = app.addSource(courier.url('/feed'), { pages: 'none' });

  async function publishStories(newStories: (string | Entry)[]) {
    app.clock.advance(30 * MINUTE);
    const entries = newStories.map((each, index) => ({
      date: app.clock.now() - (index + 1) * 1000,
      ...(typeof each === 'string' ? createEntry(each) : each),
    }));
    courier.routes['/feed'] = renderRss(entries, { title: 'The Courier' });
    await app.crawl();
  }
  await publishStories([]);
  await publishStories(stories);
  const getStates = () => Object.fromEntries(app.listStories().map(({ title, state }) => [title, state]));
  return { app, courier, sourceId, publishStories, getStates };
}

export const getRows = (page: Page) => page.getByRole('listbox').getByRole('option');
export const getRowTitles = (page: Page) => getRows(page).locator('.story-line-title');
export const getHeadline = (page: Page) => page.getByRole('article').getByRole('heading').first();

export async function pressKeys(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}
