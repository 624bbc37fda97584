import { FEATURE_COUNT, type StoryFeatures } from './features.ts';
import type { StoryVectors } from './vectors.ts';

/** Only this many of a stem's latest stories are examined, which bounds the work on repetitive text. */
const MAX_POSTINGS_PER_STEM = 16;
const MAX_CANDIDATES = 4;

/** An inverted index from stems to the stories added so far. */
export class StemIndex {
  readonly #features: StoryFeatures;
  readonly #vectors: StoryVectors;
  /** Story indexes, contiguous per stem: from its start offset to its end offset, which grows as stories are added. */
  readonly #postings: Int32Array;
  readonly #startOffsets = new Int32Array(FEATURE_COUNT + 1);
  readonly #endOffsets: Int32Array;
  readonly #scores: Float32Array;
  readonly #scoredIndexes: Int32Array;

  constructor(features: StoryFeatures, vectors: StoryVectors) {
    this.#features = features;
    this.#vectors = vectors;
    this.#postings = new Int32Array(features.stemOffsets.at(-1) ?? 0);
    this.#scores = new Float32Array(vectors.scales.length);
    this.#scoredIndexes = new Int32Array(vectors.scales.length);
    const offsets = this.#startOffsets;
    for (let index = 0; index < this.#postings.length; index++) {
      const nextStem = (features.stems[index] ?? 0) + 1;
      offsets[nextStem] = (offsets[nextStem] ?? 0) + 1;
    }
    for (let stem = 1; stem <= FEATURE_COUNT; stem++)
      offsets[stem] = (offsets[stem] ?? 0) + (offsets[stem - 1] ?? 0);
    this.#endOffsets = offsets.slice();
  }

  addStory(storyIndex: number): void {
    const { stems, stemOffsets } = this.#features;
    const end = stemOffsets[storyIndex + 1] ?? 0;
    for (let index = stemOffsets[storyIndex] ?? 0; index < end; index++) {
      const stem = stems[index] ?? 0;
      const offset = this.#endOffsets[stem] ?? 0;
      this.#postings[offset] = storyIndex;
      this.#endOffsets[stem] = offset + 1;
    }
  }

  /** Returns the indexes of the added stories that share the most rare stems with a story. */
  findCandidates(storyIndex: number): number[] {
    const { stems, stemOffsets } = this.#features;
    const postings = this.#postings;
    const scores = this.#scores;
    const end = stemOffsets[storyIndex + 1] ?? 0;
    let scoredCount = 0;
    for (let index = stemOffsets[storyIndex] ?? 0; index < end; index++) {
      const stem = stems[index] ?? 0;
      const weight = this.#vectors.squaredIdfs[stem] ?? 0;
      const endOffset = this.#endOffsets[stem] ?? 0;
      const startOffset = Math.max(this.#startOffsets[stem] ?? 0, endOffset - MAX_POSTINGS_PER_STEM);
      for (let offset = endOffset - 1; offset >= startOffset; offset--) {
        const otherIndex = postings[offset] ?? 0;
        const score = scores[otherIndex] ?? 0;
        if (score === 0) this.#scoredIndexes[scoredCount++] = otherIndex;
        scores[otherIndex] = score + weight;
      }
    }
    return this.#takeBestScored(scoredCount);
  }

  /** Returns the stories with the highest scores, and resets all scores. */
  #takeBestScored(scoredCount: number): number[] {
    const bestIndexes: number[] = [];
    const bestScores: number[] = [];
    for (let index = 0; index < scoredCount; index++) {
      const storyIndex = this.#scoredIndexes[index] ?? 0;
      const score = (this.#scores[storyIndex] ?? 0) * (this.#vectors.scales[storyIndex] ?? 0);
      this.#scores[storyIndex] = 0;
      let rank = bestScores.length;
      if (rank === MAX_CANDIDATES && score <= (bestScores[--rank] ?? 0)) continue;
      for (; rank > 0 && score > (bestScores[rank - 1] ?? 0); rank--) {
        bestScores[rank] = bestScores[rank - 1] ?? 0;
        bestIndexes[rank] = bestIndexes[rank - 1] ?? 0;
      }
      bestScores[rank] = score;
      bestIndexes[rank] = storyIndex;
    }
    return bestIndexes;
  }
}
