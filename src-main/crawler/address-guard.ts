import { memoizeByTopic } from '../platform/database/changes.ts';
import type { Db } from '../platform/database/connection.ts';
import { getSettings } from '../platform/database/settings.ts';
import { createAddressGuard, parseRange, type AddressGuard } from '../shared/private-address.ts';

/** Returns a getter for the guard that allows `extraRanges` and the current `network.allowPrivate`. */
export function createAddressGuardLoader(db: Db, extraRanges: string[] = []): () => AddressGuard {
  const allowedRanges = extraRanges.map(parseRange);
  const loadGuard = (): AddressGuard =>
    createAddressGuard([...allowedRanges, ...getSettings(db)['network.allowPrivate']]);
  return () => memoizeByTopic(db, 'settings', loadGuard);
}
