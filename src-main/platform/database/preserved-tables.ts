import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { OWNER_ID } from '../../shared/user.ts';
import { createTempFilePath, syncFile } from './backup-files.ts';
import { Db } from './connection.ts';
import { reconcileDetachedRows, saveBackupOnlyRows } from './detached-rows.ts';

/** A restore reverts the newsroom's own work, but never the tables listed in this module. */

/**
 * Tables for obligations to publishers, for accounts, alert channels and story export records. A separate copy of them survives
 * database corruption.
 */
const PRESERVED_TABLES = [
  'settings',
  'limits',
  'exclusions',
  'host_pauses',
  'requests',
  'request_steps',
  'users',
  'accounts',
  'sessions',
  'invitations',
  'publication',
  'upload_targets',
  'handouts',
  'channels',
  'mail_server',
];

/** Records of external effects: the requests sent and the files published or exported. */
const RECORD_TABLES = [
  'lease',
  'sites',
  'addresses',
  'ledger',
  'history',
  'traffic',
  'robots',
  'page_visits',
  'sign_in_attempts',
  'erasures',
  'disclosure_export',
  'public_addresses',
  'submission_form',
  'written_towns',
  'published_dates',
  'exports',
  'exported_dates',
  'handout_stories',
  'outbox',
];

const SELECT_TAKEDOWNS_SQL = "select key, reason from other.tombstones where reason = 'takedown'";

export const getPreservedTablesPath = (dataDir: string): string => join(dataDir, 'commitments.db');

function withAttachedDatabase(db: Db, file: string, work: () => void): void {
  db.sqlite.pragma('foreign_keys = off');
  db.run('attach ? as other', file);
  try {
    // Deferred, as the other file is only read and must not be locked against its writers.
    db.sqlite.transaction(work).deferred();
  } finally {
    db.run('detach other');
    db.sqlite.pragma('foreign_keys = on');
  }
}

function copyPreservedTables(copy: Db, databaseFile: string): void {
  copy.sqlite.exec('pragma journal_mode = memory; pragma synchronous = off');
  withAttachedDatabase(copy, databaseFile, () => {
    for (const table of [...PRESERVED_TABLES, 'detached_rows'])
      copy.sqlite.exec(`create table ${table} as select * from other.${table}`);
    copy.sqlite.exec('create table id_sequences as select name, seq from other.sqlite_sequence');
    copy.sqlite.exec(`create table tombstones as ${SELECT_TAKEDOWNS_SQL}`);
  });
}

export function savePreservedTables(dataDir: string, databaseFile: string): void {
  const tempFile = createTempFilePath(dataDir);
  try {
    new Db(tempFile).runAndClose((copy) => copyPreservedTables(copy, databaseFile));
    syncFile(tempFile);
    renameSync(tempFile, getPreservedTablesPath(dataDir));
  } finally {
    rmSync(tempFile, { force: true });
  }
}

/** Copies only the columns that both schemas have, since `other` may have an older format. */
function replaceTables(db: Db, tables: string[]): void {
  for (const table of tables) {
    const columns = db
      .column<string>(
        "select name from pragma_table_info(:table, 'main') intersect select name from pragma_table_info(:table, 'other')",
        { table },
      )
      .map((name) => `"${name}"`)
      .join();
    if (!columns) continue;
    db.sqlite.exec(
      `delete from main.${table}; insert into main.${table} (${columns}) select ${columns} from other.${table}`,
    );
  }
  db.sqlite.exec(`replace into main.tombstones (key, reason) ${SELECT_TAKEDOWNS_SQL}`);
}

/** Initializes the placeholder for a corrupt database from the saved copy of `PRESERVED_TABLES`. */
export function loadPreservedTables(db: Db, dataDir: string): void {
  if (!existsSync(getPreservedTablesPath(dataDir))) return;
  withAttachedDatabase(db, getPreservedTablesPath(dataDir), () => {
    replaceTables(db, [...PRESERVED_TABLES, 'detached_rows']);
    reconcileDetachedRows(db);
    // New rows must not reuse the ids in the backups, or their records would be mixed up by a later restore.
    if (db.value("select 1 from other.sqlite_schema where name = 'id_sequences'")) {
      db.sqlite.exec(`delete from main.sqlite_sequence;
        insert into main.sqlite_sequence (name, seq) select name, seq from other.id_sequences`);
    }
  });
}

function copyRecordTables(db: Db): void {
  // `history` is copied as it is; its triggers would insert duplicate rows.
  const triggers = db.all<{ name: string; sql: string }>(
    "select name, sql from main.sqlite_schema where type = 'trigger'",
  );
  for (const { name } of triggers) db.sqlite.exec(`drop trigger main.${name}`);
  replaceTables(db, [...PRESERVED_TABLES, ...RECORD_TABLES]);
  db.sqlite.exec(`
    update main.sources set (stopped, failures, problem, next_read_at, wait_reason, last_read_at) =
      (latest.stopped, latest.failures, latest.problem, latest.next_read_at, latest.wait_reason, latest.last_read_at)
    from other.sources latest where latest.url = sources.url;
    delete from main.sqlite_sequence where name in (select name from other.sqlite_sequence latest where latest.seq > sqlite_sequence.seq and latest.name = sqlite_sequence.name);
    insert into main.sqlite_sequence (name, seq)
      select name, seq from other.sqlite_sequence where name not in (select name from main.sqlite_sequence)`);
  for (const { sql } of triggers) db.sqlite.exec(sql);
}

/**
 * Another installation's backup keeps its own users and ledger. This installation's exclusions, host pauses and
 * takedowns are merged into it.
 */
function mergePublisherRestrictions(db: Db): void {
  db.sqlite.exec(`
    insert into main.exclusions (domain, section, note, user_id, at, erased_at)
      select domain, section, note, ${OWNER_ID}, at, erased_at from other.exclusions where true
      on conflict do update set erased_at = coalesce(erased_at, excluded.erased_at);
    replace into main.host_pauses (host, since, until) select host, since, until from other.host_pauses;
    replace into main.tombstones (key, reason) ${SELECT_TAKEDOWNS_SQL};
    delete from main.sessions;
    delete from main.lease`);
}

/**
 * Copies the state that a restore must not revert from `databaseFile` into `backup`. If `isPlaceholder`, the records in
 * `RECORD_TABLES` are not copied, as a placeholder database has none.
 */
export function copyPreservedState(backup: Db, databaseFile: string, isPlaceholder: boolean): void {
  withAttachedDatabase(backup, databaseFile, () => {
    const isSameInstallation = backup.value(
      'select 1 from main.publication join other.publication using (desk_key)',
    );
    // The backup's unsent alerts have been sent since, or are another installation's.
    backup.sqlite.exec("delete from main.watch_matches; delete from main.outbox where state = 'pending'");
    if (isSameInstallation) {
      replaceTables(backup, ['detached_rows']);
      saveBackupOnlyRows(backup);
      if (isPlaceholder) replaceTables(backup, [...PRESERVED_TABLES, 'lease']);
      else copyRecordTables(backup);
    } else mergePublisherRestrictions(backup);
    reconcileDetachedRows(backup);
    // A sent row recognizes its story by `story_key` when that is imported again. An unsent one is enqueued anew.
    const isOrphanSql = 'story_id is not null and story_id not in (select id from main.stories)';
    backup.sqlite
      .exec(`delete from main.outbox where ${isOrphanSql} and carried_at is null and state <> 'sent';
      update main.outbox set story_id = null, state = iif(state = 'pending', 'dropped', state) where ${isOrphanSql}`);
    // An action id that a renderer still holds must not match an action in the backup.
    backup.sqlite.exec('delete from main.undo_changes; delete from main.undo_actions');
    backup.sqlite.exec(`insert or ignore into main.spent_ids (id) select id from other.spent_ids
      union all select story_id from other.queue where story_id not in (select story_id from main.queue)`);
    // Every topic's version must exceed any version that a renderer, cache or background job has seen.
    backup.sqlite.exec(`
      insert or ignore into main.changes (topic, version) select topic, version from other.changes;
      update main.changes set version = 1 + (select max(version) from (select version from main.changes union all select version from other.changes))`);
  });
}
