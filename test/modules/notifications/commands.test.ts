import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { getDatabasePath } from '../../../src-main/platform/database/open.ts';
import { COMMAND, createCliRunner, createCommandEnv } from '../../support/cli.ts';
import { renderRss, type Entry } from '../../support/feeds.ts';
import { startPublisher } from '../../support/publisher.ts';
import { hasValidSignature, SECRET_PATH, startReceiver } from '../../support/receivers.ts';

test('the commands manage channels and watchlists, and a killed crawl repeats only the message in flight', async () => {
  const { runCommand, runJson, dataDir } = createCliRunner();
  const [receiver, site] = [
    await startReceiver('webhook'),
    await startPublisher(Date, '127.0.0.1', { '/feed': renderRss([]) }),
  ];
  const entries: Entry[] = [];
  function publishEntry(title: string) {
    entries.unshift({ title, link: `/${entries.length}`, date: Date.now() });
    site.routes['/feed'] = renderRss(entries, { title: 'Gazette' });
    // The command uses the real clock, so the stored state is changed to make the feed due.
    new Db(getDatabasePath(dataDir)).runAndClose((db) =>
      db.sqlite.exec(
        'update sources set next_read_at = 0, last_read_at = 0; delete from addresses; delete from sites',
      ),
    );
  }

  const [{ signingSecret }] = await runJson(
    'channel',
    'add',
    'Desk',
    '--kind',
    'webhook',
    '--url',
    receiver.url,
  );
  expect(
    await runCommand('watchlist', 'add', 'Ferries', '--query', 'ferry', '--channel', 'Nope'),
  ).toMatchObject({
    status: 1,
    stderr: 'There is no channel called “Nope”.\n',
  });
  await runCommand('watchlist', 'add', 'Ferries', '--query', 'ferry', '--channel', 'desk');
  expect(await runJson('watchlist', 'list')).toMatchObject([
    { name: 'Ferries', query: 'ferry', channels: ['Desk'] },
  ]);
  await runCommand('source', 'add', site.url('/feed'), '--kind', 'feed', '--pages', 'none');
  await runCommand('crawl');
  publishEntry('Ferry one');
  await runCommand('crawl');
  expect(receiver.listPayloads()).toMatchObject([
    { stories: [{ title: 'Ferry one', url: site.url('/0'), source: 'Gazette' }] },
  ]);
  expect(hasValidSignature(receiver.messages[0], signingSecret)).toBe(true);

  publishEntry('Ferry two');
  receiver.failure = new Promise(() => undefined);
  const child = spawn(process.execPath, [COMMAND, 'crawl'], {
    env: createCommandEnv(dataDir),
    stdio: 'ignore',
  });
  const exit = once(child, 'exit');
  await expect.poll(() => receiver.attempts.length, { timeout: 30_000 }).toBe(2);
  child.kill('SIGKILL');
  await exit;
  receiver.failure = undefined;
  await Promise.all([runCommand('crawl'), runCommand('crawl')]);
  expect(receiver.listTitles()).toEqual([['Ferry one'], ['Ferry two']]);
  expect(receiver.attempts[2].headers['webhook-id']).toBe(receiver.attempts[1].headers['webhook-id']);

  receiver.failure = { status: 404 };
  publishEntry('Ferry three');
  expect((await runCommand('crawl')).stderr).toMatch(/Alerts are not reaching Desk\. .*HTTP 404/);
  expect(await runCommand('channel', 'test', 'Desk')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('HTTP 404'),
  });
  await runCommand('channel', 'change', 'Desk', '--quiet', '22:00-7:00');
  const channels = await runJson('channel', 'list');
  expect(channels).toMatchObject([
    { name: 'Desk', kind: 'webhook', quietUntil: '07:00', lastFailure: expect.stringContaining('404') },
  ]);
  expect(JSON.stringify(channels)).not.toContain(SECRET_PATH);
  await runCommand('watchlist', 'remove', 'Ferries');
  await runCommand('channel', 'remove', 'Desk');
  expect([await runJson('watchlist', 'list'), await runJson('channel', 'list')]).toEqual([[], []]);
}, 180_000);
