import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectPage, openRenderer } from '../support/browser.ts';
import { createFeedFixture, createPressRelease } from '../support/feed-fixture.ts';
import { getHeadline, pressKeys, getRows } from './inbox.ts';

test('watchlist, inbox, search and briefing can be used by keyboard only', async () => {
  const { app, publishEntries: publish } = await createFeedFixture(['Newswire', 'Echo', 'Kurier']);
  await app.api.watchlists.$post({ json: { name: 'Schools', query: 'school*' } });
  await publish('Kurier', {
    title: 'Stadtrat vertagt den Haushalt',
    summary: 'Frau Müller will neu rechnen.',
  });
  await publish('Echo', { title: 'Village schools to merge', summary: 'Parents have six weeks to comment.' });
  await publish('Newswire', createPressRelease());
  await publish('Echo', createPressRelease('Drivers face long detour as bridge shuts'));
  await publish('Kurier', { title: 'Lottery numbers' });
  const page = await openRenderer(app);
  const list = page.getByRole('listbox');

  // Watchlist: keep its only story, with a note.
  await pressKeys(page, 'g', 'w');
  await expectPage(getRows(page)).toHaveText([/Village schools to merge/]);
  await pressKeys(page, 'Space');
  await expectPage(getHeadline(page)).toHaveText('Village schools to merge');
  await pressKeys(page, 'w');
  await expectPage(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Ring the head of year 3');
  await pressKeys(page, 'Enter');
  await expectPage(list).toBeFocused();
  await pressKeys(page, '1');
  await expectPage(page.getByRole('link', { name: 'News 3' })).toBeVisible();

  // Inbox: triage every row. The press release is one row, and one verdict covers both copies.
  await pressKeys(page, 'g', 'n');
  await expectPage(getRows(page)).toHaveText([/Lottery/, /Newswire.*\+1/, /Stadtrat/]);
  await pressKeys(page, 'j', '3', '3');
  await expectPage(getRows(page)).toHaveCount(1);
  await pressKeys(page, 'Control+z');
  await expectPage(getRows(page)).toHaveCount(2);
  await pressKeys(page, '1', '3');
  await expectPage(page.getByText('The inbox is clear')).toBeVisible();

  // Search: find a spiked story without typing its umlaut, and keep it.
  await pressKeys(page, '/');
  await expectPage(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('mueller');
  await expectPage(getRows(page)).toHaveText([/Stadtrat.*Spiked/]);
  await pressKeys(page, 'Enter', 'j', '1');
  await expectPage(getRows(page)).toHaveText([/Stadtrat.*Kept/]);

  await pressKeys(page, 'Control+k');
  await page.keyboard.type('briefing');
  await expectPage(page.getByRole('menuitem')).toHaveCount(1);
  await pressKeys(page, 'Enter');
  await page.getByText('Kept today (3)').first().waitFor();
  const downloading = page.waitForEvent('download');
  await pressKeys(page, 'Enter');
  const briefing = readFileSync(await (await downloading).path(), 'utf8');
  for (const expected of [
    'Village schools to merge',
    'Ring the head of year 3',
    'Stadtrat',
    createPressRelease().title!,
  ]) {
    expect(briefing).toContain(expected);
  }
  expect(briefing).not.toContain('Lottery');
});
