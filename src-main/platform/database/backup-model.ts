export const BACKUP_REASONS = ['automatic', 'manual', 'migration', 'restore'] as const;

/** `migration` and `restore` backups are made just before that operation. */
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  name: string;
  at: number;
  reason: BackupReason;
  bytes: number;
  /** Made before the database was lost. Rotation skips it until one such backup is restored. */
  isProtected: boolean;
}

/** A corrupt database was moved to `folder`, and no user has yet chosen between a backup and an empty database. */
export interface Recovery {
  at: number;
  folder: string;
}

/** The number of backups retained per reason. An automatic backup is made once a day. */
export const BACKUP_RETENTION_COUNTS: Record<BackupReason, number> = {
  automatic: 7,
  manual: 5,
  migration: 2,
  restore: 2,
};
