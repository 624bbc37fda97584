import { expect, test } from 'vitest';
import { createCliRunner } from '../../support/cli.ts';
import { startPublisher } from '../../support/publisher.ts';
import { renderCalendar, CHOIR, CONCERT } from '../../support/town.ts';

test('events and event: one line for each event, and verdicts by id', async () => {
  const year = new Date().getUTCFullYear() + 1;
  const listed = [
    { ...CONCERT, DTSTART: `${year}0120T200000` },
    { ...CHOIR, DTSTART: `${year}0110` },
  ];
  const site = await startPublisher(Date, '127.0.0.1', { '/secret.ics': renderCalendar(...listed) });
  const { runCommand: run, runJson: json } = createCliRunner(undefined, { TZ: 'Asia/Tokyo' });
  await run(
    'source',
    'add',
    site.url('/secret.ics'),
    '--kind',
    'calendar',
    '--town',
    'Dijon',
    '--timezone',
    'Europe/Paris',
  );
  await run('crawl');
  expect(await json('events')).toMatchObject([
    { id: 2, state: 'pending', title: 'Chor', start: `${year}-01-10`, end: `${year}-01-11`, dates: 4 },
    {
      id: 1,
      start: `${year}-01-20T19:00:00Z`,
      end: null,
      status: 'scheduled',
      location: 'Stadthalle',
      price: null,
      url: site.url('/'),
      sources: ['127.0.0.1'],
    },
  ]);

  expect(await run('event', 'reject', '2', '9')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no event 9'),
  });
  expect((await run('event', 'approve', 'x')).status).toBe(2);
  expect(await json('event', 'approve', '1')).toEqual([{ id: 1, state: 'approved' }]);
  expect(await json('events', '--state', 'pending')).toMatchObject([{ id: 2 }]);
  expect(await json('events', '--town', 'dijon', '--source', '1', '--warning', 'no-time')).toMatchObject([
    { id: 2 },
  ]);
}, 90_000);
