import { promptForPassword } from '../../platform/cli/password.ts';
import { readInputFile, type Session } from '../../platform/cli/session.ts';
import { ProblemError, toProblem } from '../../shared/problem.ts';
import { uploadIfDue } from './jobs.ts';
import { formatUploadLocation, type Credential } from './model.ts';
import {
  configureUpload,
  forgetUploadTarget,
  inspectHostKey,
  listUploadStatuses,
  removeUpload,
  requestUpload,
  testUploadConnection,
} from './service.ts';
import { assertCredentialUsable } from './ssh-connection.ts';

interface SetOptions {
  user: string;
  directory: string;
  port?: number;
  key?: string;
  fingerprint?: string;
  address?: string;
}

async function readCredential({ terminal }: Session, keyFile: string | undefined): Promise<Credential> {
  if (!keyFile) return { password: await promptForPassword(terminal) };
  const privateKey = new TextDecoder().decode(await readInputFile(keyFile));
  try {
    assertCredentialUsable({ privateKey });
    return { privateKey };
  } catch (error) {
    if (toProblem(error).code !== 'uploadBadPassphrase') throw error;
    return { privateKey, passphrase: await promptForPassword(terminal) };
  }
}

/** Sets exit code 1 if an upload fails. The session prints the cause. */
async function finishUploads({ context, terminal }: Session): Promise<void> {
  await uploadIfDue(context);
  for (const { state, fileCount, host } of listUploadStatuses(context.db)) {
    if (state === 'failing') process.exitCode = 1;
    else terminal.printMessage(terminal.t('uploads.current', { count: fileCount, host }));
  }
}

export async function setUpload(session: Session, host: string, options: SetOptions): Promise<void> {
  const { user: username, directory, port, address: publicUrl } = options;
  const { pinnedFingerprint, ...hostKey } = await inspectHostKey(session.context, { host, port });
  const [expected, actual] = [options.fingerprint ?? pinnedFingerprint, hostKey.fingerprint];
  if (expected !== actual)
    throw new ProblemError(expected ? 'uploadFingerprintDiffers' : 'uploadFingerprintNeeded', {
      host,
      actual,
      expected: expected ?? '',
      type: hostKey.hostKeyType,
    });
  const credential = await readCredential(session, options.key);
  await configureUpload(session.context, {
    ...hostKey,
    host,
    port,
    username,
    directory,
    credential,
    publicUrl,
  });
  await finishUploads(session);
}

export async function printUploadStatus({ context, terminal }: Session): Promise<void> {
  const toIsoTime = (time: number | null): string | null =>
    time === null ? null : new Date(time).toISOString();
  const rows = listUploadStatuses(context.db).map((status) => {
    const { host, port, username, directory, fingerprint, isActive, state, fileCount, problem } = status;
    return {
      host,
      port,
      username,
      directory,
      fingerprint,
      isActive,
      state,
      fileCount,
      succeededAt: toIsoTime(status.succeededAt),
      failedAt: toIsoTime(status.failedAt),
      problem: problem && terminal.describeProblem(problem),
    };
  });
  if (rows.length === 0) terminal.printMessage(terminal.describeProblem({ code: 'uploadNotSetUp' }));
  await terminal.printRows(rows, (row) => [
    formatUploadLocation(row),
    row.isActive ? row.state : 'removing',
    row.fingerprint,
    row.succeededAt,
    row.failedAt,
    row.problem,
  ]);
}

export async function testUpload({ context, terminal }: Session): Promise<void> {
  await testUploadConnection(context);
  terminal.printMessage(terminal.t('uploads.testPassed'));
}

export async function runUpload(session: Session): Promise<void> {
  requestUpload(session.context);
  await finishUploads(session);
}

export async function unsetUpload(session: Session, { keepFiles }: { keepFiles?: boolean }): Promise<void> {
  const { context } = session;
  if (keepFiles) for (const { id } of listUploadStatuses(context.db)) forgetUploadTarget(context, id);
  else removeUpload(context);
  await finishUploads(session);
}

export function forgetFormerTargets({ context }: Session): void {
  for (const { id, isActive } of listUploadStatuses(context.db))
    if (!isActive) forgetUploadTarget(context, id);
}
