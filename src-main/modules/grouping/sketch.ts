import { getLeadStart, SIGNATURE_HEADER_LENGTH, type Signature } from '../stories/model/signature.ts';

// A sketch is a short list of hashes. Two copies of a story very likely share one, and unrelated stories rarely do. It
// holds a hash of the whole headline and the lowest hashes of the four-word shingles of headline and lead (MinHash).

const HEADLINE_KEYS = 2;
const LEAD_KEYS = 5;
export const SKETCH_SIZE = 1 + HEADLINE_KEYS + LEAD_KEYS;

/** The first key is the hash of the whole headline. Sketches are stored in the database. */
type Sketch = Int32Array;

/** Outlets truncate a summary at different lengths, so only this many leading words are hashed. */
const MAX_WORDS = 28;
const SHINGLE_SIZE = 4;

/** Inserts `key` so that `keys[from..to)` holds the lowest keys seen, ascending; 0 marks an empty slot. */
function insertLowestKey(keys: Sketch, from: number, to: number, key: number): void {
  for (let index = from; index < to; index++) {
    const current = keys[index] ?? 0;
    if (current === key || key === 0) return;
    if (current === 0 || key < current) {
      keys[index] = key;
      key = current;
    }
  }
}

/** Writes the lowest shingle hashes of `words`, a part of a signature, to `keys[from..to)`. Returns their hash. */
function sketchWords(words: Int32Array, keys: Sketch, from: number, to: number): number {
  let [textHash, first, second, third] = [0, 0, 0, 0];
  for (let index = 0; index < Math.min(words.length / 2, MAX_WORDS); index++) {
    const wordHash = words[2 * index] as number;
    textHash = Math.imul(textHash ^ (textHash >>> 15) ^ wordHash, 0x9e3779b1);
    const shingleHash =
      Math.imul(first, 0x85ebca6b) + Math.imul(second, 0xc2b2ae35) + Math.imul(third, 0x27d4eb2f) + wordHash;
    if (index + 1 >= SHINGLE_SIZE)
      insertLowestKey(keys, from, to, Math.imul(shingleHash ^ (shingleHash >>> 16), 0x9e3779b1));
    first = second;
    second = third;
    third = wordHash;
  }
  return textHash;
}

/** Writes the sketch of `signature` to the zeroed `keys` at `offset`. */
export function writeSketch(signature: Signature, keys: Sketch, offset: number): void {
  const leadStart = getLeadStart(signature);
  const leadOffset = offset + 1 + HEADLINE_KEYS;
  keys[offset] = sketchWords(
    signature.subarray(SIGNATURE_HEADER_LENGTH, leadStart),
    keys,
    offset + 1,
    leadOffset,
  );
  sketchWords(signature.subarray(leadStart), keys, leadOffset, offset + SKETCH_SIZE);
}
