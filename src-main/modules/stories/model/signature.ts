import type { Item } from '../../../parsers/model/feed.ts';
import { foldWord } from '../../../shared/search-text.ts';

// Every imported story is tokenized, so characters are scanned without allocating substrings.

/**
 * The words of a story's headline and of the start of its summary, as hashes: the headline's word count, the kicker's
 * word count, then two values per word. The first is the hash of the folded word, and the second holds its traits.
 */
export type Signature = Int32Array;

export const SIGNATURE_HEADER_LENGTH = 2;

/** The flags in a word's traits. The bits above them are the hash of its first `STEM_LENGTH` characters. */
export const WORD_TRAITS = { hasDigit: 1, isCapitalized: 2, isLong: 4, stemShift: 3 };

const MAX_WORDS = 120;
const MAX_CHARACTERS = MAX_WORDS * 12;
const STEM_LENGTH = 5;
const MIN_LONG_WORD_LENGTH = 4;
const KICKER_PATTERN = /^[^:]{1,40}(?=:\s)/;
const TRUNCATED_WORD_PATTERN = /[\p{L}\d](\.\.\.|…)$/u;
/** "150.000" and "150 000" are one number. */
const THOUSANDS_SEPARATOR_PATTERN = /[.,'’ ]\d{3}\b/y;

/** Character classes, in the order of the patterns in `classifyCharacter`. 3 is any other letter. */
const [SEPARATOR, MARK, CAPITAL, DIGIT] = [1, 2, 4, 5];
/** By character code, filled on first use: the character's class, and up to two folded codes of 16 bits. */
const characterClasses = new Uint8Array(2 ** 16);
const foldedCodes = new Uint32Array(2 ** 16);

function classifyCharacter(code: number): number {
  const character = String.fromCharCode(code);
  const folded = foldWord(character);
  foldedCodes[code] = (folded.charCodeAt(0) || 0) | ((folded.charCodeAt(1) || 0) << 16);
  const patterns = [/[^\p{L}\p{N}\p{M}\u00ad]|ʼ/u, /\p{M}|\u00ad/u, /[^\p{Lu}\d]/u, /\p{Lu}/u, /\d/];
  return (characterClasses[code] = SEPARATOR + patterns.findIndex((pattern) => pattern.test(character)));
}

const addToHash = (hash: number, code: number): number => Math.imul(hash + code, 0x01000193);

function isThousandsSeparator(text: string, index: number): boolean {
  THOUSANDS_SEPARATOR_PATTERN.lastIndex = index;
  return THOUSANDS_SEPARATOR_PATTERN.test(text);
}

/** Writes the words of `text` to `output` from `start`, and returns the index after the last. */
function writeWords(text: string, output: Int32Array, start: number): number {
  const textEnd = Math.min(text.length, MAX_CHARACTERS);
  let end = start;
  let [hash, stemHash, length, flags, previousClass] = [0, 0, 0, 0, SEPARATOR];
  for (let index = 0; index <= textEnd && end < start + 2 * MAX_WORDS; index++) {
    const code = index < textEnd ? text.charCodeAt(index) : 0;
    const characterClass = characterClasses[code] || classifyCharacter(code);
    if (characterClass > MARK) {
      if (characterClass === DIGIT) flags |= WORD_TRAITS.hasDigit;
      else if (characterClass === CAPITAL && length === 0) flags |= WORD_TRAITS.isCapitalized;
      for (let folded = foldedCodes[code] as number; folded !== 0; folded >>>= 16) {
        hash = addToHash(hash, folded & 0xffff);
        if (++length <= STEM_LENGTH) stemHash = hash;
      }
    } else if (characterClass === SEPARATOR && length > 0) {
      if (previousClass === DIGIT && index < textEnd && isThousandsSeparator(text, index)) continue;
      if (length >= MIN_LONG_WORD_LENGTH) flags |= WORD_TRAITS.isLong;
      output[end++] = hash;
      output[end++] = (stemHash << WORD_TRAITS.stemShift) | flags;
      hash = length = flags = 0;
    }
    previousClass = characterClass;
  }
  return end;
}

const scratch = new Int32Array(SIGNATURE_HEADER_LENGTH + 4 * MAX_WORDS);

/** Returns the hashes that the words of `text` have in a signature. */
export function hashWords(text: string): number[] {
  return [...scratch.subarray(0, writeWords(text, scratch, 0))].filter((_, index) => index % 2 === 0);
}

export function computeSignature({ title, summary }: Pick<Item, 'title' | 'summary'>): Signature {
  const kickerLength = writeWords(title?.match(KICKER_PATTERN)?.[0] ?? '', scratch, 0) / 2;
  const leadStart = writeWords(title ?? '', scratch, SIGNATURE_HEADER_LENGTH);
  let end = writeWords(summary ?? '', scratch, leadStart);
  // The last word of a truncated summary may be incomplete.
  if (end > leadStart && TRUNCATED_WORD_PATTERN.test(summary?.slice(-4) ?? '')) end -= 2;
  scratch[0] = (leadStart - SIGNATURE_HEADER_LENGTH) / 2;
  scratch[1] = kickerLength;
  return scratch.slice(0, end);
}

/** Returns the index in `signature` at which the summary's words start. */
export const getLeadStart = (signature: Signature): number =>
  SIGNATURE_HEADER_LENGTH + 2 * (signature[0] ?? 0);
