import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DecisionTracker } from '../../scripts/faults/decisions.ts';
import { runKills } from '../../scripts/faults/kills.ts';
import { MockPublisher } from '../../scripts/faults/mock-publisher.ts';
import {
  findItemViolations,
  findPublicationViolations,
  findDatabaseViolations,
} from '../../scripts/faults/invariants.ts';
import { createTestApp, createTempDirectory } from '../support/app.ts';
import { renderRss, createEntry } from '../support/feeds.ts';

test('SIGKILL during each workload loses no acknowledged data', { timeout: 600_000 }, async () => {
  const { violations, workloads } = await runKills({ kills: 10, seed: 'short' });
  expect(violations).toEqual([]);
  expect(Object.values(workloads).reduce((sum, { kills }) => sum + kills, 0)).toBe(10);
});

test('a 403 stops its source, even if the app exits before the fetch result is committed', async () => {
  const first = createTestApp();
  const paper = await first.startPublisher('paper.localhost', { '/feed': { status: 403 } });
  const sourceId = first.addSource(paper.url('/feed'));
  await first.policyClient.request({ purpose: 'feed', url: paper.url('/feed'), sourceId });
  const app = await first.restart();
  await app.crawl(86_400_000);
  expect(paper.requests).toHaveLength(1);
  expect(app.getSource(sourceId)).toMatchObject({ state: 'stopped', problem: { code: 'forbidden' } });
});

test.each([
  ['update counts set n = n + 1', 'counts'],
  ['delete from story_search where rowid in (select id from stories)', 'search index'],
  ["update stories set title = 'Tunnel'", 'search misses'],
  ['delete from listings', 'no list'],
  ['pragma foreign_keys = off; delete from sources', 'refers to nothing'],
])('the invariant checks detect the corruption "%s"', async (sql, expected) => {
  const app = createTestApp();
  const feed = renderRss([createEntry('Bridge', { date: app.clock.now() })]);
  app.addSource((await app.startPublisher('paper.localhost', { '/feed': feed })).url('/feed'));
  await app.crawl();
  expect([...findDatabaseViolations(app.db)]).toEqual([]);
  app.db.sqlite.exec(sql);
  expect([...findDatabaseViolations(app.db)].join()).toContain(expected);
});

test('the invariant checks detect a lost item, a duplicate, a truncated file and a partial decision', async () => {
  const publisher = new MockPublisher('paper', 'feed', '');
  publisher.publishItems(2, 0);
  const { title } = publisher.items[0]!;
  expect([...findItemViolations([title, title], publisher, 2)].join()).toMatch(
    /story-0 is duplicated.*story-1 is lost/,
  );

  const directory = createTempDirectory();
  writeFileSync(join(directory, 'agenda.ics'), 'BEGIN:VCALENDAR\r\n');
  expect([...findPublicationViolations(directory)]).toContain('agenda.ics is truncated');

  const decisions = new DecisionTracker();
  const createSnapshot = (value: string) => new Map(Object.entries({ a: value, b: value }));
  await decisions.recordDecision(createSnapshot('kept'), async () => {});
  void decisions.recordDecision(createSnapshot('spiked'), () => new Promise(() => {}));
  expect(decisions.findViolations(createSnapshot('kept').set('b', 'spiked'))).toEqual([
    'b is "spiked", and should be "kept"',
  ]);
});
