import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';

/** `townId` selects a town's agenda, or the disclosure page if it is null. */
export function isPublicUrlEnabled(db: Db, townId: number | null): boolean {
  return db.value('select 1 from public_addresses where town_id is ?', townId) === 1;
}

export function setPublicUrlEnabled(db: Db, townId: number | null, isEnabled: boolean): void {
  db.transaction(() => {
    db.run('delete from public_addresses where town_id is ?', townId);
    if (isEnabled) db.run('insert into public_addresses (town_id) values (?)', townId);
    markChanged(db, 'publications');
  });
}
