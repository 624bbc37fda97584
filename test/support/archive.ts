import type { Item } from '../../src-main/parsers/model/feed.ts';
import { MINUTE } from '../../src-main/shared/units.ts';
import { getStoryKeys } from '../../src-main/shared/hash-keys.ts';
import {
  insertStory,
  createStoryIdAllocator,
  type NewStory,
} from '../../src-main/modules/stories/queries/stories.ts';
import { createTestApp, type TestApp } from './app.ts';

const EMPTY_ITEM = {
  guid: null,
  url: null,
  title: null,
  summary: null,
  published: null,
  image: null,
  author: null,
};

/** Adds a source, and returns a function that inserts a story for it without a crawl and returns the story id. */
export function createStoryInserter(app: TestApp, host: string, state: NewStory['state'] = 'archive') {
  const { db, clock } = app;
  const url = `http://${host}/feed`;
  const source = { id: app.addSource(url), url, lastSuccessAt: null };
  const makeId = createStoryIdAllocator(db);
  return (time: number, fields: Partial<Item>) => {
    const [id, item] = [makeId(time), { ...EMPTY_ITEM, ...fields }];
    db.transaction(() =>
      insertStory(db, source, { id, item, keys: getStoryKeys(source.id, item), state }, clock.now()),
    );
    return id;
  };
}

/** Creates an app with `count` stories one minute apart, each titled with its age in minutes. */
export function createAppWithArchive(count: number, getFields: (age: number, now: number) => Partial<Item>) {
  const app = createTestApp();
  const addStory = createStoryInserter(app, 'paper.localhost');
  const now = app.clock.now();
  app.db.transaction(() => {
    for (let age = 0; age < count; age++)
      addStory(now - age * MINUTE, { guid: `${age}`, title: `${age}`, ...getFields(age, now) });
  });
  return app;
}
