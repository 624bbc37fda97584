import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withAppContext, type Session } from '../../platform/cli/session.ts';

interface PublishOptions {
  address?: string;
  stop?: boolean;
}

async function runPublish(
  { context, terminal }: Session,
  directoryArgument: string,
  { address: baseUrl }: PublishOptions,
): Promise<void> {
  const { describePublication, getPublication, publishToDirectory } = await import('./service.ts');
  const [previousDirectory, directory] = [getPublication(context.db).folder, resolve(directoryArgument)];
  await publishToDirectory(context, directory, baseUrl);
  const written = describePublication(context.db).towns.flatMap((town) => town.written ?? []);
  await terminal.printRows(
    written.map((town) => ({ folder: town.folder, events: town.events })),
    (town) => [town.folder, terminal.t('publishing.eventCount', { count: town.events })],
  );
  terminal.printMessage(
    terminal.t(written.length > 0 ? 'publishing.keptCurrent' : 'publishing.noTowns', { folder: directory }),
  );
  if (previousDirectory !== null && previousDirectory !== directory)
    terminal.printMessage(terminal.t('publishing.leftAsItIs', { folder: previousDirectory }));
}

async function runStopPublishing({ context, terminal }: Session): Promise<void> {
  const { getPublication, stopPublishing } = await import('./service.ts');
  const { folder: directory } = getPublication(context.db);
  stopPublishing(context.db);
  if (directory !== null) terminal.printMessage(terminal.t('publishing.leftAsItIs', { folder: directory }));
}

export function addPublishCommands(program: Command): void {
  program
    .command('publish')
    .description("write each town's approved events to DIR/TOWN-SLUG/, and keep that folder current")
    .argument('[dir]')
    .option('--address <url>', 'where readers find the folder on the web')
    .option('--stop', 'no longer keep the folder current')
    .action((directoryArgument: string | undefined, options: PublishOptions, command: Command) => {
      if (Boolean(directoryArgument) === Boolean(options.stop))
        command.error('error: give either a folder or --stop');
      return withAppContext(command, (session) =>
        directoryArgument ? runPublish(session, directoryArgument, options) : runStopPublishing(session),
      );
    });
}
