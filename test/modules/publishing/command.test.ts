import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../../src-main/shared/units.ts';
import { renderVcalendar, renderVevent } from '../../support/calendars.ts';
import { createCliRunner } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/app.ts';
import { startPublisher } from '../../support/publisher.ts';

test('after `publish`, later commands update the output directory, or report the failure', async () => {
  const day = new Date(Date.now() + 9 * DAY).toISOString().slice(0, 10).replaceAll('-', '');
  const hall = await startPublisher(Date, '127.0.0.1', {
    '/a.ics': renderVcalendar(renderVevent('UID:1', 'SUMMARY:Bal', `DTSTART;VALUE=DATE:${day}`)),
  });
  const { runCommand: run, runJson: json } = createCliRunner();
  const root = join(createTempDirectory(), 'www');
  const readPublishedTitles = () =>
    JSON.parse(readFileSync(join(root, 'sete/events.json'), 'utf8')).events.map(({ title }) => title);
  await run('source', 'add', hall.url('/a.ics'), '--kind', 'calendar', '--town', 'Sète');
  await run('crawl');
  expect(await json('publish', root)).toEqual([{ folder: join(root, 'sete'), events: 0 }]);

  const [{ id }] = await json('events');
  await run('event', 'approve', String(id));
  expect(readPublishedTitles()).toEqual(['Bal']);

  rmSync(root, { recursive: true });
  writeFileSync(root, '');
  expect((await run('event', 'reject', String(id))).stderr).toContain('could not be published');
  const refused = await run('publish', root);
  expect([refused.status, refused.stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect((await run('publish')).status).toBe(2);
});
