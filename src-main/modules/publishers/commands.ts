import { Option, type Command } from 'commander';
import type { Takedown } from './takedowns/service.ts';
import { formatScope } from '../../crawler/model/exclusion.ts';
import { formatIsoInstant } from '../../shared/units.ts';
import { getQuarantineDirectory, hasQuarantinedDatabases } from '../../platform/database/corruption.ts';
import { withAppContext, readInputFile, parseInteger, type Session } from '../../platform/cli/session.ts';

interface DeletionOptions {
  deleteDamaged?: true;
}

const createDeleteDamagedOption = (): Option =>
  new Option('--delete-damaged', 'confirm that any damaged store that was set aside is deleted too');

/** Returns false, with exit status 1, if `damaged/` exists and `deleteDamaged` does not confirm its deletion. */
function checkDeletionConfirmed({ context, terminal }: Session, { deleteDamaged }: DeletionOptions): boolean {
  if (deleteDamaged || !hasQuarantinedDatabases(context.dataDir)) return true;
  terminal.printMessage(
    terminal.t('requests.damagedRefused', { directory: getQuarantineDirectory(context.dataDir) }),
  );
  process.exitCode = 1;
  return false;
}

interface ExcludeOptions extends DeletionOptions {
  lift?: true;
  erase?: true;
  note?: string;
}

async function runExclude(session: Session, input: string, options: ExcludeOptions): Promise<void> {
  if (options.erase && !checkDeletionConfirmed(session, options)) return;
  const { context, user, terminal } = session;
  const { excludeScope, liftExclusion } = await import('./exclusions/service.ts');
  const scope = formatScope(
    options.lift ? liftExclusion(context, input) : excludeScope(context, user, input, options.note),
  );
  terminal.printMessage(terminal.t(options.lift ? 'terminal.lifted' : 'terminal.excluded', { scope }));
  if (!options.erase) return;
  const { eraseScope } = await import('./erasure/service.ts');
  terminal.printMessage(terminal.t('publishers.erasing'));
  await eraseScope(context, user, input);
  terminal.printMessage(terminal.t('publishers.wasErased', { scope }));
}

async function printExclusions({ context, terminal }: Session): Promise<void> {
  const { describeExclusions } = await import('./exclusions/service.ts');
  const rows = describeExclusions(context).exclusions.map((each) => ({
    scope: formatScope(each),
    ...each,
    at: formatIsoInstant(each.at),
    erasedAt: each.erasedAt && formatIsoInstant(each.erasedAt),
  }));
  return terminal.printRows(rows, ({ scope, at, note }) => [scope, at, note]);
}

async function importFile({ context, user, terminal }: Session, file: string): Promise<void> {
  const { importExclusions } = await import('./import-export.ts');
  const { added, known, refused } = await importExclusions(context, user, await readInputFile(file));
  const { t } = terminal;
  for (const { line, problem } of refused)
    terminal.printMessage(t('common.atLine', { line, cause: terminal.describeProblem(problem) }));
  terminal.printMessage(t('publishers.imported', { added, known, refused: refused.length }));
  if (refused.length > 0) process.exitCode = 1;
}

interface TakedownOptions extends DeletionOptions {
  event?: number;
  story?: number;
  ahead?: true;
  onlyDate?: true;
}

async function takeDownTarget(
  { context, user }: Session,
  url: string,
  { event, story, ahead, onlyDate }: TakedownOptions,
): Promise<Takedown | null> {
  const { blockUrl, resolveItemByUrl, takeDownItem } = await import('./takedowns/service.ts');
  if (event !== undefined)
    return takeDownItem(context, user, { type: 'event', id: event, scope: onlyDate ? 'date' : 'row' });
  if (story !== undefined) return takeDownItem(context, user, { type: 'story', id: story });
  if (ahead) return blockUrl(context, user, url);
  const item = resolveItemByUrl(context.db, url);
  return item && takeDownItem(context, user, item);
}

async function runTakedown(session: Session, url: string, options: TakedownOptions): Promise<void> {
  if (!checkDeletionConfirmed(session, options)) return;
  const { context, terminal } = session;
  const { t } = terminal;
  const takedown = await takeDownTarget(session, url, options);
  terminal.printMessage(t(takedown ? 'requests.wasTakenDown' : 'requests.takenDownBefore'));
  const { exports = [], handouts = [] } = takedown?.handovers ?? {};
  const rows = [...exports.map((each) => ({ ...each, kind: 'export' })), ...handouts].map((each) => ({
    ...each,
    at: formatIsoInstant(each.at),
  }));
  if (rows.length > 0) terminal.printMessage(t('requests.followUp'));
  await terminal.printRows(rows, ({ at, kind, format, by }) => [at, kind, format, by || null]);
  const { completeErasures } = await import('./erasure/service.ts');
  await completeErasures(context);
}

export function addPublisherCommands(program: Command): void {
  program
    .command('exclude <domain[/section]>')
    .description('stop reading a publisher, and hide what came from it')
    .option('--erase', 'also remove what was read from the store, its index and its backups')
    .addOption(createDeleteDamagedOption())
    .option('--note <text>', 'why, or who asked')
    .addOption(new Option('--lift', 'end the exclusion').conflicts(['erase', 'note']))
    .action((scope: string, options: ExcludeOptions, command: Command) =>
      withAppContext(command, (session) => runExclude(session, scope, options)),
    );

  const exclusions = program.command('exclusions').description('list, export and import exclusions');
  exclusions
    .command('list', { isDefault: true })
    .description('list them, newest first')
    .action((_: unknown, command: Command) => withAppContext(command, printExclusions));
  exclusions
    .command('export')
    .description('write them as CSV')
    .action((_: unknown, command: Command) =>
      withAppContext(command, async ({ context, terminal }) =>
        terminal.write((await import('./import-export.ts')).exportExclusions(context)),
      ),
    );
  exclusions
    .command('import <file>')
    .description('add those in an exported file, or in a list with one a line')
    .action((file: string, _: unknown, command: Command) =>
      withAppContext(command, (session) => importFile(session, file)),
    );

  program
    .command('takedown [url]')
    .description('withdraw one article or event for good')
    .option('--event <id>', 'the event with this id, and its repeats', parseInteger)
    .addOption(new Option('--only-date', 'with --event: spare its repeats').conflicts(['story', 'ahead']))
    .option('--story <id>', 'the story with this id', parseInteger)
    .addOption(
      new Option('--ahead', 'keep out an address that has not been imported').conflicts(['event', 'story']),
    )
    .addOption(createDeleteDamagedOption())
    .action((url: string | undefined, options: TakedownOptions, command: Command) => {
      if ([url, options.event, options.story].filter((target) => target !== undefined).length !== 1)
        command.error('error: name one item: an address, --event <id> or --story <id>', { exitCode: 2 });
      return withAppContext(command, (session) => runTakedown(session, url ?? '', options));
    });
}
