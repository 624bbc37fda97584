const FEATURE_BITS = 18;
/** Features are hashed into this many buckets. */
export const FEATURE_COUNT = 2 ** FEATURE_BITS;
/** An entry holds a feature above `WEIGHT_BITS` bits of weight. `UNIT_WEIGHT` stands for a weight of 1. */
export const WEIGHT_BITS = 8;
export const WEIGHT_MASK = 2 ** WEIGHT_BITS - 1;
export const UNIT_WEIGHT = 32;

/** A term's first letters serve as its stem in every language. */
const STEM_LENGTH = 5;
const NUMBER_WEIGHT = 0.5;
/** Names, and German nouns, identify an event better than other words. */
const CAPITALIZED_WEIGHT = 1.3;
/** The weight of each 4-gram relative to the stem, by term length. It keeps long words from dominating. */
const GRAM_WEIGHTS = Array.from({ length: 256 }, (_, length) => 1.5 / Math.max(length - 1, 1) ** 0.35);

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const DIGIT_NINE = 0x39;
const UPPERCASE_Z = 0x5a;
const LOWERCASE_BIT = 0x20;

const mixHash = (hash: number, value: number): number => Math.imul(hash ^ value, 0x9e3779b1);
const toFeature = (hash: number): number => hash >>> (32 - FEATURE_BITS);

/**
 * The weighted features of a list of stories, in flat arrays: each term's stem and its character 4-grams, which match
 * inflected forms and the parts of compounds. Story `i` owns the items from `offsets[i]` to `offsets[i + 1]`.
 */
export class StoryFeatures {
  readonly entries: Int32Array;
  readonly entryOffsets: Int32Array;
  /** Where the entries of each story's title end. */
  readonly titleEndOffsets: Int32Array;
  readonly stems: Int32Array;
  readonly stemOffsets: Int32Array;
  /** The number of stories that have each feature. */
  readonly documentFrequencies = new Int32Array(FEATURE_COUNT);
  readonly #lastEntryIndexes = new Int32Array(FEATURE_COUNT).fill(-1);
  #storyStart = 0;
  #entryCount = 0;
  #stemCount = 0;

  /** `termsByStory` holds results of `serializeTerms`. */
  constructor(termsByStory: string[]) {
    // A term has as many features as characters, and takes at least two characters with its separator.
    const characterCount = termsByStory.reduce((sum, terms) => sum + terms.length + 1, 0);
    this.entries = new Int32Array(characterCount);
    this.stems = new Int32Array(Math.ceil(characterCount / 2));
    this.entryOffsets = new Int32Array(termsByStory.length + 1);
    this.stemOffsets = new Int32Array(termsByStory.length + 1);
    this.titleEndOffsets = new Int32Array(termsByStory.length);
    termsByStory.forEach((terms, storyIndex) => this.#addStory(terms, storyIndex));
  }

  #addStory(terms: string, storyIndex: number): void {
    this.#storyStart = this.#entryCount;
    for (let start = 0, end = 0; end <= terms.length; end++) {
      const code = end < terms.length ? terms.charCodeAt(end) : SPACE;
      if (code > SPACE) continue;
      if (end > start) this.#addTerm(terms, start, end);
      if (code === LINE_FEED) this.titleEndOffsets[storyIndex] = this.#entryCount;
      start = end + 1;
    }
    this.entryOffsets[storyIndex + 1] = this.#entryCount;
    this.stemOffsets[storyIndex + 1] = this.#stemCount;
  }

  #addTerm(terms: string, start: number, end: number): void {
    const initial = terms.charCodeAt(start);
    const weight =
      UNIT_WEIGHT * (initial <= DIGIT_NINE ? NUMBER_WEIGHT : initial <= UPPERCASE_Z ? CAPITALIZED_WEIGHT : 1);
    const gramWeight = Math.round(weight * (GRAM_WEIGHTS[end - start] ?? 0));
    let stemHash = 1;
    // The last four characters, with a space before and after the term.
    let gram = SPACE;
    for (let index = start; index <= end; index++) {
      const code = index < end ? terms.charCodeAt(index) | LOWERCASE_BIT : SPACE;
      if (index < end && index < start + STEM_LENGTH) stemHash = mixHash(stemHash, code);
      gram = (gram << 8) ^ code;
      if (index >= start + 2) this.#addFeature(toFeature(mixHash(0, gram)), gramWeight);
    }
    const stem = toFeature(stemHash);
    if (this.#addFeature(stem, Math.round(weight))) this.stems[this.#stemCount++] = stem;
  }

  /** Returns false if the story already has `feature`, whose weight then grows with the root of its frequency. */
  #addFeature(feature: number, weight: number): boolean {
    const lastIndex = this.#lastEntryIndexes[feature] ?? -1;
    if (lastIndex >= this.#storyStart) {
      const previousWeight = (this.entries[lastIndex] ?? 0) & WEIGHT_MASK;
      const combinedWeight = Math.round(Math.sqrt(previousWeight * previousWeight + weight * weight));
      this.entries[lastIndex] = (feature << WEIGHT_BITS) | Math.min(combinedWeight, WEIGHT_MASK);
      return false;
    }
    this.#lastEntryIndexes[feature] = this.#entryCount;
    this.documentFrequencies[feature] = (this.documentFrequencies[feature] ?? 0) + 1;
    this.entries[this.#entryCount++] = (feature << WEIGHT_BITS) | weight;
    return true;
  }
}
