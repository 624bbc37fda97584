import { HOUR } from '../../../shared/units.ts';
import { getStoryIdTime } from '../../stories/model/story.ts';
import { MAX_TOPIC_SIZE } from '../model.ts';
import { StoryFeatures } from './features.ts';
import { StemIndex } from './stem-index.ts';
import { StoryVectors } from './vectors.ts';

/** Two clusters merge when their linkage reaches this value. */
const MERGE_THRESHOLD = 2.29;
/** Two stories this similar have their clusters compared. */
const MIN_LINK_SIMILARITY = MERGE_THRESHOLD / 2;
/**
 * Linkage is the sum of the similarities between two clusters' samples, divided by the number of pairs to this power.
 * At 1 (average linkage), a topic with many angles would reject its own stories.
 */
const LINKAGE_EXPONENT = 0.7;
const MAX_SAMPLE_SIZE = 12;
/** Similarity falls with the time between two stories, slowly at first, and is halved at this interval. */
const HALF_SIMILARITY_INTERVAL_MS = 36 * HOUR;

export interface ExistingTopic {
  id: number;
  storyCount: number;
  /** A user split, joined or follows the topic. It keeps its id, so it never merges with another pinned topic. */
  isPinned: boolean;
}

export interface ClusteringStory {
  id: number;
  /** A result of `serializeTerms`. */
  terms: string;
  hostId: number;
  /** The group of copies. */
  groupId: number | null;
  topic: ExistingTopic | undefined;
}

/** A topic that was created, extended or merged. */
export interface TopicChange {
  /** Null for a new topic. */
  topicId: number | null;
  /** Topics whose stories move to this one. */
  mergedTopicIds: number[];
  /** Stories that had no topic. */
  addedStories: ClusteringStory[];
}

interface Cluster {
  /** The first topic keeps its id. */
  topics: ExistingTopic[];
  storyCount: number;
  storyIndexes: number[];
  /** The stories that represent the cluster in comparisons. Copies are omitted, as they add no evidence. */
  sampleIndexes: number[];
  isChanged: boolean;
  /** The cluster that this one was last found not to match, with the sum of their sizes at that time. */
  lastMismatch: { cluster: Cluster; storyCount: number } | undefined;
}

interface Link {
  storyIndex: number;
  otherIndex: number;
  similarity: number;
  timeFactor: number;
}

/** Returns each story's cluster: one per existing topic, and one for each other story. */
function createClusters(stories: ClusteringStory[]): Cluster[] {
  const clustersByTopic = new Map<ExistingTopic | undefined, Cluster>();
  const sampledGroupIds = new Set<number | null>();
  return stories.map(({ topic, groupId }, storyIndex) => {
    const cluster: Cluster = clustersByTopic.get(topic) ?? {
      topics: topic ? [topic] : [],
      storyCount: topic?.storyCount ?? 1,
      storyIndexes: [],
      sampleIndexes: [],
      isChanged: false,
      lastMismatch: undefined,
    };
    if (topic) clustersByTopic.set(topic, cluster);
    const isCopy = cluster.storyIndexes.length > 0 && sampledGroupIds.has(groupId);
    if (groupId !== null) sampledGroupIds.add(groupId);
    cluster.storyIndexes.push(storyIndex);
    if (!isCopy && cluster.sampleIndexes.push(storyIndex) > MAX_SAMPLE_SIZE) cluster.sampleIndexes.shift();
    return cluster;
  });
}

/** Links each new story to its group of copies, or else to its most similar predecessors. The strongest come first. */
function findLinks(
  stories: ClusteringStory[],
  knownCount: number,
  features: StoryFeatures,
  vectors: StoryVectors,
): Link[] {
  const stemIndex = new StemIndex(features, vectors);
  const indexesByGroup = new Map<number | null, number>();
  const links: Link[] = [];

  function linkToCandidates({ id, hostId }: ClusteringStory, storyIndex: number): void {
    vectors.loadStory(storyIndex);
    for (const otherIndex of stemIndex.findCandidates(storyIndex)) {
      const other = stories[otherIndex] as ClusteringStory;
      const interval = (getStoryIdTime(id) - getStoryIdTime(other.id)) / HALF_SIMILARITY_INTERVAL_MS;
      const timeFactor = 2 ** -(interval * interval);
      // The summaries of one outlet often share boilerplate.
      const similarity = timeFactor * vectors.getSimilarity(otherIndex, other.hostId === hostId);
      if (similarity >= MIN_LINK_SIMILARITY) links.push({ storyIndex, otherIndex, similarity, timeFactor });
    }
    vectors.unloadStory(storyIndex);
  }

  stories.forEach((story, storyIndex) => {
    const otherIndex = indexesByGroup.get(story.groupId);
    if (otherIndex !== undefined) {
      if (storyIndex >= knownCount)
        links.push({ storyIndex, otherIndex, similarity: Number.MAX_VALUE, timeFactor: 1 });
      return;
    }
    if (storyIndex >= knownCount) linkToCandidates(story, storyIndex);
    if (story.groupId !== null) indexesByGroup.set(story.groupId, storyIndex);
    stemIndex.addStory(storyIndex);
  });
  return links.sort((a, b) => b.similarity - a.similarity);
}

function computeLinkage(vectors: StoryVectors, smallSample: number[], largeSample: number[]): number {
  for (const storyIndex of smallSample) vectors.loadStory(storyIndex);
  let sum = 0;
  for (const storyIndex of largeSample) sum += vectors.getSimilarity(storyIndex, false);
  for (const storyIndex of smallSample) vectors.unloadStory(storyIndex);
  return sum / (smallSample.length * largeSample.length) ** LINKAGE_EXPONENT;
}

function canMerge(small: Cluster, large: Cluster): boolean {
  const areBothPinned = small.topics[0]?.isPinned && large.topics[0]?.isPinned;
  return small !== large && !areBothPinned && small.storyCount + large.storyCount <= MAX_TOPIC_SIZE;
}

function isMatch(vectors: StoryVectors, small: Cluster, large: Cluster, link: Link): boolean {
  const storyCount = small.storyCount + large.storyCount;
  if (storyCount === 2) return link.similarity >= MERGE_THRESHOLD;
  if (small.lastMismatch?.cluster === large && small.lastMismatch.storyCount === storyCount) return false;
  if (link.timeFactor * computeLinkage(vectors, small.sampleIndexes, large.sampleIndexes) >= MERGE_THRESHOLD)
    return true;
  small.lastMismatch = { cluster: large, storyCount };
  return false;
}

function toTopicChange(stories: ClusteringStory[], { topics, storyIndexes }: Cluster): TopicChange {
  const [topicId = null, ...mergedTopicIds] = topics.map(({ id }) => id);
  const members = storyIndexes.map((storyIndex) => stories[storyIndex] as ClusteringStory);
  return { topicId, mergedTopicIds, addedStories: members.filter(({ topic }) => !topic) };
}

/**
 * Agglomerative clustering of `newStories` with each other and with `knownStories`, which were clustered earlier. Both
 * are oldest first, and the stories of one topic share one `topic` object. No story leaves its topic.
 */
export function clusterStories(
  knownStories: ClusteringStory[],
  newStories: ClusteringStory[],
): TopicChange[] {
  const stories = [...knownStories, ...newStories];
  const features = new StoryFeatures(stories.map(({ terms }) => terms));
  const vectors = new StoryVectors(features);
  const clusters = createClusters(stories);

  for (const link of findLinks(stories, knownStories.length, features, vectors)) {
    const own = clusters[link.storyIndex] as Cluster;
    const other = clusters[link.otherIndex] as Cluster;
    const [small, large] = own.storyCount <= other.storyCount ? [own, other] : [other, own];
    const isCopy = link.similarity === Number.MAX_VALUE;
    if (!canMerge(small, large) || !(isCopy || isMatch(vectors, small, large, link))) continue;
    for (const storyIndex of small.storyIndexes) clusters[storyIndex] = large;
    large.storyIndexes.push(...small.storyIndexes);
    if (!isCopy || small.storyCount > 1)
      large.sampleIndexes = [...large.sampleIndexes, ...small.sampleIndexes].slice(-MAX_SAMPLE_SIZE);
    large.topics = [...large.topics, ...small.topics].sort(
      (a, b) => Number(b.isPinned) - Number(a.isPinned) || a.id - b.id,
    );
    large.storyCount += small.storyCount;
    large.isChanged = true;
  }
  return [...new Set(clusters.filter(({ isChanged }) => isChanged))].map((cluster) =>
    toTopicChange(stories, cluster),
  );
}
