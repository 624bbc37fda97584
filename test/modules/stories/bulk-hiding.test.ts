import { expect, test } from 'vitest';
import { findDatabaseViolations } from '../../../scripts/faults/invariants.ts';
import { applyStoryVerdict } from '../../../src-main/modules/stories/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { MINUTE } from '../../../src-main/shared/units.ts';
import {
  withCountUpdate,
  getStoryCounts,
  adjustCounts,
  flushHiddenCounts,
  HIDDEN_COUNT_BATCH_SIZE,
} from '../../../src-main/modules/stories/queries/counts.ts';
import { setGroup } from '../../../src-main/modules/grouping/queries/groups.ts';
import { deleteStories } from '../../../src-main/modules/stories/queries/stories.ts';
import { listAllStoryIds } from '../../../src-main/modules/stories/queries/lists.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';

const LARGE_STORY_COUNT = 2 * HIDDEN_COUNT_BATCH_SIZE + 100;
const SMALL_STORY_COUNT = 10;

/**
 * Creates a large and a small publisher with all stories in the inbox. The newest and oldest story of the large one
 * each have a copy in the small one.
 */
function createPopulatedApp() {
  const app = createTestApp();
  const { db } = app;
  const now = app.clock.now();
  const insertStories = (host: string, count: number) =>
    db.transaction(() => {
      const insertArchiveStory = createStoryInserter(app, host, 'inbox');
      const ids = Array.from({ length: count }, (_, age) =>
        insertArchiveStory(now - age * MINUTE, {
          url: `http://${host}/${age < 50 ? 'sport' : 'news'}/${age}`,
        }),
      );
      adjustCounts(db, ids, 1);
      return ids;
    });
  const [large, small] = [
    insertStories('large.localhost', LARGE_STORY_COUNT),
    insertStories('small.localhost', SMALL_STORY_COUNT),
  ];
  for (const group of [
    [large[0]!, small[0]!],
    [large.at(-1)!, small[1]!],
  ])
    withCountUpdate(db, group, () => setGroup(db, group));
  return { desk: app, large, small };
}

async function getFlushedCounts(app: TestApp) {
  await app.jobs.catchUp();
  expect([...findDatabaseViolations(app.db)]).toEqual([]);
  const { inbox, kept } = getStoryCounts(app.db);
  return { inbox, kept };
}

test('thousands of excluded stories are hidden at once, and the counts are updated in the background', async () => {
  const { desk: app, small } = createPopulatedApp();
  excludeScope(app, app.user, 'large.localhost');
  expect(listAllStoryIds(app.db)).toEqual(small);
  expect(await getFlushedCounts(app)).toEqual({ inbox: SMALL_STORY_COUNT, kept: 0 });
});

test('counts are exact after changes made while a count update is pending', async () => {
  const { desk: app, large, small } = createPopulatedApp();
  excludeScope(app, app.user, 'large.localhost');
  flushHiddenCounts(app.db);
  applyStoryVerdict(app, app.user, { ids: small.slice(0, 3), state: 'kept' });
  deleteStories(app.db, large.slice(100, 110));
  excludeScope(app, app.user, 'large.localhost/sport');
  expect(await getFlushedCounts(app)).toEqual({ inbox: SMALL_STORY_COUNT - 3, kept: 3 });
});

test('an exclusion lifted while its count update is pending hides nothing later', async () => {
  const { desk: app } = createPopulatedApp();
  excludeScope(app, app.user, 'large.localhost');
  flushHiddenCounts(app.db);
  liftExclusion(app, 'large.localhost');
  expect(await getFlushedCounts(app)).toEqual({ inbox: LARGE_STORY_COUNT + SMALL_STORY_COUNT - 2, kept: 0 });
  expect(listAllStoryIds(app.db)).toHaveLength(LARGE_STORY_COUNT + SMALL_STORY_COUNT);
});

test('a pending count update is completed after a restart', async () => {
  const populated = createPopulatedApp();
  excludeScope(populated.desk, populated.desk.user, 'large.localhost');
  const app = await populated.desk.restart();
  app.jobs.startDue();
  await app.jobs.waitUntilIdle();
  expect(getStoryCounts(app.db).inbox).toBe(SMALL_STORY_COUNT);
});
