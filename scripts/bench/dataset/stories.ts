import type { AppContext } from '../../../src-main/app-context.ts';
import { createSource } from '../../../src-main/modules/sources/create-source.ts';
import { recordArrivals } from '../../../src-main/modules/health/activity.ts';
import type { Item } from '../../../src-main/parsers/model/feed.ts';
import type { Source } from '../../../src-main/modules/sources/model/source.ts';
import type { StoryState } from '../../../src-main/modules/stories/model/story.ts';
import { DAY, SECOND } from '../../../src-main/shared/units.ts';
import { OWNER_ID } from '../../../src-main/shared/user.ts';
import { adjustCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import type { Db } from '../../../src-main/platform/database/connection.ts';
import { setGroup } from '../../../src-main/modules/grouping/queries/groups.ts';
import { getStoryKeys } from '../../../src-main/shared/hash-keys.ts';
import { getSource, saveReadState } from '../../../src-main/modules/sources/queries/sources.ts';
import { insertStory, createStoryIdAllocator } from '../../../src-main/modules/stories/queries/stories.ts';
import { addTag } from '../../../src-main/modules/annotations/queries/tags.ts';
import { TextGenerator, toSlug } from '../text-generator.ts';
import { BIG_PUBLISHER, CLEARED_FOLDER, TAG, type DatasetPlan } from './plan.ts';

const SPAN_MS = 730 * DAY;
const STORIES_PER_COMMIT = 2000;
/** Number of stories per source that are stored as if by its first read. */
const FIRST_READ_STORIES = 30;
const FOLDER_COUNT = 40;

export type Feeds = Record<'big' | 'cleared' | 'ordinary', Source[]>;

/** Adds feeds until there are `plan.sources` sources. No server exists for their URLs. */
export function addFeeds(app: AppContext, plan: DatasetPlan): Feeds {
  const { db, clock } = app;
  const generator = new TextGenerator(1);
  const createSources = (
    count: number,
    getUrlAndFolder: (number: number) => [url: string, folder: string],
  ): Source[] =>
    Array.from({ length: count }, (_, number) => {
      const [url, folder] = getUrlAndFolder(number);
      const title = generator.generateHeadline().slice(0, 24);
      const source = getSource(db, createSource(app, { url, kind: 'feed', title, folder }).id);
      saveReadState(db, source.id, { ...source, lastReadAt: clock.now(), lastSuccessAt: clock.now() });
      recordArrivals(db, source.id, 3, clock.now());
      return source;
    });
  return db.transaction(() => ({
    big: createSources(5, (number) => [`http://${BIG_PUBLISHER}/section${number}/rss`, 'Section 0']),
    cleared: createSources(plan.sources / 10, (number) => [
      `http://wire${number}.localhost/rss`,
      CLEARED_FOLDER,
    ]),
    ordinary: createSources(
      plan.sources - (db.value<number>('select count(*) from sources') ?? 0),
      (number) => [`http://paper${number}.localhost/rss`, `Section ${number % FOLDER_COUNT}`],
    ),
  }));
}

/** Picks a random state. Recent stories (the newest 10%) are mostly in the inbox; older ones are triaged. */
function pickState(generator: TextGenerator, isRecent: boolean): StoryState {
  const percent = generator.nextInt(100);
  if (percent < 2) return 'kept';
  if (isRecent) return percent < 3 ? 'snoozed' : percent < 90 ? 'inbox' : 'spiked';
  return percent < 70 ? 'spiked' : 'archive';
}

function generateItem(
  generator: TextGenerator,
  source: Source,
  serial: number,
  at: number,
  copied?: Item,
): Item {
  const title = copied?.title ?? generator.generateHeadline();
  const origin = `http://${source.site}`;
  return {
    title,
    summary: copied?.summary ?? generator.generateSummary(),
    url: `${origin}/news/${toSlug(title)}-${serial}`,
    guid: `${source.site}-${serial}`,
    image: serial % 3 === 0 ? null : `${origin}/images/2026/${serial}-1200x800.jpg`,
    author: serial % 2 === 0 ? null : generator.generateWords(2),
    published: at,
  };
}

function insertVerdict(db: Db, id: number, state: StoryState, at: number, now: number): void {
  if (state === 'inbox' || state === 'archive') return;
  db.run('update queue set state = ? where story_id = ?', state, id);
  const until = state === 'snoozed' ? now + 365 * DAY : null;
  db.run('insert into verdicts (story_id, until, user_id, at) values (?, ?, ?, ?)', id, until, OWNER_ID, at);
  db.run('insert into reads (story_id, user_id, read) values (?, ?, 1)', id, OWNER_ID);
  if (state === 'kept' && Math.floor(at / SECOND) % 5 === 0) addTag(db, [id], TAG, OWNER_ID);
}

/** Inserts two years of stories. Every 20th duplicates the previous one, from another publisher. */
export function addStories({ db, clock }: AppContext, feeds: Feeds, plan: DatasetPlan): void {
  const generator = new TextGenerator(2);
  const now = clock.now();
  const storyCounts = new Map<number, number>();
  let last: { id: number; item: Item; state: StoryState } | undefined;

  const addStory = (serial: number, makeId: (time: number) => number): number => {
    const at = now - Math.floor((SPAN_MS * (plan.stories - serial)) / plan.stories);
    const cycleIndex = serial % 20;
    const kind = cycleIndex === 0 ? 'big' : cycleIndex <= 2 ? 'cleared' : 'ordinary';
    const source = feeds[kind][generator.nextRank(feeds[kind].length)] as Source;
    const copied = cycleIndex === 10 ? last : undefined;
    const isRecent = kind === 'ordinary' && serial > plan.stories * 0.9;
    const state = copied?.state ?? (kind === 'big' ? 'inbox' : pickState(generator, isRecent));
    const item = generateItem(generator, source, serial, at, copied?.item);
    const id = makeId(at);
    const keys = getStoryKeys(source.id, item);
    storyCounts.set(source.id, (storyCounts.get(source.id) ?? 0) + 1);
    const lastSuccessAt = (storyCounts.get(source.id) ?? 0) <= FIRST_READ_STORIES ? null : at;
    insertStory(
      db,
      { ...source, lastSuccessAt },
      { id, item, keys, state: state === 'inbox' ? state : 'archive' },
      at,
    );
    insertVerdict(db, id, state, at, now);
    if (copied) setGroup(db, [copied.id, id]);
    last = { id, item, state };
    return id;
  };
  for (let first = 0; first < plan.stories; first += STORIES_PER_COMMIT) {
    db.transaction(() => {
      const makeId = createStoryIdAllocator(db);
      const ids = Array.from({ length: STORIES_PER_COMMIT }, (_, offset) => addStory(first + offset, makeId));
      adjustCounts(db, ids, 1);
    });
  }
}
