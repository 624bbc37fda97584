import { generateKeyPairSync } from 'node:crypto';
import { markChanged } from '../platform/database/changes.ts';
import { readSecret, writeSecret } from '../platform/secrets.ts';
import type { Services } from '../platform/services.ts';
import { DAY } from '../shared/units.ts';

export type KeyContext = Pick<Services, 'dataDir' | 'db' | 'clock'>;

export interface SigningKey {
  /** An Ed25519 key pair; `d` is the private key. */
  jwk: { kty: string; crv: string; x: string; d: string };
  /** The key is published from its creation, and signs from this time until a later key takes over. */
  signsFrom: number;
  /** When the key leaves the directory. Null until it is rotated. */
  expiresAt: number | null;
  /** The last export of a directory with this key. */
  lastExport?: { url: string; at: number };
}

const SECRET_NAME = 'signing-keys';
/** A new key is published this long before it signs, and the old key stays published this long afterwards. */
const ROTATION_OVERLAP_MS = 3 * DAY;

function generateKey(signsFrom: number): SigningKey {
  const jwk = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }) as SigningKey['jwk'];
  return { jwk, signsFrom, expiresAt: null };
}

/** Returns the unexpired keys, oldest first. */
export function listSigningKeys({ dataDir, clock }: KeyContext): SigningKey[] {
  const json = readSecret(dataDir, SECRET_NAME) ?? '[]';
  try {
    return (JSON.parse(json) as SigningKey[]).filter(
      ({ expiresAt }) => (expiresAt ?? Infinity) > clock.now(),
    );
  } catch {
    // A damaged file is replaced like a missing one. The error is discarded because its message quotes the file.
    return [];
  }
}

/** Applies `update` under the database's write lock, which serializes it between processes. */
export function updateSigningKeys(
  context: KeyContext,
  update: (keys: SigningKey[]) => SigningKey[],
): SigningKey[] {
  return context.db.transaction(() => {
    markChanged(context.db, 'settings');
    const keys = update(listSigningKeys(context));
    writeSecret(context.dataDir, SECRET_NAME, JSON.stringify(keys));
    return keys;
  });
}

/** Falls back to the oldest key if the clock was set back. */
export function findActiveKey(keys: SigningKey[], now: number): SigningKey | undefined {
  return keys.findLast(({ signsFrom }) => signsFrom <= now) ?? keys[0];
}

/** Returns the key that signs now. Creates one if there is none, as after a restore on another machine. */
export function getOrCreateActiveKey(context: KeyContext): SigningKey {
  const now = context.clock.now();
  const addFirstKey = (keys: SigningKey[]): SigningKey[] => (keys.length > 0 ? keys : [generateKey(now)]);
  return (
    findActiveKey(listSigningKeys(context), now) ??
    findActiveKey(updateSigningKeys(context, addFirstKey), now)!
  );
}

/** Adds a key that takes over after the overlap, replacing any pending one. `isImmediate` deletes all other keys. */
export function rotateSigningKey(context: KeyContext, isImmediate: boolean): void {
  const now = context.clock.now();
  updateSigningKeys(context, (keys) => {
    const activeKey = findActiveKey(keys, now);
    if (isImmediate || !activeKey) return [generateKey(now)];
    const signsFrom = now + ROTATION_OVERLAP_MS;
    return [
      ...keys.slice(0, keys.indexOf(activeKey)),
      { ...activeKey, expiresAt: signsFrom + ROTATION_OVERLAP_MS },
      generateKey(signsFrom),
    ];
  });
}
