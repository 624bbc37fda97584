import { memoizePerConnection } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import { MEGABYTE } from '../../shared/units.ts';
import { computeSignature, type Signature } from '../stories/model/signature.ts';
import type { ComparableStory } from './copies.ts';
import { findStoryOrigin, findStoryText, type StoryOrigin } from './queries/groups.ts';
import { decodeSignature } from './tokenized-text.ts';

/** Holds the signatures of some 20,000 stories. */
const MAX_BYTES = 12 * MEGABYTE;
/** The estimated heap size of an entry, without its signature. */
const ENTRY_BYTES = 200;

interface Entry {
  signature: Signature;
  /** Loaded when the story is first compared. */
  origin?: StoryOrigin | undefined;
}

/** The signatures of the stories that this process imported or compared last, so that each is tokenized once. */
export class SignatureCache {
  readonly #entries = new Map<number, Entry>();
  /** Kept between evictions, as a new iterator would first skip all deleted entries. */
  readonly #oldestIds = this.#entries.keys();
  #byteCount = 0;

  add(id: number, signature: Signature): Entry {
    const entry = { signature };
    this.delete(id);
    this.#entries.set(id, entry);
    this.#byteCount += signature.byteLength + ENTRY_BYTES;
    while (this.#byteCount > MAX_BYTES) this.delete(this.#oldestIds.next().value as number);
    return entry;
  }

  delete(id: number): void {
    const entry = this.#entries.get(id);
    if (entry) this.#byteCount -= entry.signature.byteLength + ENTRY_BYTES;
    this.#entries.delete(id);
  }

  /** Returns undefined if the story was deleted before it was first compared. */
  load(db: Db, id: number): ComparableStory | undefined {
    let entry = this.#entries.get(id);
    if (!entry) {
      const text = findStoryText(db, id);
      if (!text) return undefined;
      entry = this.add(id, computeSignature(text));
    }
    entry.origin ??= findStoryOrigin(db, id);
    return entry.origin && Object.assign(decodeSignature(entry.signature), entry.origin);
  }
}

const createSignatureCache = (): SignatureCache => new SignatureCache();

export const getSignatureCache = (db: Db): SignatureCache => memoizePerConnection(db, createSignatureCache);
