import type { ListedItem } from '../../../parsers/model/feed.ts';
import { encodeStory, type EncodedText, type EncodedStory } from '../queries/encoded-text.ts';
import { getStoryKeys, type StoryKeys } from '../../../shared/hash-keys.ts';
import { computeSignature, type Signature } from '../model/signature.ts';

/** An entry plus the values that a worker can compute without the database, to offload the writing thread. */
export interface PreparedItem extends ListedItem {
  keys: StoryKeys;
  signature: Signature;
  encoded: EncodedStory;
}

/** Prepared entries, serialized until their commit. As objects they would add GC load in both threads. */
export interface PackedItems {
  count: number;
  json: string;
  /** The entries' encoded texts, concatenated. */
  bytes: Uint8Array;
  /** The entries' signatures, concatenated. */
  signatures: Int32Array;
}

interface PackedJson {
  /** `summary` is null here, because it is one of the encoded texts in `bytes`. */
  items: Omit<PreparedItem, 'encoded' | 'signature'>[];
  signatureEnds: number[];
  textLengths: (number | null)[];
}

export function packItems(sourceId: number, items: ListedItem[]): PackedItems {
  const itemSignatures = items.map(computeSignature);
  const texts = items.flatMap((item, index) => encodeStory(item, itemSignatures[index]));
  const signatures = new Int32Array(itemSignatures.reduce((sum, { length }) => sum + length, 0));
  let signatureEnd = 0;
  const json: PackedJson = {
    signatureEnds: itemSignatures.map((signature) => {
      signatures.set(signature, signatureEnd);
      return (signatureEnd += signature.length);
    }),
    items: items.map((item) => ({
      keys: getStoryKeys(sourceId, item),
      ...item,
      summary: null,
    })),
    textLengths: texts.map((text) => text && text.length),
  };
  return {
    count: items.length,
    signatures,
    json: JSON.stringify(json),
    bytes: Buffer.concat(texts.filter((text) => text !== null)),
  };
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function unpackItems({ json, bytes, signatures }: PackedItems): PreparedItem[] {
  const { items, textLengths, signatureEnds }: PackedJson = JSON.parse(json);
  let [textIndex, byteOffset] = [0, 0];
  const readNextText = (): EncodedText => {
    const length = textLengths[textIndex++] ?? null;
    return length === null ? null : bytes.subarray(byteOffset, (byteOffset += length));
  };
  return items.map((item, index) => {
    const signature = signatures.subarray(signatureEnds[index - 1], signatureEnds[index]);
    const encoded: EncodedStory = [readNextText(), readNextText(), readNextText(), readNextText()];
    return Object.assign(item, { signature, encoded, summary: encoded[0] && decoder.decode(encoded[0]) });
  });
}
