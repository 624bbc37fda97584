import { expect, test } from 'vitest';
import { MINUTE } from '../../../src-main/shared/units.ts';
import { deleteStories } from '../../../src-main/modules/stories/queries/stories.ts';
import { listAllStoryIds } from '../../../src-main/modules/stories/queries/lists.ts';
import { rewriteDatabaseFile } from '../../../src-main/platform/database/rewrite.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { createTestApp } from '../../support/app.ts';

function createIndexFixture() {
  const app = createTestApp();
  const { db } = app;
  const insertArchiveStory = createStoryInserter(app, 'paper.localhost');
  const commitStory = (storyIndex: number) => {
    const summary = `harbour a${storyIndex}own ${Array.from({ length: 80 }, (_, tokenIndex) => `w${(storyIndex * 31 + tokenIndex * tokenIndex) % 9973}`).join(' ')}`;
    return insertArchiveStory(app.clock.now() + storyIndex * MINUTE, {
      guid: `${storyIndex}`,
      title: `Story ${storyIndex}`,
      summary,
    });
  };
  return {
    db,
    commitStory,
    countSegments: () => db.value<number>('select count(distinct segid) from story_search_idx')!,
    getIndexBytes: () => db.value<number>('select sum(length(block)) from story_search_data')!,
  };
}

test('incremental merging keeps the segment count below 64 under small commits', () => {
  const { db, commitStory, countSegments } = createIndexFixture();
  let maxSegmentCount = 0;
  for (let storyIndex = 0; storyIndex < 1500; storyIndex++) {
    commitStory(storyIndex);
    maxSegmentCount = Math.max(maxSegmentCount, countSegments());
  }
  // At 64 segments on one level, FTS5 would merge them all in a single operation.
  expect(maxSegmentCount).toBeLessThan(64);
  expect(listAllStoryIds(db, -1, 'harbour')).toHaveLength(1500);
});

test('deleting stories reclaims their space in the index', () => {
  const { db, commitStory, getIndexBytes } = createIndexFixture();
  const ids = Array.from({ length: 600 }, (_, storyIndex) => commitStory(storyIndex));
  const before = getIndexBytes();
  for (let from = 0; from < 500; from += 10) deleteStories(db, ids.slice(from, from + 10));
  expect(getIndexBytes()).toBeLessThan(before / 2);
  expect(listAllStoryIds(db, -1, 'harbour')).toHaveLength(100);
});

test.each([64, 72, 80, 88])(
  'a file rewrite leaves no token of %i deleted stories, at any stage of a merge',
  (deletedCount) => {
    const { db, commitStory } = createIndexFixture();
    const ids = db.transaction(() => Array.from({ length: 600 }, (_, storyIndex) => commitStory(storyIndex)));
    const countIndexedTokens = () =>
      db.column<Buffer>('select block from story_search_data').join('').split('own').length - 1;
    rewriteDatabaseFile(db);
    expect(countIndexedTokens()).toBe(600);
    for (let from = 0; from < deletedCount; from += 8) deleteStories(db, ids.slice(from, from + 8));
    rewriteDatabaseFile(db);
    expect(countIndexedTokens()).toBe(600 - deletedCount);
  },
);
