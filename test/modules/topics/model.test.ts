import { expect, test } from 'vitest';
import { SeededRandom } from '../../../scripts/faults/seeded-random.ts';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { changePolicy } from '../../../src-main/modules/policy/service.ts';
import { eraseScope } from '../../../src-main/modules/publishers/erasure/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { findCandidates } from '../../../src-main/modules/publishers/requests/candidates.ts';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { removeSourceAsUser } from '../../../src-main/modules/sources/user-actions.ts';
import { getFirstKnownTime, type Story } from '../../../src-main/modules/stories/model/story.ts';
import { getTopicIdsByStory, getTopicPage } from '../../../src-main/modules/topics/service.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { findFilesContaining, runDueJobs } from '../publishers/support.ts';
import { createTopicFixture } from './support.ts';

// Invariants: all that is shown of a topic equals a recomputation from its visible stories; terms are stored only for
// visible stories; a story that was taken down is in no file; and clustering never separates stories, nor reunites
// those that a user split.

const OUTLETS = ['a', 'b', 'c', 'd'];

test.each([1, 2, 3])('topics equal a recomputation (seed %i)', { timeout: 180_000 }, async (seed) => {
  const random = new SeededRandom(`topics ${seed}`);
  const { app, publishers, addEntry } = await createTopicFixture();
  const events = [1, 2, 3].map(() => random.generateWords(6).split(' '));
  const takenDownTokens: string[] = [];
  const undoIds: number[] = [];
  let splitPairs: number[][] = [];
  let backupFile = (await createBackup(app, 'manual')).file;

  const getMemberships = () =>
    new Map(
      app.db.all('select story_id, topic_id from topic_members').map((row) => [row.story_id, row.topic_id]),
    );
  const pickStory = (): Story | undefined => random.pickItem(app.listStories());
  const pickDomain = () => `${random.pickItem(OUTLETS)}.localhost`;
  async function editTopics(action: 'split' | 'join', storyIds: number[]) {
    const { undo } = await (await app.api.topics[action].$post({ json: { storyIds } })).json();
    if (undo) undoIds.push(undo);
    return undo !== undefined;
  }

  const commands = {
    async publish() {
      const before = getMemberships();
      app.clock.advance(DAY / 24);
      for (const outlet of random.shuffleItems(OUTLETS).slice(1)) {
        const words = random.shuffleItems(random.pickItem(events)).slice(2);
        addEntry(outlet, { title: `${random.generateWords(1)} ${words.join(' ')}` });
        app.clock.advance(1000);
      }
      await app.crawl();
      const after = getMemberships();
      for (const members of Map.groupBy(before.keys(), (id) => before.get(id)).values())
        expect(new Set(members.map((id) => after.get(id))).size).toBe(1);
    },
    exclude: () => void excludeScope(app, app.user, pickDomain(), null),
    lift() {
      for (const domain of app.db.column('select domain from exclusions')) liftExclusion(app, domain);
    },
    erase: () => eraseScope(app, app.user, pickDomain()),
    async takeDown() {
      const story = pickStory();
      if (!story) return;
      await takeDownItem(app, app.user, findCandidates(app.db, story.url)[0]);
      takenDownTokens.push(story.title.split(' ')[0]);
    },
    async removeSource() {
      const { id } = publishers[random.pickItem(OUTLETS)];
      if (app.getSource(id)) undoIds.push(removeSourceAsUser(app, app.user, id));
    },
    async applyRetention() {
      changePolicy(app, { 'retention.stories': '30 days' });
      app.clock.advance(16 * DAY);
      await runDueJobs(app);
    },
    backUp: async () => void (backupFile = (await createBackup(app, 'manual')).file),
    async restore() {
      await restoreFromBackup(app, backupFile);
      backupFile = (await createBackup(app, 'manual')).file;
      splitPairs = [];
    },
    async split() {
      const [id, before] = [pickStory()?.id ?? 0, getMemberships()];
      if (!(await editTopics('split', [id]))) return;
      for (const [otherId, topicId] of getMemberships())
        if (topicId === before.get(id)) splitPairs.push([id, otherId]);
    },
    async join() {
      if (await editTopics('join', [pickStory()?.id ?? 0, pickStory()?.id ?? 0])) splitPairs = [];
    },
    async undo() {
      await app.api.undo.$post({ json: { undo: undoIds.pop() ?? 0 } });
      splitPairs = [];
    },
  };

  function checkInvariants(trace: string): number {
    const stories = app
      .listStories()
      .sort((a, b) => getFirstKnownTime(a) - getFirstKnownTime(b) || a.id - b.id);
    const memberships = getMemberships();
    const storiesByTopic = Map.groupBy(
      stories.filter(({ id }) => memberships.has(id)),
      ({ id }) => memberships.get(id),
    );
    const expectedTopics = [...storiesByTopic]
      .map(([id, members]) => {
        const firstPerOutlet = members.filter(
          (story) => story === members.find(({ site }) => site === story.site),
        );
        return {
          id,
          lead: { title: expect.toBeOneOf(members.map(({ title }) => title)) },
          storyCount: members.length,
          outletCount: firstPerOutlet.length,
          timeline: firstPerOutlet.map((story) => ({
            storyId: story.id,
            site: story.site,
            title: story.title,
            time: getFirstKnownTime(story),
          })),
          updatedAt: getFirstKnownTime(members.at(-1)),
          undecidedStoryIds: members.map((story) => story.id),
        };
      })
      .filter(({ outletCount }) => outletCount > 1);
    const { topics } = getTopicPage(app, app.user.id, {
      view: 'top',
      order: 'outlets',
      limit: 100,
      since: 0,
    });
    const compareIds = (a, b) => a.id - b.id;
    expect(topics.sort(compareIds), trace).toMatchObject(expectedTopics.sort(compareIds));

    const sharedMemberships = [...storiesByTopic].flatMap(([topicId, members]) =>
      members.length > 1 ? members.map(({ id }) => [id, topicId]) : [],
    );
    expect(getTopicIdsByStory(app.db, [...memberships.keys()]), trace).toEqual(new Map(sharedMemberships));

    const termIds = app.db.column('select story_id from topic_terms');
    expect(
      termIds.filter((id) => !stories.some((story) => story.id === id)),
      trace,
    ).toEqual([]);
    expect(
      [...memberships.keys()].filter((id) => !app.db.value('select 1 from stories where id = ?', id)),
      trace,
    ).toEqual([]);
    for (const token of takenDownTokens) expect(findFilesContaining(app.dataDir, token), trace).toEqual([]);
    for (const [id, otherId] of splitPairs)
      expect(memberships.has(id) && memberships.get(id) === memberships.get(otherId), trace).toBe(false);
    return topics.length;
  }

  const otherNames = Object.keys(commands).slice(1);
  const names = [...random.shuffleItems(otherNames), ...random.shuffleItems(otherNames)].flatMap((name) => [
    'publish',
    name,
  ]);
  let checkedTopicCount = 0;
  for (const [index, name] of names.entries()) {
    await commands[name]();
    await app.jobs.catchUp();
    checkedTopicCount += checkInvariants(names.slice(0, index + 1).join(' '));
  }
  expect(checkedTopicCount).toBeGreaterThan(20);
});
