import { splitIntoChunks } from '../../../shared/chunks.ts';
import { upgradeMergedRecord } from '../vetting/rules/upgrade.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { importLegacyCategories } from '../categories/upgrade.ts';
import { createTownContextCache } from './context.ts';
import { loadEventRecords, saveDecision } from './records.ts';
import { refreshEvents } from './views.ts';

const BATCH_SIZE = 1000;

function upgradeMergedEvents(db: Db): void {
  const getContext = createTownContextCache(db);
  for (const record of loadEventRecords(
    db,
    db.column('select id from events where merged_into is not null'),
  )) {
    for (const [id, decision] of upgradeMergedRecord(record, getContext(record.townId)))
      saveDecision(db, id, decision);
  }
}

/** Converts merged events from format 13, and recomputes the list rows of every event from before format 15. */
export function upgradeEvents(db: Db, previousFormat: number): void {
  if (previousFormat >= 15) return;
  importLegacyCategories(db);
  if (previousFormat < 14) upgradeMergedEvents(db);
  for (const ids of splitIntoChunks(
    db.column<number>('select id from events where merged_into is null'),
    BATCH_SIZE,
  ))
    refreshEvents(db, ids);
}
