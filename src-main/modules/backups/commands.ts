import { constants, copyFileSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { ProblemError } from '../../shared/problem.ts';
import { formatIsoInstant } from '../../shared/units.ts';
import { listBackups, type BackupFile } from '../../platform/database/backup-files.ts';
import { withAppContext, type Session } from '../../platform/cli/session.ts';

const loadBackupService = (): Promise<typeof import('./service.ts')> => import('./service.ts');

function printBackups({ terminal }: Session, backups: BackupFile[]): Promise<void> {
  const rows = backups.map((backup) => ({ ...backup, at: formatIsoInstant(backup.at) }));
  return terminal.printRows(rows, ({ at, reason, bytes, file }) => [at, reason, bytes, file]);
}

async function runBackup(session: Session, copyPath: string | undefined): Promise<void> {
  if (copyPath !== undefined && existsSync(copyPath))
    throw new ProblemError('fileExists', { file: copyPath });
  const backup = await (await loadBackupService()).createBackup(session.context, 'manual');
  if (copyPath !== undefined) copyFileSync(backup.file, copyPath, constants.COPYFILE_EXCL);
  await printBackups(session, [{ ...backup, file: resolve(copyPath ?? backup.file) }]);
}

async function runRestore(
  { context, terminal }: Session,
  nameOrPath: string | undefined,
  shouldStartEmpty: boolean,
): Promise<void> {
  const backups = await loadBackupService();
  if (shouldStartEmpty) return backups.acceptCurrentDatabase(context);
  const file =
    nameOrPath !== undefined && existsSync(nameOrPath)
      ? resolve(nameOrPath)
      : backups.findBackup(context, nameOrPath).file;
  await backups.restoreFromBackup(context, file);
  terminal.printMessage(terminal.t('backups.restoredFile', { file }));
}

export function addBackupCommands(program: Command): void {
  const recoveryOptions = { duringRecovery: true };
  program
    .command('backup [file]')
    .description('make a verified backup now and, given a file, copy it there too')
    .option('--list', 'only list the backups')
    .action((file: string | undefined, { list }: { list?: true }, command: Command) =>
      withAppContext(
        command,
        (session) =>
          list ? printBackups(session, listBackups(session.context.dataDir)) : runBackup(session, file),
        recoveryOptions,
      ),
    );
  program
    .command('restore [backup]')
    .description('go back to a backup, by default the newest; later exclusions and takedowns stay')
    .option('--afresh', 'after damage, go on with an empty store in place of a backup')
    .action(
      (nameOrPath: string | undefined, { afresh: shouldStartEmpty }: { afresh?: true }, command: Command) =>
        withAppContext(
          command,
          (session) => runRestore(session, nameOrPath, shouldStartEmpty === true),
          recoveryOptions,
        ),
    );
}
