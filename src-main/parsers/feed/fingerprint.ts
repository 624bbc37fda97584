import { hash } from 'node:crypto';

/** The first 52 bits of the SHA-1 of `rawEntry`: a safe integer in JavaScript and an integer in SQLite. */
export function computeEntryFingerprint(rawEntry: string): number {
  return Number.parseInt(hash('sha1', rawEntry).slice(0, 13), 16);
}
