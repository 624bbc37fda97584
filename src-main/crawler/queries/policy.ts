import { buildPolicy } from '../model/limits.ts';
import type { Policy } from '../policy.ts';
import { memoizeByTopic, markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';

function loadPolicy(db: Db): Policy {
  const rows = db.all<{ key: string; value: number }>('select key, value from limits');
  return buildPolicy(new Map(rows.map(({ key, value }) => [key, value])));
}

/** The policy in force. */
export function getPolicy(db: Db): Policy {
  return memoizeByTopic(db, 'policy', loadPolicy);
}

export function saveLimit(db: Db, key: string, value: number): void {
  db.run('replace into limits (key, value) values (?, ?)', key, value);
  markChanged(db, 'policy', 'sources');
}

export interface DisclosureExport {
  /** The inputs from which the page was rendered, as JSON. */
  facts: string;
  at: number;
}

export function findLastDisclosureExport(db: Db): DisclosureExport | undefined {
  return db.get<DisclosureExport>('select facts, at from disclosure_export');
}

export function saveDisclosureExport(db: Db, { facts, at }: DisclosureExport): void {
  db.run('replace into disclosure_export (id, facts, at) values (1, ?, ?)', facts, at);
  markChanged(db, 'policy');
}
