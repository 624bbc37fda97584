import { hash } from 'node:crypto';

/** A 96-bit digest of `value` as JSON. */
export function computeFingerprint(
  value: unknown,
  replacer?: (key: string, value: unknown) => unknown,
): string {
  return hash('sha256', JSON.stringify(value, replacer), 'base64url').slice(0, 16);
}
