import { markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import { decodeProblem } from '../../platform/database/stored-json.ts';
import type { UploadSettings, UploadTarget } from './model.ts';

type Row = Omit<UploadTarget, 'isActive' | 'problem'> & { isActive: number; problem: string | null };
type TargetState = Omit<UploadTarget, keyof UploadSettings | 'id' | 'isActive'>;

const IS_SAME_LOCATION_SQL = '(host, port, username, directory) = (:host, :port, :username, :directory)';

/** Lists the active target first. */
export function listUploadTargets(db: Db): UploadTarget[] {
  const rows = db.all<Row>(
    `select id, host, port, username, directory, host_key_type as hostKeyType, fingerprint, auth_method as authMethod,
       is_active as isActive, site_version as siteVersion, next_attempt_at as nextAttemptAt,
       failure_count as failureCount, failed_at as failedAt, problem, succeeded_at as succeededAt,
       file_count as fileCount, remaining_count as remainingCount
     from upload_targets order by is_active desc, id`,
  );
  return rows.map((row) => ({ ...row, isActive: row.isActive === 1, problem: decodeProblem(row.problem) }));
}

export function findUploadTarget(db: Db, id: number): UploadTarget | undefined {
  return listUploadTargets(db).find((target) => target.id === id);
}

/** Makes the active target a former one, which is due at once. */
export function deactivateUploadTarget(db: Db): void {
  db.transaction(() => {
    db.run(`update upload_targets set is_active = 0, site_version = null, next_attempt_at = 0, failure_count = 0
            where is_active`);
    // `settings` renews the copy of the preserved tables.
    markChanged(db, 'uploads', 'settings');
  });
}

/** The target gets a new id, so that an attempt with the previous settings cannot record its outcome for it. */
export function saveActiveUploadTarget(db: Db, settings: UploadSettings): void {
  db.transaction(() => {
    deactivateUploadTarget(db);
    db.run(
      `insert into upload_targets
         (host, port, username, directory, host_key_type, fingerprint, auth_method, is_active, succeeded_at)
       select :host, :port, :username, :directory, :hostKeyType, :fingerprint, :authMethod, 1, max(succeeded_at)
       from upload_targets where ${IS_SAME_LOCATION_SQL}`,
      settings,
    );
    db.run(`delete from upload_targets where not is_active and ${IS_SAME_LOCATION_SQL}`, settings);
    db.run(
      `update upload_targets set host_key_type = :hostKeyType, fingerprint = :fingerprint, next_attempt_at = 0
       where host = :host and port = :port`,
      settings,
    );
  });
}

/** Does nothing if the target has been deleted. */
export function updateUploadTarget(db: Db, id: number, changes: Partial<TargetState>): void {
  db.transaction(() => {
    const stored = findUploadTarget(db, id);
    if (!stored) return;
    const { isActive: _isActive, problem, ...target } = { ...stored, ...changes };
    db.run(
      `update upload_targets set site_version = :siteVersion, next_attempt_at = :nextAttemptAt,
         failure_count = :failureCount, failed_at = :failedAt, problem = :problem, succeeded_at = :succeededAt,
         file_count = :fileCount, remaining_count = :remainingCount
       where id = :id`,
      { ...target, problem: problem && JSON.stringify(problem) },
    );
    markChanged(db, 'uploads');
  });
}

export function deleteUploadTarget(db: Db, id: number): void {
  db.transaction(() => {
    db.run('delete from upload_targets where id = ?', id);
    markChanged(db, 'uploads', 'settings');
  });
}
