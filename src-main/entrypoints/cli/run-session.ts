import { createApp, type App } from '../../app.ts';
import { createBackupIfDue, createRecoveryError } from '../../modules/backups/service.ts';
import { getPublication } from '../../modules/publishing/queries/publication.ts';
import { uploadIfDue } from '../../modules/uploads/jobs.ts';
import { findUploadProblem } from '../../modules/uploads/status.ts';
import type { SessionRunner } from '../../platform/cli/session.ts';
import type { Terminal } from '../../platform/cli/terminal.ts';
import { getLatestChangeVersion } from '../../platform/database/changes.ts';
import { findRecovery } from '../../platform/database/corruption.ts';
import { createProductionOptions } from '../../platform/environment.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { getUser } from '../../platform/database/users.ts';
import { OWNER_ID } from '../../shared/user.ts';

/** A failed backup is reported, but does not fail the command, whose work is already committed. */
async function createDailyBackup(context: App, terminal: Terminal): Promise<void> {
  await createBackupIfDue(context).catch((error: unknown) => {
    context.log.error({ err: error }, 'daily backup failed');
    terminal.printMessage(terminal.describeProblem({ code: 'backupFailed' }));
  });
}

/** Also after a failed command, which may have committed a part of its work. */
async function finishUpload(context: App, terminal: Terminal, hasChanged: boolean): Promise<void> {
  if (hasChanged) await uploadIfDue(context);
  const problem = findUploadProblem(context.db);
  if (problem)
    terminal.printMessage(terminal.t('uploads.failing', { cause: terminal.describeProblem(problem) }));
}

/** Runs a command with the database open, then the background jobs that its changes triggered. */
export const runSession: SessionRunner = async ({ dataDir, terminal, duringRecovery }, runCommand) => {
  const context = createApp(createProductionOptions(dataDir));
  const versionBefore = getLatestChangeVersion(context.db);
  const hasChanged = (): boolean => getLatestChangeVersion(context.db) !== versionBefore;
  try {
    terminal.language = getSettings(context.db)['desk.language'];
    if (!duringRecovery && findRecovery(dataDir)) throw createRecoveryError(context);
    await runCommand({ context, user: getUser(context.db, OWNER_ID), terminal });
    await context.jobs.catchUp();
    const { problem } = getPublication(context.db);
    if (problem) terminal.printMessage(terminal.describeProblem(problem));
    if (!duringRecovery && hasChanged()) await createDailyBackup(context, terminal);
  } finally {
    await context.jobs.catchUp();
    await finishUpload(context, terminal, hasChanged()).finally(() => context.close());
  }
};
