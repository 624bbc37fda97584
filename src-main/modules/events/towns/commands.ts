import { Option, type Command } from 'commander';
import { parseInteger, withAppContext } from '../../../platform/cli/session.ts';
import type { TownOptions } from './command-actions.ts';

const loadActions = (): Promise<typeof import('./command-actions.ts')> => import('./command-actions.ts');

const appendValue = (value: string, values: string[] = []): string[] => [...values, value];

function addTownOptions(command: Command): Command {
  return command
    .option('--timezone <zone>')
    .option('--country <code>')
    .option('--alias <name>', 'another name, or a district; repeat it for more', appendValue)
    .option('--postcode <code>', 'such as 27511 or 276*; repeat it for more', appendValue);
}

export function addTownCommands(program: Command): void {
  const town = program.command('town').description('manage the towns of the region');
  town
    .command('list')
    .description('list the towns, with their other names and postcodes')
    .action((_: unknown, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).printTowns(session)),
    );
  addTownOptions(town.command('add <name>'))
    .description('add a town, which takes the events in it from regional sources')
    .action((name: string, options: TownOptions, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).addTown(session, name, options)),
    );
  addTownOptions(town.command('change <town>'))
    .description("change a town; --alias and --postcode replace its lists, and '' empties one")
    .option('--name <name>')
    .action((name: string, options: TownOptions, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).changeTown(session, name, options)),
    );
  town
    .command('venue <town> <name>')
    .description('add a venue to a town')
    .option('--address <address>')
    .option('--alias <name>', 'another name; repeat it for more', appendValue)
    .action(
      (townName: string, name: string, options: { address?: string; alias?: string[] }, command: Command) =>
        withAppContext(command, async (session) =>
          (await loadActions()).addVenue(session, townName, name, options),
        ),
    );
  town
    .command('remove <town>')
    .description('remove a town that has no source and no approved event to come')
    .action((name: string, _: unknown, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).removeTownByName(session, name)),
    );

  const findCommand = (name: string): Command => program.commands.find((each) => each.name() === name)!;
  const addTargetOptions = (command: Command, flag: string, description: string): Command =>
    command
      .option('--town <name>')
      .addOption(new Option(flag, description).conflicts('town'))
      .hook('preAction', () => {
        if (Object.keys(command.opts()).length === 0) command.error(`error: give either --town or ${flag}`);
      });
  addTargetOptions(
    findCommand('event').command('move'),
    '--outside',
    'outside the region; withdraws an approval',
  )
    .description('set the town of events')
    .argument('<id...>', 'as `events` lists them', (id, ids: number[] | undefined) => [
      ...(ids ?? []),
      parseInteger(id),
    ])
    .action((ids: number[], { town: name }: { town?: string }, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).moveEvents(session, ids, name)),
    );
  addTargetOptions(
    findCommand('source').command('move <id-or-url>'),
    '--region',
    'assign its events by place',
  )
    .description('tie a calendar or an agenda page to a town, or let it feed all towns')
    .action((idOrUrl: string, { town: name }: { town?: string }, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).moveSource(session, idOrUrl, name)),
    );
}
