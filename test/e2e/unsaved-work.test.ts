import { expect, test } from 'vitest';
import { applyStoryVerdict } from '../../src-main/modules/stories/service.ts';
import { closeRequest, logRequest } from '../../src-main/modules/publishers/requests/service.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { createUserClient } from '../support/annotations.ts';
import { createAppWithInbox, pressKeys, getRowTitles } from './inbox.ts';

type Page = Awaited<ReturnType<typeof openRenderer>>;

const getPrompt = (page: Page) => page.getByRole('dialog', { name: 'Discard what you typed?' });

async function answerPrompt(page: Page, name: 'Keep editing' | 'Discard') {
  await getPrompt(page).getByRole('button', { name, exact: true }).click();
  await expectPage(getPrompt(page)).toBeHidden();
}

test('a dialog with unsaved text requires confirmation for every way of closing it', async () => {
  const { app } = await createAppWithInbox(['Anchor']);
  const page = await openRenderer(app);
  await expectPage(getRowTitles(page)).toHaveText(['Anchor']);
  await pressKeys(page, 'j', 'h');
  const note = page.getByRole('dialog').getByRole('textbox');
  await note.fill('Ring the port');
  for (const dismiss of [
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(5, 5),
    () => page.getByRole('button', { name: 'Close' }).click(),
  ]) {
    await dismiss();
    await answerPrompt(page, 'Keep editing');
    await expectPage(note).toHaveValue('Ring the port');
  }
  await note.press('Escape');
  await getPrompt(page).waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'discard-prompt');
  await answerPrompt(page, 'Discard');
  await expectPage(page.getByRole('dialog')).toBeHidden();

  await pressKeys(page, 't');
  await page.getByRole('dialog').getByRole('textbox').fill('port');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await answerPrompt(page, 'Discard');
  await expectPage(page.getByRole('dialog')).toBeHidden();
});

test('a form with unsaved changes requires confirmation before a tab or screen change', async () => {
  const page = await openRenderer(createTestApp(), '/settings');
  const field = page.getByRole('tabpanel').getByRole('textbox').first();
  const backupsTab = page.getByRole('tab', { name: 'Backups' });
  await field.fill('The Courier');
  await backupsTab.click();
  await answerPrompt(page, 'Keep editing');
  await page.getByRole('link', { name: 'Sources', exact: true }).click();
  await answerPrompt(page, 'Keep editing');
  await page.evaluate(() => dispatchEvent(new CustomEvent('navigate-to', { detail: '/news' })));
  await answerPrompt(page, 'Keep editing');
  await expectPage(field).toHaveValue('The Courier');
  await field.press('Enter');
  await backupsTab.click();
  await page.getByRole('button', { name: 'Back up now' }).waitFor();
});

test('leaving an edited reply requires confirmation', async () => {
  const app = createTestApp();
  const id = logRequest(app, app.user, {
    kind: 'exclusion',
    target: 'paper.example',
    sender: '',
    note: '',
    receivedAt: app.clock.now(),
  });
  closeRequest(app, app.user, id);
  const page = await openRenderer(app, `/requests/${id}`);
  const reply = page.locator('textarea');
  const sourcesLink = page.getByRole('link', { name: 'Sources', exact: true });
  await reply.fill('Dear Ms Weber');
  await sourcesLink.click();
  await answerPrompt(page, 'Keep editing');
  await expectPage(reply).toHaveValue('Dear Ms Weber');
  await sourcesLink.click();
  await answerPrompt(page, 'Discard');
  await expectPage(page).toHaveURL(/\/sources/);
});

test('undo works after a reload, and reports a conflict with another user’s later verdict', async () => {
  const { app, getStates: states } = await createAppWithInbox(['Anchor', 'Bakery', 'Canal']);
  const page = await openRenderer(app);
  await expectPage(getRowTitles(page)).toHaveCount(3);
  await pressKeys(page, 'j', '3', '3');
  await expectPage.poll(() => page.evaluate(() => JSON.parse(sessionStorage.undoStack).length)).toBe(2);
  const { id } = app.listStories().find(({ title }) => title === 'Bakery')!;
  await createUserClient(app, 'Ben').stories.verdicts.$post({ json: { ids: [id], state: 'kept' } });

  await pressKeys(page, 'Control+z');
  await expectPage(page.locator('.toast')).toContainText('This was not undone');
  await expectPage(getRowTitles(page)).toHaveText(['Canal']);
  await page.reload();
  await expectPage(getRowTitles(page)).toHaveText(['Canal']);
  await pressKeys(page, 'Control+z');
  await expectPage(page.locator('.toast')).toContainText('Undone: verdict on a story');
  await expectPage(getRowTitles(page)).toHaveText(['Anchor', 'Canal']);
  expect(states()).toEqual({ Anchor: 'inbox', Bakery: 'kept', Canal: 'inbox' });
});

test('a note from an earlier verdict is labelled, and can be deleted', async () => {
  const { app } = await createAppWithInbox(['Anchor']);
  const ids = app.listStories().map(({ id }) => id);
  applyStoryVerdict(app, app.user, { ids, state: 'spiked', note: 'Not for us' });
  applyStoryVerdict(app, app.user, { ids, state: 'kept' });
  const page = await openRenderer(app, '/news?view=kept');
  await getRowTitles(page).first().click();
  const note = page.getByText('Note from an earlier verdict: Not for us');
  await note.waitFor();
  await saveScreenshot(page, 'verdict-note');
  await page.getByRole('button', { name: 'Delete the verdict’s note' }).click();
  await expectPage(note).toBeHidden();
});
