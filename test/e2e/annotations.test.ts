import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src-main/shared/units.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';
import { createAnnotationFixture } from '../support/annotations.ts';

const BUDGET = {
  title: 'Council passes budget by two votes',
  summary:
    '<p>The town will borrow 3.5 million for its schools.</p><p>The opposition walked out before the vote.</p>',
};

test('a story can be annotated, tagged, cited and exported in a briefing by keyboard', async () => {
  const { app, publishers: outlets, publishEntries: publish } = await createAnnotationFixture();
  await publish('courier', { title: 'Library opens late', summary: 'From April.' });
  await publish('courier', BUDGET);
  const page = await openRenderer(app, '/news');
  const { keyboard } = page;
  const panel = page.getByRole('region', { name: 'Notes and tags' });
  const row = page.getByRole('option', { name: /Council passes/ });
  const readClipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const expectDialogClosed = () => expectPage(page.getByRole('dialog')).toBeHidden();

  await row.waitFor();
  await keyboard.press('b');
  await page.getByText('Nothing is kept yet').waitFor();
  await keyboard.press('Escape');
  await expectDialogClosed();

  await keyboard.press('j');
  await panel.waitFor();
  await keyboard.press('w');
  await keyboard.type('Ask who');
  await keyboard.press('Escape');
  await expectDialogClosed();
  await keyboard.press('w');
  await keyboard.type(' abstained.');
  await expectAccessible(page);
  await saveScreenshot(page, 'note');
  await keyboard.press('Enter');
  await expectPage(panel).toContainText('Ask who abstained.');

  await panel.getByRole('button', { name: 'Edit note' }).press('Enter');
  await keyboard.type(' Or not.');
  await keyboard.press('Enter');
  await expectPage(panel).toContainText(/edited.*Or not/);
  await expectDialogClosed();
  await panel.getByRole('button', { name: 'Delete note' }).press('Enter');
  await expectPage(panel).toContainText('No notes or tags yet.');
  await keyboard.press('ControlOrMeta+z');
  await expectPage(panel).toContainText('Or not.');
  await keyboard.press('ControlOrMeta+z');
  await expectPage(panel).toHaveText(/Ask who abstained\.$/);

  await keyboard.press('t');
  await keyboard.type('council, schools');
  await keyboard.press('Enter');
  await expectPage(row).toContainText('council, schools');
  await keyboard.press('t');
  await page.getByRole('checkbox', { name: 'council' }).waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'tags');
  await keyboard.press('Tab');
  await keyboard.press('Space');
  await keyboard.press('Enter');
  await expectPage(panel.getByRole('link')).toHaveText(['schools']);
  await keyboard.press('ControlOrMeta+z');
  await expectPage(panel.getByRole('link')).toHaveText(['council', 'schools']);
  await expectAccessible(page);
  await saveScreenshot(page, 'annotated');

  await keyboard.press('c');
  await page.getByText('Citation copied (rich text)').first().waitFor();
  expect(await readClipboard()).toBe(
    `“${BUDGET.title}”, courier, 2 March 2026\n${outlets.courier.site.url('/1')}`,
  );

  // The selection extends into the note, which must not be quoted.
  await page.evaluate(() => {
    const [from, to] = ['.story-summary p', '.annotations-note-text'].map(
      (part) => document.querySelector(part).firstChild,
    );
    getSelection().setBaseAndExtent(from, 9, to, 7);
    // In a busy renderer, keydown can be handled before selectionchange.
    const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'k', code: 'KeyK', [modifier]: true, bubbles: true }),
    );
  });
  await expectPage(page.getByRole('combobox')).toBeFocused();
  await keyboard.type('cite as mark');
  await expectPage(page.getByRole('menuitem')).toHaveCount(1);
  await keyboard.press('Enter');
  await page.getByText('Quotation copied with its source (Markdown)').first().waitFor();
  expect(await readClipboard()).toMatch(
    /^> “will borrow 3.5 million for its schools.\n>\n> The opposition walked out before the vote.”\n>\n> — /,
  );

  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('article .headline')));
  await page.getByRole('button', { name: /Copy citation or selected quotation/ }).click();
  await page.getByRole('menuitem', { name: /Markdown/ }).click();
  await expectPage.poll(readClipboard).toContain(`> “${BUDGET.title}”`);

  // The clipboard API is unavailable without TLS.
  await page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    getSelection().removeAllRanges();
  });
  await keyboard.press('c');
  await expectPage(page.getByLabel('Copy the text from here')).toHaveValue(/\[Council passes.*\]\(http/);
  await keyboard.press('Escape');
  await expectDialogClosed();

  await panel.getByRole('link', { name: 'schools' }).press('Enter');
  await expectPage(page.getByRole('listbox').getByRole('option')).toHaveText([/Council passes/]);
  await page.getByRole('option', { name: /Council passes/ }).click();
  await keyboard.press('1');
  await page.getByRole('option', { name: /Kept/ }).waitFor();
  await keyboard.press('b');
  await page.getByText('Kept today (1)').first().waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'briefing-dialog');
  const [download] = await Promise.all([page.waitForEvent('download'), keyboard.press('Enter')]);
  expect(download.suggestedFilename()).toBe('Briefing 2 Mar 2026.html');

  await page.goto('about:blank');
  await page.setContent(readFileSync(await download.path(), 'utf8'));
  await expectPage(page.getByRole('article')).toHaveText([
    /Council passes.*Ask who abstained.*council, schools/s,
  ]);
  await expectAccessible(page);
  await saveScreenshot(page, 'briefing');
});

test('a kept story that changes is requeued with a diff, and can be kept again', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    setVerdict: decide,
    updateLatestEntry: rewrite,
    addNote: note,
    setTag: tag,
  } = await createAnnotationFixture();
  saveSettings(app.db, { 'desk.language': 'de' });
  await publish('courier', BUDGET);
  const id = idOf(BUDGET.title);
  await Promise.all([decide(id, 'kept'), note(id, 'Kämmerei anrufen'), tag([id], 'Haushalt')]);
  const page = await openRenderer(app, '/news?view=kept');
  await rewrite('courier', { title: 'Council passes budget by one vote' });
  await rewrite('courier', { summary: BUDGET.summary.replace('3.5', '4.2') });

  await page.getByText('1 behaltene Meldung wurde geändert.').waitFor();
  await page.getByRole('link', { name: 'Prüfen' }).click();
  await page.getByRole('option', { name: /Behalten, geändert/ }).click();
  await expectPage(page.getByRole('article').getByRole('deletion')).toHaveText(['two votes', '3.5']);
  await expectPage(page.getByRole('article').getByRole('insertion')).toHaveText(['one vote', '4.2']);
  await expectPage(
    page.getByRole('region', { name: 'Was sich geändert hat' }).getByRole('listitem'),
  ).toHaveText([
    /Änderung gesehen: 2. März 2026, 09:30The town/,
    /Änderung gesehen: 2. März 2026, 09:20Council/,
    /Zuerst gesehen: 2. März 2026, 09:10.*two votes/,
  ]);
  await expectAccessible(page);
  await saveScreenshot(page, 'comeback');
  await page.keyboard.press('1');
  await page.getByText('Keine Änderung offen').waitFor();
});

test('the inbox warns about sources that fail, are unusually quiet or have a gap', async () => {
  const app = createTestApp();
  const renderFeed = (name: string, intervalMs: number) =>
    renderRss(
      Array.from({ length: 12 }, (_, age) =>
        createEntry(`${name} ${age}`, { date: app.clock.now() - age * intervalMs }),
      ),
      { title: name },
    );
  const site = await app.startPublisher('courier.localhost', {
    '/town': renderFeed('Town hall', DAY),
    '/police': renderFeed('Police', 3 * HOUR),
    '/sport': renderFeed('Sport', DAY),
  });
  for (const path of Object.keys(site.routes)) app.addSource(site.url(path), { title: path.slice(1) });
  await app.crawl();
  app.clock.advance(3 * DAY);
  Object.assign(site.routes, { '/police': renderFeed('Wire', HOUR), '/sport': { status: 404 } });
  await app.crawl();

  const page = await openRenderer(app, '/news');
  await page.getByText(/Sources: 1.failing, 1.with a gap, 1.unusually quiet/).waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'inbox-concerns');
  await page.getByRole('link', { name: 'Show', exact: true }).click();
  await expectPage(page.getByRole('table', { name: 'Failing' })).toContainText(/sport.*404/);
  await expectPage(page.getByRole('table', { name: 'Unusually quiet' })).toContainText(
    'Nothing new since 2 Mar 2026',
  );
  await page.getByRole('img', { name: '24 new items in the last 14 days' }).waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'health');

  await page.getByRole('button', { name: 'Dismiss the warning about police' }).click();
  await expectPage(page.getByRole('table', { name: 'Possible gap' })).toBeHidden();
  await page.getByRole('link', { name: 'town' }).click();
  await page.getByRole('img', { name: '12 new items in the last 60 days' }).waitFor();
  await expectAccessible(page);
  await saveScreenshot(page, 'source');
  await page.getByRole('link', { name: 'Sources' }).last().click();
  await expectPage(page.getByRole('img', { name: /in the last 14 days/ })).toHaveCount(3);
  await saveScreenshot(page, 'sources');
});
