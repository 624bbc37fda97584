import { expect, test } from 'vitest';
import {
  expectAccessible,
  expectPage,
  openRenderer,
  saveScreenshot,
  typeDateTime,
} from '../support/browser.ts';
import { CHOIR, CONCERT, MARKET } from '../support/town.ts';
import { formatLocal, createVettingFixture } from '../support/vetting.ts';

test('editing the start hour preserves the duration, and a later source change shows a warning', async () => {
  const app = createVettingFixture();
  const market = { ...MARKET, DTEND: '20260321T110000' };
  await app.importCalendar('hall', market, { ...CONCERT, DTSTART: '20260322' });
  const page = await openRenderer(app, '/events/1');
  const saveEvent = async () => {
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expectPage(page.getByRole('dialog')).toBeHidden();
  };
  for (const [title, hour] of [
    ['Konzert', '19'],
    ['Markt', '14'],
  ]) {
    await page.getByRole('option', { name: title }).click();
    await expectPage(page.locator('.detail-pane .headline')).toHaveText(title);
    await page.keyboard.press('e');
    await typeDateTime(page, 'Starts', hour);
    await saveEvent();
  }
  const spans = app
    .listEvents()
    .map(({ start, end }) => [start, end].map((time) => time && formatLocal(Date.parse(time))));
  expect(spans).toEqual([
    ['03-21 14:00', '03-21 16:00'],
    ['03-22 19:00', null],
  ]);

  await app.importCalendar('hall', { ...market, DTSTART: '20260321T100000' });
  await expectPage(page.locator('.events-change')).toContainText('10:00–11:00');
  await expectAccessible(page);
  await saveScreenshot(page, 'events-outdated-edit');
  await page.getByRole('button', { name: 'Use the source’s instead' }).click();
  await expectPage(page.locator('.events-change')).toBeHidden();
}, 120_000);

test('the month view rejects a single date, undo survives a reload, and the merge dialog states the outcome', async () => {
  const app = createVettingFixture();
  await app.importCalendar('hall', CHOIR, CONCERT, { ...MARKET, DTSTART: '20260304T090000' });
  await app.setVerdict('approve', app.getEventId('Chor'));
  await app.setVerdict('reject', app.getEventId('Markt'));
  const page = await openRenderer(app, '/events/1?queue=all&view=month');
  const choirDates = page.getByRole('option', { name: 'Chor' });
  await choirDates.nth(1).click();
  await page.keyboard.press('3');
  await expectPage(choirDates).toHaveCount(3);
  expect(app.listPublishedStarts()).toEqual(['03-04 19:00', '03-18 19:00', '03-25 19:00']);
  await page.reload();
  await expectPage(choirDates).toHaveCount(3);
  await page.keyboard.press('Control+z');
  await expectPage(choirDates).toHaveCount(4);

  await app.importCalendar('hall', { ...CHOIR, DTSTART: '20260305T190000' }, CONCERT);
  await choirDates.first().click();
  await expectPage(page.locator('.events-change')).toHaveText(/4 dates/);
  await saveScreenshot(page, 'events-weekday-move');
  await page.keyboard.press('2');
  await page.getByRole('dialog').getByRole('searchbox').fill('Markt');
  await expectPage(page.getByRole('menuitem', { name: 'Markt' })).toContainText('“Chor” stays');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.getByRole('option', { name: 'Konzert' }).click();
  await page.keyboard.press('2');
  await page.getByRole('dialog').getByRole('searchbox').fill('Markt');
  await expectPage(page.getByRole('menuitem', { name: 'Markt' })).toContainText('will be declined too');
  await expectAccessible(page);
  await saveScreenshot(page, 'events-merge-declined');
}, 120_000);
