import type { Db } from '../../platform/database/connection.ts';

export interface LeaseRecord {
  holder: string;
  machine: string;
  pid: number;
  expiresAt: number;
}

export function getLease(db: Db): LeaseRecord | undefined {
  return db.get<LeaseRecord>('select holder, machine, pid, expires_at as expiresAt from lease');
}

export function saveLease(db: Db, lease: LeaseRecord): void {
  db.run(
    'replace into lease (id, holder, machine, pid, expires_at) values (1, :holder, :machine, :pid, :expiresAt)',
    lease,
  );
}

export function releaseLease(db: Db, holder: string): void {
  db.run('delete from lease where holder = ?', holder);
}
