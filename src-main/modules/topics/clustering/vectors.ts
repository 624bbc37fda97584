import { FEATURE_COUNT, UNIT_WEIGHT, WEIGHT_BITS, WEIGHT_MASK, type StoryFeatures } from './features.ts';

/** With fewer stories, frequencies are taken relative to this many: in a handful, an event's own words look common. */
const MIN_STORY_COUNT = 400;
/** A feature of this many stories has an inverse document frequency of 1, however many stories there are. */
const REFERENCE_FREQUENCY = 3;

/** TF-IDF vectors of stories, and their dot products with the sum of the loaded ones. */
export class StoryVectors {
  readonly #features: StoryFeatures;
  readonly squaredIdfs = new Float32Array(FEATURE_COUNT);
  /**
   * Each vector is divided by the square root of its length. Dividing by the length, as cosine does, overrates two
   * short headlines that share a word, and underrates a headline against a story with a summary.
   */
  readonly scales: Float32Array;
  readonly #loadedSum = new Float32Array(FEATURE_COUNT);

  constructor(features: StoryFeatures) {
    this.#features = features;
    const storyCount = features.titleEndOffsets.length;
    const totalCount = Math.max(storyCount, MIN_STORY_COUNT);
    const squaredIdfsByFrequency = Float32Array.from(
      { length: storyCount + 1 },
      (_, frequency) =>
        (Math.log((totalCount + 1) / frequency) / Math.log(totalCount / REFERENCE_FREQUENCY)) ** 2,
    );
    for (let feature = 0; feature < FEATURE_COUNT; feature++)
      this.squaredIdfs[feature] = squaredIdfsByFrequency[features.documentFrequencies[feature] ?? 0] ?? 0;
    this.scales = Float32Array.from({ length: storyCount }, (_, storyIndex) =>
      this.#computeScale(storyIndex),
    );
  }

  #computeScale(storyIndex: number): number {
    const { entries, entryOffsets } = this.#features;
    const end = entryOffsets[storyIndex + 1] ?? 0;
    let sum = 0;
    for (let index = entryOffsets[storyIndex] ?? 0; index < end; index++) {
      const entry = entries[index] ?? 0;
      sum += (entry & WEIGHT_MASK) * (entry & WEIGHT_MASK) * (this.squaredIdfs[entry >> WEIGHT_BITS] ?? 0);
    }
    return 1 / (UNIT_WEIGHT * Math.sqrt(Math.sqrt(sum) / UNIT_WEIGHT));
  }

  /** Adds a story's vector to the loaded sum. */
  loadStory(storyIndex: number): void {
    const { entries, entryOffsets } = this.#features;
    const scale = this.scales[storyIndex] ?? 0;
    const end = entryOffsets[storyIndex + 1] ?? 0;
    for (let index = entryOffsets[storyIndex] ?? 0; index < end; index++) {
      const entry = entries[index] ?? 0;
      const feature = entry >> WEIGHT_BITS;
      this.#loadedSum[feature] =
        (this.#loadedSum[feature] ?? 0) + (entry & WEIGHT_MASK) * scale * (this.squaredIdfs[feature] ?? 0);
    }
  }

  /** Resets the loaded sum at a story's features. Call it for every loaded story. */
  unloadStory(storyIndex: number): void {
    const { entries, entryOffsets } = this.#features;
    const end = entryOffsets[storyIndex + 1] ?? 0;
    for (let index = entryOffsets[storyIndex] ?? 0; index < end; index++)
      this.#loadedSum[(entries[index] ?? 0) >> WEIGHT_BITS] = 0;
  }

  /** Returns the sum of the similarities of a story, or of its title alone, to the loaded stories. */
  getSimilarity(storyIndex: number, isTitleOnly: boolean): number {
    const { entries, entryOffsets, titleEndOffsets } = this.#features;
    const end = (isTitleOnly ? titleEndOffsets[storyIndex] : entryOffsets[storyIndex + 1]) ?? 0;
    let sum = 0;
    for (let index = entryOffsets[storyIndex] ?? 0; index < end; index++) {
      const entry = entries[index] ?? 0;
      sum += (entry & WEIGHT_MASK) * (this.#loadedSum[entry >> WEIGHT_BITS] ?? 0);
    }
    return sum * (this.scales[storyIndex] ?? 0);
  }
}
