import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createCategoryFixture, createEntry } from '../support/categories.ts';

const getButton = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function checkScreen(page: Page, name: string) {
  await expectAccessible(page);
  await saveScreenshot(page, name);
}

async function submitDialog(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expectPage(page.getByRole('dialog')).toBeHidden();
}

async function chooseOption(page: Page, label: RegExp, name: string) {
  await getButton(page, label).click();
  await page.getByRole('option', { name, exact: true }).click();
}

test('an editor corrects a category, changes the list and the mapping, and makes a rule from an event', async () => {
  const app = createCategoryFixture();
  await app.importCalendar(
    'library',
    createEntry('Spring Concert', { LOCATION: 'Town Hall', CATEGORIES: 'Live Music' }),
    createEntry('Blue Hour', { LOCATION: 'Central Library', CATEGORIES: 'Featured,Adults' }, 21),
    createEntry('Toddler Storytime', { LOCATION: undefined }, 22),
  );
  const page = await openRenderer(app, '/events/1');
  await page.getByRole('option', { name: 'Spring Concert' }).click();
  await expectPage(page.locator('.detail-pane .headline')).toHaveText('Spring Concert');
  await page.keyboard.press('e');
  await chooseOption(page, /Music Category/, 'Religion');
  await submitDialog(page, 'Save');
  expect(app.getCategories()['Spring Concert']).toBe('Religion');

  await page.getByRole('link', { name: 'Categories' }).click();
  await getButton(page, 'Add a category').click();
  await page.getByLabel('Name', { exact: true }).fill('Highlights');
  await submitDialog(page, 'Save');
  await checkScreen(page, 'categories');
  await getButton(page, 'Merge or delete “Religion”').click();
  await chooseOption(page, /Move its events to/, 'Community');
  await checkScreen(page, 'categories-merge');
  await submitDialog(page, 'Merge');
  await page.getByRole('tab', { name: 'Sources’ categories' }).click();
  await chooseOption(page, /Category for “Featured”/, 'Highlights');
  await expectPage(getButton(page, 'Map automatically again')).toBeVisible();
  await checkScreen(page, 'categories-labels');
  expect(app.getCategories()).toMatchObject({ 'Spring Concert': 'Community', 'Blue Hour': 'Highlights' });

  await page.getByRole('link', { name: 'Standing rules' }).click();
  await expectPage(page.getByText('No rules yet')).toBeVisible();
  await checkScreen(page, 'rules-empty');
  await page.getByRole('link', { name: 'Neustadt' }).click();
  await page.getByRole('option', { name: 'Blue Hour' }).click();
  await expectPage(page.locator('.detail-pane .headline')).toHaveText('Blue Hour');
  await getButton(page, 'Make a rule from this event').click();
  await expectPage(page.getByText('Approves 1 event now.')).toBeVisible();
  await expectPage(page.getByText(/with a warning \(1\).*by an editor \(1\)/)).toBeVisible();
  await checkScreen(page, 'rules-dialog');
  await submitDialog(page, 'Save and apply');
  expect(app.listPublished()).toMatchObject([{ title: 'Blue Hour' }]);

  await page.getByRole('link', { name: 'Standing rules' }).click();
  await expectPage(page.getByText('Source: library')).toBeVisible();
  await checkScreen(page, 'rules');
  await getButton(page, 'Delete the rule').click();
  await page.getByText('Send its 1 upcoming event back to review').click();
  await submitDialog(page, 'Delete the rule');
  expect(app.listPublished()).toEqual([]);
});
