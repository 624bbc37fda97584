import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyStoryVerdict, getStoryPage } from '../../../src-main/modules/stories/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { editSource } from '../../../src-main/modules/sources/create-source.ts';
import { removeSource, restoreSource } from '../../../src-main/modules/sources/service.ts';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import type { StoryFilter } from '../../../src-main/modules/stories/model/story.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { createTestApp, type TestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';

const listRows = (app: TestApp, filter: StoryFilter) =>
  getStoryPage(app, app.user, filter, { limit: 500 }).stories;
const listTitles = (app: TestApp, filter: StoryFilter) => listRows(app, filter).map(({ title }) => title);

async function createAppWithStories(titles: string[]) {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': renderRss([]) });
  const sourceId = app.addSource(site.url('/feed'));
  await app.crawl();
  site.routes['/feed'] = renderRss(titles.map((title) => createEntry(title)));
  await app.crawl(HOUR);
  const getStoryId = (title: string) => app.listStories().find((each) => each.title === title)!.id;
  return { desk: app, site, sourceId, getStoryId };
}

test('a bulk verdict is undone exactly, earlier verdicts and notes included', async () => {
  const { desk: app, getStoryId } = await createAppWithStories(['A', 'B', 'C']);
  applyStoryVerdict(app, app.user, { ids: [getStoryId('A')], state: 'kept', note: 'Ring the mayor' });
  const before = app.listStories();
  const response = await app.api.stories.verdicts.$post({
    json: { ids: [getStoryId('A'), getStoryId('B')], state: 'spiked' },
  });
  expect(listTitles(app, { view: 'spiked' })).toEqual(['A', 'B']);
  await app.api.stories.undo.$post({ json: await response.json() });
  expect(app.listStories()).toEqual(before);
  expect(getStoryCounts(app.db)).toMatchObject({ inbox: 2, kept: 1 });
});

test('an expired snooze returns the story to the inbox as new and unread, with its note', async () => {
  const { desk: app, getStoryId } = await createAppWithStories(['A']);
  const ids = [getStoryId('A')];
  await app.api.stories.read.$post({ json: { ids, read: true } });
  expect(() => applyStoryVerdict(app, app.user, { ids, state: 'snoozed', until: app.clock.now() })).toThrow(
    'snoozeInPast',
  );
  applyStoryVerdict(app, app.user, {
    ids,
    state: 'snoozed',
    until: app.clock.now() + DAY,
    note: 'After the vote',
  });
  const { asOf } = getStoryPage(app, app.user, { view: 'inbox' }, { limit: 10 });
  app.clock.advance(DAY);
  app.jobs.startDue();
  await app.jobs.waitUntilIdle();
  expect(app.listStories()).toMatchObject([
    { state: 'inbox', read: false, verdict: { note: 'After the vote', until: null } },
  ]);
  expect(
    await (await app.api.stories.arrivals.$get({ query: { view: 'inbox', asOf: `${asOf}` } })).json(),
  ).toEqual({ count: 1 });
});

test('startup processes expired snoozes before the first list, and defers the crawl', async () => {
  const { desk: app, getStoryId } = await createAppWithStories(['A']);
  applyStoryVerdict(app, app.user, {
    ids: [getStoryId('A')],
    state: 'snoozed',
    until: app.clock.now() + HOUR,
  });
  app.clock.advance(DAY);
  app.scheduler.start();
  expect(listTitles(app, { view: 'inbox' })).toEqual(['A']);
  expect(app.crawler.getStatus().progress).toBeNull();
});

test('a pagination snapshot excludes newly inserted stories, and leaves no gaps', async () => {
  const { desk: app, site } = await createAppWithStories(['A', 'B', 'C']);
  const first = getStoryPage(app, app.user, { view: 'inbox' }, { limit: 2 });
  site.routes['/feed'] = renderRss([createEntry('D')]);
  await app.crawl(HOUR);
  const reloadedPage = getStoryPage(app, app.user, { view: 'inbox' }, { limit: 2, asOf: first.asOf });
  const rest = getStoryPage(
    app,
    app.user,
    { view: 'inbox' },
    { limit: 2, asOf: first.asOf, before: first.next! },
  );
  expect([...reloadedPage.stories, ...rest.stories].map(({ title }) => title)).toEqual(['A', 'B', 'C']);
  expect(rest.next).toBeNull();
});

test('removing a source keeps what was kept or annotated, and can be undone after more than 30 days', async () => {
  const { desk: app, site, sourceId, getStoryId } = await createAppWithStories(['Kept', 'Noted', 'Other']);
  applyStoryVerdict(app, app.user, { ids: [getStoryId('Kept')], state: 'kept' });
  applyStoryVerdict(app, app.user, { ids: [getStoryId('Noted')], state: 'spiked', note: 'Wrong figure' });
  removeSource(app, sourceId);
  expect(app.listTitles()).toEqual(['Kept', 'Noted']);
  restoreSource(app, sourceId);
  expect(app.listTitles()).toEqual(['Kept', 'Noted', 'Other']);

  removeSource(app, sourceId);
  await app.crawl(31 * DAY);
  app.jobs.startDue();
  await app.jobs.waitUntilIdle();
  restoreSource(app, sourceId);
  expect(app.listTitles()).toEqual(['Kept', 'Noted', 'Other']);
  expect(site.requests).toHaveLength(3);
});

test('after random fetches, verdicts, moves, removals and exclusions, every count equals the length of its list', async () => {
  const app = createTestApp();
  const sites = await Promise.all(
    ['a', 'b', 'c'].map((name) => app.startPublisher(`${name}.localhost`, { '/feed': renderRss([]) })),
  );
  const sourceIds = sites.map((site, index) =>
    app.addSource(site.url('/feed'), { folder: index ? 'One' : 'Two' }),
  );
  const steps = await fc.sample(fc.tuple(fc.nat(8), fc.nat(2), fc.nat(1000)), { seed: 7, numRuns: 150 });
  for (const [stepIndex, [action, sourceIndex, randomValue]] of steps.entries()) {
    const ids = app
      .listStories()
      .filter((_, index) => (index + randomValue) % 4 === 0)
      .map(({ id }) => id);
    const createNumberedEntry = (n: number) =>
      createEntry(`Story ${n}`, { link: sites[n % 3]!.url(`/story-${n}`) });
    const actions: (() => unknown)[] = [
      () => (
        (sites[sourceIndex]!.routes['/feed'] = renderRss([
          createNumberedEntry(stepIndex),
          createNumberedEntry(stepIndex >> 2),
          createNumberedEntry(randomValue % 20),
        ])),
        app.crawl(HOUR)
      ),
      () =>
        applyStoryVerdict(app, app.user, {
          ids,
          state: (['kept', 'spiked', 'inbox'] as const)[sourceIndex]!,
        }),
      () => editSource(app, sourceIds[sourceIndex]!, { folder: ['One', 'Two', null][randomValue % 3] }),
      () => (randomValue % 3 ? restoreSource : removeSource)(app, sourceIds[sourceIndex]!),
      () =>
        randomValue % 3
          ? liftExclusion(app, sites[sourceIndex]!.host)
          : excludeScope(app, app.user, sites[sourceIndex]!.host),
    ];
    try {
      await actions[action % actions.length]!();
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
    }
    const counts = getStoryCounts(app.db);
    const countRows = (filter: Partial<StoryFilter>) => listRows(app, { view: 'inbox', ...filter }).length;
    expect([counts.inbox, counts.kept]).toEqual([countRows({}), countRows({ view: 'kept' })]);
    expect(sourceIds.map((id) => counts.sources[id] ?? 0)).toEqual(
      sourceIds.map((sourceId) => countRows({ sourceId })),
    );
    expect([1, 2].map((id) => counts.folders[id] ?? 0)).toEqual(
      [1, 2].map((folderId) => countRows({ folderId })),
    );
  }
});
