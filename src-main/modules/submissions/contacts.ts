import { randomUUID } from 'node:crypto';
import type { AppContext } from '../../app-context.ts';
import { markChanged } from '../../platform/database/changes.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';
import { deleteSecret, listSecretNames, readSecret, writeSecret } from '../../platform/secrets.ts';
import { getDayStartInstant } from '../events/model/event.ts';
import { REGION_ID } from '../events/model/town.ts';
import { getTown } from '../events/towns/queries.ts';
import { SUBMISSION_LIMITS, type SenderContact } from './model.ts';
import { findSubmissionByContactKey, type SubmissionRow } from './queries.ts';

// A sender's contact is a file in the secret store. It is never in the database, and so in no backup, write-ahead log,
// undo record or search index, and deleting the file leaves no copy.

const KEY_PREFIX = 'submission-contact.';

/** Call it in the transaction that inserts the row with the returned key, or `deleteExpiredContacts` may delete it. */
export function saveContact({ dataDir }: AppContext, sender: SenderContact): string {
  const key = KEY_PREFIX + randomUUID();
  writeSecret(dataDir, key, JSON.stringify(sender));
  return key;
}

export function readContact({ dataDir }: AppContext, key: string): SenderContact | null {
  return decodeJson(readSecret(dataDir, key), schema.nullable<SenderContact>());
}

export function isContactExpired({ db, clock }: AppContext, row: SubmissionRow): boolean {
  const now = clock.now();
  if (row.endsAt === null) return now >= row.receivedAt + SUBMISSION_LIMITS.calendarContactRetentionMs;
  const today = getDayStartInstant(now, getTown(db, row.townId ?? REGION_ID).timeZone);
  return (
    row.endsAt <= today || now >= (row.declinedAt ?? Infinity) + SUBMISSION_LIMITS.declinedContactRetentionMs
  );
}

/** Also deletes a contact whose submission is gone, as after a takedown or a restore. */
export function deleteExpiredContacts(context: AppContext): void {
  const { db, dataDir } = context;
  const isExpired = (key: string): boolean => {
    const row = findSubmissionByContactKey(db, key);
    return !row || isContactExpired(context, row);
  };
  const keys = listSecretNames(dataDir, KEY_PREFIX).filter(isExpired);
  if (keys.length === 0) return;
  // Checked again under the write lock, as another process may have been about to commit a key's row.
  db.transaction(() => {
    for (const key of keys.filter(isExpired)) deleteSecret(dataDir, key);
    markChanged(db, 'events');
  });
}
