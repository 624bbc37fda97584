import { expect, test } from 'vitest';
import { createTown } from '../../src-main/modules/events/towns/service.ts';
import { expectAccessible, expectPage, openPage, saveScreenshot } from '../support/browser.ts';
import { getCredentials, startSharedServer } from '../support/shared-server.ts';
import { CONCERT, renderCalendar } from '../support/town.ts';

test('an organiser sends in an event and a calendar from a phone, and an editor reviews them', async () => {
  const { app, origin } = await startSharedServer();
  createTown(app, { name: 'Neustadt' });
  createTown(app, { name: 'Altdorf' });
  const site = await app.startPublisher('rathaus.localhost', { '/cal.ics': renderCalendar(CONCERT) });
  const desk = await openPage(`${origin}/settings?tab=submissions`, { now: app.clock.now() });
  await desk.getByRole('textbox').first().fill(getCredentials('Admin').email);
  await desk.locator('input[type=password]').fill(getCredentials('Admin').password);
  await desk.keyboard.press('Enter');
  await desk.getByText('Offer the form to the public').click();
  await expectPage(desk.getByText('Link to the form')).toBeVisible();
  await saveScreenshot(desk, 'submissions-settings');

  const form = await openPage(`${origin}/public/submit?lang=en`, { viewport: { width: 390, height: 844 } });
  async function sendForm(fields: Record<string, string>) {
    await form.locator('#town').selectOption('Neustadt');
    for (const [id, value] of Object.entries({
      organiser: 'Musikverein',
      contact: 'erika@verein.example',
      ...fields,
    }))
      await form.locator(`#${id}`).fill(value);
    await form.getByRole('button').click();
  }
  await sendForm({ title: 'Basar', date: '2026-01-01', location: 'Schule' });
  await expectPage(form.getByText('This day is over.')).toBeVisible();
  await expectAccessible(form);
  expect(await form.locator('html').evaluate(({ scrollWidth }) => scrollWidth)).toBe(390);
  if (process.env.COPYTASTER_SCREENSHOTS)
    await form.screenshot({ path: `${process.env.COPYTASTER_SCREENSHOTS}/form.png`, fullPage: true });
  await sendForm({ date: '2026-04-01' });
  await form.getByRole('link', { name: 'Send another' }).click();
  await form.getByRole('link', { name: 'A whole calendar' }).click();
  await sendForm({ calendarUrl: site.url('/cal.ics') });
  await expectPage(form.getByRole('heading', { name: 'Thank you' })).toBeVisible();

  await desk.getByRole('link', { name: /^Events/ }).click();
  await expectPage(desk.getByText('erika@verein.example')).toBeVisible();
  await saveScreenshot(desk, 'submissions-event');
  await desk.getByRole('link', { name: 'Calendars sent in' }).click();
  await expectPage(desk.getByText(site.url('/cal.ics'))).toBeVisible();
  await expectAccessible(desk);
  await saveScreenshot(desk, 'submissions-calendars');
  expect(site.requests).toEqual([]);
  await desk.getByRole('link', { name: 'Accept and preview' }).click();
  await expectPage(desk.getByText('Konzert')).toBeVisible();
});
