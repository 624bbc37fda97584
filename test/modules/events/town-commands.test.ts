import { expect, test } from 'vitest';
import { createCliRunner } from '../../support/cli.ts';
import { startPublisher } from '../../support/publisher.ts';
import { CONCERT, MARKET, renderCalendar } from '../../support/town.ts';

test('town, source add --region, events --outside, event move and source move', async () => {
  const DTSTART = `${new Date().getUTCFullYear() + 1}0120T200000`;
  const calendar = renderCalendar({ ...CONCERT, DTSTART, LOCATION: 'Halle, 90518' }, { ...MARKET, DTSTART });
  const site = await startPublisher(Date, '127.0.0.1', { '/cal.ics': calendar });
  const { runCommand, runJson } = createCliRunner();
  await runCommand('town', 'add', 'Neustadt', '--timezone', 'Europe/Berlin');
  await runCommand('source', 'add', site.url('/cal.ics'), '--kind', 'calendar', '--region');
  await runCommand('crawl');
  expect(await runJson('town', 'add', 'Altdorf', '--postcode', '905*')).toMatchObject([
    { timeZone: 'Europe/Berlin', toReview: 1 },
  ]);
  expect(await runJson('events', '--outside')).toMatchObject([{ id: 2, town: null }]);
  expect((await runCommand('event', 'move', '2')).stderr).toContain('either --town or --outside');
  await runCommand('event', 'move', '2', '--town', 'altdorf');
  await runCommand('source', 'move', '1', '--town', 'Neustadt');
  expect(await runJson('events')).toMatchObject([{ town: 'Neustadt' }, { town: 'Altdorf' }]);
}, 120_000);
