import type { Command } from 'commander';
import { withAppContext, type Session } from '../../platform/cli/session.ts';
import { formatIsoInstant } from '../../shared/units.ts';
import { serializeHeaders } from './model.ts';

export async function printExportReminder({
  context,
  terminal,
}: Pick<Session, 'context' | 'terminal'>): Promise<void> {
  const { directoryUrl, needsExport } = await (await import('./service.ts')).getSigningStatus(context);
  if (needsExport) terminal.printMessage(terminal.t('signing.exportCommand', { url: directoryUrl }));
}

async function printKeys({ context, terminal }: Session): Promise<void> {
  const { getSigningStatus } = await import('./service.ts');
  const { directoryUrl, keys } = await getSigningStatus(context);
  const rows = keys.map(({ signsFrom, expiresAt, ...key }) => ({
    ...key,
    signsFrom: formatIsoInstant(signsFrom),
    expiresAt: expiresAt === null ? null : formatIsoInstant(expiresAt),
  }));
  await terminal.printRows(rows, ({ id, state, signsFrom }) => [
    id,
    terminal.t(`signing.${state}`),
    signsFrom,
  ]);
  if (!directoryUrl) terminal.printMessage(terminal.describeProblem({ code: 'signingOff' }));
  await printExportReminder({ context, terminal });
}

async function printDirectory({ context, terminal }: Session, printsHeaders = false): Promise<void> {
  const directory = await (await import('./service.ts')).exportDirectory(context);
  if (terminal.json) await terminal.printRows([directory], () => []);
  else await terminal.write(printsHeaders ? serializeHeaders(directory) : directory.body);
}

async function runRotation(session: Session, isImmediate = false): Promise<void> {
  (await import('./service.ts')).rotateKey(session.context, isImmediate);
  await printKeys(session);
}

export function addSigningCommands(program: Command): void {
  const signing = program.command('signing').description('manage the keys that sign the crawler’s requests');
  signing
    .command('keys')
    .description('list the published keys')
    .action((_: unknown, command: Command) => withAppContext(command, printKeys));
  signing
    .command('directory')
    .description('write the public key directory, for the site that bot.signatureAgent names')
    .option('--headers', 'write the HTTP headers to serve it with instead')
    .action(({ headers }: { headers?: boolean }, command: Command) =>
      withAppContext(command, (session) => printDirectory(session, headers)),
    );
  signing
    .command('rotate')
    .description('publish a new key, which takes over in three days')
    .option('--now', 'sign with the new key at once and delete the others, as after a leak')
    .action(({ now }: { now?: boolean }, command: Command) =>
      withAppContext(command, (session) => runRotation(session, now)),
    );
}
