import { expect, test, vi } from 'vitest';
import { listFollows } from '../../../src-main/modules/topics/queries/follows.ts';
import { listNewFollowedStories, setTopicFollowed } from '../../../src-main/modules/topics/service.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { createCliRunner } from '../../support/cli.ts';
import { FakeClock } from '../../support/clock.ts';
import { createTestApp } from '../../support/app.ts';
import { createFeedFixture } from '../../support/feed-fixture.ts';
import { createTopicFixture, FIRE_HEADLINES, STRIKE_HEADLINES, toIdParam } from './support.ts';

const getTitles = (topic) => topic?.stories.map(({ title }) => title);
const getOutletCounts = (topics) => topics.map(({ outletCount }) => outletCount);

test('top stories are ranked by outlets or by growth, each with who had it first', async () => {
  const { app, publishHeadlines, listTopics } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'cabb');
  app.clock.advance(4 * HOUR);
  await publishHeadlines(STRIKE_HEADLINES, 'da');

  const [fire, strike] = await listTopics();
  expect(fire).toMatchObject({ outletCount: 3, storyCount: 4, newOutletCount: 0 });
  expect(fire.timeline.map(({ sourceTitle }) => sourceTitle)).toEqual(['c', 'a', 'b']);
  expect(FIRE_HEADLINES).toContain(fire.lead.title);
  expect(strike).toMatchObject({ outletCount: 2, storyCount: 2, newOutletCount: 2 });
  expect(getOutletCounts(await listTopics({ order: 'growth' }))).toEqual([2, 3]);
  app.clock.advance(22 * HOUR);
  expect(getOutletCounts(await listTopics())).toEqual([2]);
});

test('a topic shares no verdict and hides nothing', async () => {
  const { app, publishHeadlines, listTopics, listRows, getStoryId } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'ab');
  await app.api.stories.verdicts.$post({ json: { ids: [getStoryId(FIRE_HEADLINES[0])], state: 'spiked' } });
  await publishHeadlines(FIRE_HEADLINES.slice(2), 'c');

  const inboxIds = (await listRows()).map(({ id }) => id).toReversed();
  expect(inboxIds).toHaveLength(2);
  expect(await listTopics()).toMatchObject([{ storyCount: 3, undecidedStoryIds: inboxIds }]);
});

test("a topic's image may be any story's, but none is shown if images are off", async () => {
  const { app, publishEntries, publishers, listTopics } = await createTopicFixture();
  await publishEntries('a', { title: FIRE_HEADLINES[0] });
  await publishEntries('b', { title: FIRE_HEADLINES[1], image: '/fire.jpg' });
  expect((await listTopics())[0].image).toEqual({
    url: publishers.b.site.url('/fire.jpg'),
    site: 'b.localhost',
  });
  saveSettings(app.db, { 'desk.pictures': false });
  expect((await listTopics())[0].image).toBeNull();
});

test('Not covered lists the topics that no own source runs', async () => {
  const { app, publishers, publishHeadlines, listTopics } = await createTopicFixture();
  await app.api['own-sources'][':id'].$put({ ...toIdParam(publishers.a.id), json: { isOwn: true } });
  await publishHeadlines(FIRE_HEADLINES, 'abc');
  await publishHeadlines(STRIKE_HEADLINES, 'bc');
  expect((await listTopics()).map(({ isCovered }) => isCovered)).toEqual([true, false]);
  expect(getOutletCounts(await listTopics({ view: 'uncovered' }))).toEqual([2]);
  await publishHeadlines(STRIKE_HEADLINES.slice(2), 'a');
  expect(await listTopics({ view: 'uncovered' })).toEqual([]);
});

test('a split survives later clustering, and can be undone', async () => {
  const { app, publishHeadlines, findTopic, getStoryId } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'abc');
  const split = await app.api.topics.split.$post({ json: { storyIds: [getStoryId(FIRE_HEADLINES[1])] } });
  await publishHeadlines(FIRE_HEADLINES.slice(3), 'd');
  expect(getTitles(await findTopic(FIRE_HEADLINES[0]))).not.toContain(FIRE_HEADLINES[1]);
  await app.api.undo.$post({ json: await split.json() });
  expect(getTitles(await findTopic(FIRE_HEADLINES[0]))).toEqual(FIRE_HEADLINES);
});

test('a join survives later clustering and keeps followers, and can be undone', async () => {
  const { app, publishHeadlines, findTopic, listTopics, getStoryId } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'ab');
  await publishHeadlines(STRIKE_HEADLINES, 'cd');
  const { id } = await findTopic(STRIKE_HEADLINES[0]);
  await app.api.topics[':id'].follow.$put({ ...toIdParam(id), json: { isFollowed: true } });
  const storyIds = [FIRE_HEADLINES[0], STRIKE_HEADLINES[0]].map(getStoryId);
  const { undo } = await (await app.api.topics.join.$post({ json: { storyIds } })).json();
  await publishHeadlines(STRIKE_HEADLINES.slice(2), 'a');
  expect(await listTopics()).toMatchObject([{ id, storyCount: 5, isFollowed: true }]);

  await app.api.undo.$post({ json: { undo } });
  expect(await listTopics()).toMatchObject([
    { id, storyCount: 3, isFollowed: true },
    { storyCount: 2, isFollowed: false },
  ]);
});

test('undoing a join removes the follows that it added, and no others', async () => {
  const { app, publishHeadlines, findTopic, getStoryId } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'ab');
  await publishHeadlines(STRIKE_HEADLINES, 'cd');
  const headlines = [FIRE_HEADLINES[0], STRIKE_HEADLINES[0]];
  const topicIds = [(await findTopic(headlines[0])).id, (await findTopic(headlines[1])).id];
  const colleagueId = app.db.value("insert into users (name, role) values ('Ida', 'editor') returning id");
  const userIds = [app.user.id, colleagueId];
  for (const index of [0, 1]) setTopicFollowed(app, userIds[index], topicIds[index], true);
  const followsBefore = listFollows(app.db, topicIds);

  const response = await app.api.topics.join.$post({ json: { storyIds: headlines.map(getStoryId) } });
  const { topicId, undo } = await response.json();
  expect(listFollows(app.db, [topicId])).toHaveLength(2);
  await app.api.undo.$post({ json: { undo } });
  expect(listFollows(app.db, topicIds)).toEqual(followsBefore);
});

test.each([
  ['split', 'nothingToSplit'],
  ['join', 'nothingToJoin'],
])('a %s of exactly one whole topic is refused', async (action, code) => {
  const { app, publishHeadlines } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'ab');
  const response = await app.api.topics[action].$post({
    json: { storyIds: app.listStories().map(({ id }) => id) },
  });
  expect(await response.text()).toContain(code);
});

test('a split made while the worker runs is not overwritten', async () => {
  const { app, publishHeadlines, findTopic, getStoryId } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'abc');
  const runTask = app.workers.run.bind(app.workers);
  const spy = vi.spyOn(app.workers, 'run').mockImplementation(async (name, ...args) => {
    const result = await runTask(name, ...args);
    if (name !== 'clusterDatabase') return result;
    spy.mockRestore();
    await app.api.topics.split.$post({
      json: { storyIds: [0, 2].map((index) => getStoryId(FIRE_HEADLINES[index])) },
    });
    return result;
  });
  await publishHeadlines(FIRE_HEADLINES.slice(3), 'd');
  expect(getTitles(await findTopic(FIRE_HEADLINES[3]))).toEqual(FIRE_HEADLINES.toSpliced(1, 1));
});

test('a follower learns once of each story that joins the topic later', async () => {
  const { app, publishHeadlines, listTopics, getStoryId } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'ab');
  const [{ id }] = await listTopics();
  await app.api.topics[':id'].follow.$put({ ...toIdParam(id), json: { isFollowed: true } });
  await publishHeadlines([FIRE_HEADLINES[2], STRIKE_HEADLINES[0]], 'cd');

  const { stories, revision } = listNewFollowedStories(app.db, 0);
  expect(stories).toEqual([{ topicId: id, userId: app.user.id, storyId: getStoryId(FIRE_HEADLINES[2]) }]);
  expect(listNewFollowedStories(app.db, revision).stories).toEqual([]);
  app.clock.advance(9 * DAY);
  expect(await listTopics({ view: 'followed' })).toMatchObject([{ id }]);
});

test('a folded list has one row per topic, across pages', async () => {
  const { app, publishHeadlines, getStoryId } = await createTopicFixture();
  const [fire1, fire2, fire3, fire4] = FIRE_HEADLINES;
  await publishHeadlines([STRIKE_HEADLINES[0], fire1, 'Choir wins prize', fire2, fire3, fire4], 'aabbcd');
  await app.api.stories.verdicts.$post({ json: { ids: [getStoryId(fire4)], state: 'kept' } });

  const rows = [];
  for (let before; before !== null;) {
    const query = { view: 'inbox', limit: '1', before: before?.toString() };
    const page = await (await app.api.topics['folded-stories'].$get({ query })).json();
    rows.push(...page.stories.map(({ title, foldedIds }) => [title, foldedIds]));
    before = page.next;
  }
  expect(rows).toEqual([
    [fire3, [fire2, fire1].map(getStoryId)],
    ['Choir wins prize', []],
    [STRIKE_HEADLINES[0], []],
  ]);
});

test('a rewritten story is clustered by its new text', async () => {
  const { app, publishers, publishEntries, findTopic } = await createTopicFixture();
  await publishEntries('a', { title: FIRE_HEADLINES[0] });
  await publishEntries('b', { title: 'Breaking: more to follow', guid: 'x', link: '/breaking-story-12345' });
  publishers.b.entries.length = 0;
  await publishEntries('b', { title: FIRE_HEADLINES[2], guid: 'x', link: '/breaking-story-12345' });
  expect(app.listStories()).toHaveLength(2);
  expect(await findTopic(FIRE_HEADLINES[2])).toMatchObject({ storyCount: 2 });
});

test('a crawl without new stories starts no clustering, and old terms are deleted', async () => {
  const { app, publishHeadlines } = await createTopicFixture();
  await publishHeadlines(FIRE_HEADLINES, 'ab');
  const spy = vi.spyOn(app.workers, 'run');
  await app.crawl(4 * DAY);
  expect(spy.mock.calls.filter(([name]) => name === 'clusterDatabase')).toEqual([]);
  spy.mockRestore();
  await publishHeadlines(STRIKE_HEADLINES, 'c');
  expect(app.db.column('select terms from topic_terms')).toEqual(['Tram drivers Eastport vote strike pay\n']);
});

test('`topics` and `items` report the same topic', async () => {
  const clock = new FakeClock();
  clock.advance(Date.now() - HOUR - clock.now());
  const { app, publishEntries } = await createFeedFixture(['a', 'b'], createTestApp({ clock }));
  await publishEntries('a', { title: FIRE_HEADLINES[0] }, { title: STRIKE_HEADLINES[0] });
  await publishEntries('b', { title: FIRE_HEADLINES[1] });

  const { runJson } = createCliRunner(app.dataDir);
  const topics = await runJson('topics');
  expect(topics).toMatchObject([{ title: FIRE_HEADLINES[0], outletCount: 2, storyCount: 2 }]);
  expect(Object.fromEntries((await runJson('items')).map(({ title, topic }) => [title, topic]))).toEqual({
    [FIRE_HEADLINES[0]]: topics[0].id,
    [FIRE_HEADLINES[1]]: topics[0].id,
    [STRIKE_HEADLINES[0]]: null,
  });
});
