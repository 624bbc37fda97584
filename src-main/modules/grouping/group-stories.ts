import type { Item } from '../../parsers/model/feed.ts';
import type { StoryState } from '../stories/model/story.ts';
import { memoizePerConnection } from '../../platform/database/changes.ts';
import { withCountUpdate } from '../stories/queries/counts.ts';
import type { Db } from '../../platform/database/connection.ts';
import { copyTriageState, listGroupMembers, type GroupMember } from '../stories/queries/groups.ts';
import { setGroup } from './queries/groups.ts';
import { deleteSketchesBefore, saveSketches, listSketchesAfter, type Sketches } from './queries/sketches.ts';
import { areCopies, MAX_DELAY_MS } from './copies.ts';
import { RecentStories, type SimilarStories } from './recent-stories.ts';
import { computeSignature, type Signature } from '../stories/model/signature.ts';
import { getSignatureCache } from './signature-cache.ts';
import { SKETCH_SIZE, writeSketch } from './sketch.ts';

/** If a fetch adds more stories, only the newest are grouped. */
const MAX_GROUPED_PER_READ = 500;
const MAX_GROUP_SIZE = 200;

interface AddedStory {
  id: number;
  /** Includes `signature` if a worker has computed it. */
  item: Pick<Item, 'title' | 'summary'> & { signature?: Signature };
  state: StoryState;
}

interface SketchCache {
  recent: RecentStories;
  lastSketchId: number;
}

function cacheSketches(cache: SketchCache, id: number, { sourceId, storyIds, keys }: Sketches): void {
  storyIds.forEach((storyId, index) => cache.recent.add(storyId, sourceId, keys, index * SKETCH_SIZE));
  cache.lastSketchId = id;
}

const createSketchCache = (): SketchCache => ({ recent: new RecentStories(), lastSketchId: 0 });

/** The cache of recent sketches, updated with those saved by any process. Reloaded after a rollback. */
function loadSketchCache(db: Db, now: number): SketchCache {
  const cache = memoizePerConnection(db, createSketchCache);
  deleteSketchesBefore(db, now - MAX_DELAY_MS);
  for (const sketches of listSketchesAfter(db, cache.lastSketchId))
    cacheSketches(cache, sketches.id, sketches);
  return cache;
}

/** Also caches the stories' signatures. */
function buildSketches(db: Db, sourceId: number, stories: AddedStory[]): Sketches {
  const keys = new Int32Array(stories.length * SKETCH_SIZE);
  const signatures = getSignatureCache(db);
  stories.forEach(({ id, item }, index) => {
    const signature = item.signature ?? computeSignature(item);
    signatures.add(id, signature);
    writeSketch(signature, keys, index * SKETCH_SIZE);
  });
  return { sourceId, storyIds: new Float64Array(stories.map(({ id }) => id)), keys };
}

/**
 * Returns the group of the story's most likely copy. A group never has two stories of one source, which would be a
 * series.
 */
function findMatchingGroup(
  db: Db,
  id: number,
  sourceId: number,
  { candidates, isRecurring }: SimilarStories,
): GroupMember[] | undefined {
  const signatures = getSignatureCache(db);
  const story = signatures.load(db, id);
  for (const candidateId of candidates) {
    const candidate = signatures.load(db, candidateId);
    if (!story || !candidate || !areCopies(story, candidate, isRecurring)) continue;
    const group = listGroupMembers(db, candidateId);
    // The group is empty if the candidate has been deleted.
    if (
      group.length > 0 &&
      group.length < MAX_GROUP_SIZE &&
      group.every((member) => member.sourceId !== sourceId)
    )
      return group;
  }
  return undefined;
}

/** A copy inherits its group's verdict, except that an archived group moves to the inbox with a new inbox story. */
function joinGroup(db: Db, story: AddedStory, group: GroupMember[]): void {
  const [first] = group;
  if (first?.state === 'archive' && story.state === 'inbox') {
    for (const { id } of group) copyTriageState(db, id, story.id);
  } else if (first) copyTriageState(db, story.id, first.id);
  setGroup(db, [story.id, ...group.map(({ id }) => id)]);
}

/** Adds each story in `added` to the group of its copies, if there is one. */
export function groupStories(db: Db, sourceId: number, added: AddedStory[], now: number): void {
  const stories = added
    .filter(({ item }) => item.title ?? item.summary)
    .sort((a, b) => a.id - b.id)
    .slice(-MAX_GROUPED_PER_READ);
  if (stories.length === 0) return;
  const cache = loadSketchCache(db, now);
  const sketches = buildSketches(db, sourceId, stories);

  const joins = new Map<number, { story: AddedStory; group: GroupMember[] }>();
  for (const [index, story] of stories.entries()) {
    const similar = cache.recent.findSimilar(story.id, sourceId, sketches.keys, index * SKETCH_SIZE);
    cache.recent.add(story.id, sourceId, sketches.keys, index * SKETCH_SIZE);
    const group = similar && findMatchingGroup(db, story.id, sourceId, similar);
    if (group?.[0] && !joins.has(group[0].id)) joins.set(group[0].id, { story, group });
  }
  cache.lastSketchId = saveSketches(db, sketches, now);

  if (joins.size === 0) return;
  const affectedIds = [...joins].flatMap(([firstId, { story }]) => [firstId, story.id]);
  withCountUpdate(db, affectedIds, () => joins.forEach(({ story, group }) => joinGroup(db, story, group)));
}
