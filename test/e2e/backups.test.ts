import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createBackup } from '../../src-main/modules/backups/service.ts';
import { applyStoryVerdict } from '../../src-main/modules/stories/service.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { getDatabasePath } from '../../src-main/platform/database/open.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { expectAccessible, expectPage, openRenderer, saveScreenshot } from '../support/browser.ts';
import { createTestApp } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';

const SLOW = { timeout: 240_000 };

async function createAppWithStory() {
  const app = createTestApp();
  const feed = renderRss([createEntry('Bridge closes', { date: app.clock.now() })]);
  app.addSource((await app.startPublisher('paper.localhost', { '/feed': feed })).url('/feed'));
  await app.crawl();
  return app;
}

test('an administrator creates and restores a backup', SLOW, async () => {
  const app = await createAppWithStory();
  const page = await openRenderer(app, '/settings');
  await page.getByRole('tab', { name: 'Backups' }).click();
  await expectPage(page.getByText('No backup yet')).toBeVisible();
  await saveScreenshot(page, 'backups-empty');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expectPage(page.getByRole('row', { name: /On request/ })).toBeVisible();
  await expectAccessible(page);
  await saveScreenshot(page, 'backups');

  app.clock.advance(HOUR);
  applyStoryVerdict(app, app.user, { ids: app.listStories().map(({ id }) => id), state: 'spiked' });
  await page.getByRole('button', { name: /^Restore/ }).click();
  const dialog = page.getByRole('dialog', { name: /^Go back to/ });
  await expectPage(dialog).toContainText('Exclusions, takedowns');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expectPage(page.getByText('Bridge closes').first()).toBeVisible();
  expect(app.listStories()).toMatchObject([{ state: 'inbox' }]);
});

test(
  'after database corruption, the renderer offers the last backup in the configured language',
  SLOW,
  async () => {
    const first = await createAppWithStory();
    saveSettings(first.db, { 'desk.language': 'de', 'desk.setUp': true });
    await createBackup(first, 'automatic');
    await first.close();
    writeFileSync(getDatabasePath(first.dataDir), 'not a store');

    first.clock.advance(5 * HOUR);
    const page = await openRenderer(await first.restart(), '/settings', { locale: 'de-DE' });
    const alert = page.getByRole('alert').filter({ hasText: 'beschädigt' });
    await expectPage(alert).toBeVisible();
    await page.getByRole('tab', { name: 'Sicherungen' }).click();
    await expectAccessible(page);
    await saveScreenshot(page, 'damaged-de');
    await page
      .getByRole('button', { name: /^Sicherung .* wiederherstellen/ })
      .first()
      .click();
    await saveScreenshot(page, 'restore-de');
    await page.getByRole('dialog').getByRole('button', { name: 'Wiederherstellen' }).click();
    await expectPage(page.getByText('Bridge closes').first()).toBeVisible();
    await expectPage(alert).toBeHidden();
  },
);
