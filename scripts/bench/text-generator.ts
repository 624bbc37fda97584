const SYLLABLES =
  `de en la er un te is an or et in al es re on ti ar le ma so ver con ber pro sch ion gen ent ste par
  mit tra com lan dis pol man sur für gra que ble cor min rat vil hau bür tri nal dor fes pla ché ño zu ko wi by ju`
    .trim()
    .split(/\s+/);
const ENDINGS = ['', 's', 'n', 'ed', 'e', 'ung', 't'];
const VOCABULARY_SIZE = 200_000;

function buildWord(rank: number): string {
  const buildStem = (remainder: number): string =>
    (SYLLABLES[remainder % SYLLABLES.length] ?? '') +
    (remainder < SYLLABLES.length ? '' : buildStem(Math.floor(remainder / SYLLABLES.length) - 1));
  return buildStem(rank) + (rank < SYLLABLES.length ? '' : (ENDINGS[rank % ENDINGS.length] ?? ''));
}

const WORDS = Array.from({ length: VOCABULARY_SIZE }, (_, rank) => buildWord(rank));

/** Rank 0 is the most frequent word, which occurs in nearly every story. */
export const getWord = (rank: number): string => WORDS[rank] ?? '';

const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Seeded random numbers, and text with the word frequencies and lengths of a natural language (Zipf's law). */
export class TextGenerator {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x2c1b3c6d);
  }

  /** Returns a number in [0, 1): a counter passed through MurmurHash3's finaliser. */
  nextFloat(): number {
    let mixed = (this.#state = (this.#state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }

  nextInt(limit: number): number {
    return Math.floor(this.nextFloat() * limit);
  }

  /** Returns an integer in [0, `limit`), with a log-uniform distribution. */
  nextRank(limit: number): number {
    return Math.floor(Math.exp(this.nextFloat() * Math.log(limit + 1))) - 1;
  }

  generateWords(count: number): string {
    let text = getWord(this.nextRank(VOCABULARY_SIZE));
    for (let written = 1; written < count; written++) text += ` ${getWord(this.nextRank(VOCABULARY_SIZE))}`;
    return text;
  }

  generateHeadline(): string {
    return capitalize(this.generateWords(6 + this.nextInt(7)));
  }

  /** About 90 words. */
  generateSummary(): string {
    const generateSentence = (): string => `${capitalize(this.generateWords(10 + this.nextInt(17)))}.`;
    return Array.from({ length: 3 + this.nextInt(5) }, generateSentence).join(' ');
  }
}

export function toSlug(title: string): string {
  return title.toLowerCase().replaceAll(/[^a-z]+/g, '-');
}
