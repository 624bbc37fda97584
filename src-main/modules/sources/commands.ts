import { Option, type Command } from 'commander';
import { PAGES_SETTINGS } from './model/source.ts';
import {
  withAppContext,
  parseInteger,
  addLimitOption,
  type LimitOption,
} from '../../platform/cli/session.ts';
import type { AddOptions } from './command-actions.ts';
import { addSelectorOptions, type SelectorOptions } from './selector-options.ts';
import { listSourceKinds } from '../../crawler/source-kind.ts';

const loadActions = (): Promise<typeof import('./command-actions.ts')> => import('./command-actions.ts');

const createPagesOption = (): Option =>
  new Option('--pages <setting>', 'which article pages to read').choices(PAGES_SETTINGS);

export function addSourceCommands(program: Command): void {
  const source = program.command('source').description('declare, list and manage sources');
  addSelectorOptions(source.command('add <url>'))
    .description('declare a source')
    .addOption(
      new Option('--kind <kind>', 'without it, the address is previewed to learn its kind').choices(
        listSourceKinds(),
      ),
    )
    .option('--title <name>', 'its name on the desk')
    .option('--folder <name>')
    .option('--town <name>', 'the town of a calendar or an agenda page')
    .addOption(new Option('--region', 'assign its events to the towns by their place').conflicts('town'))
    .option('--timezone <zone>', 'the time zone of a new town')
    .option('--country <code>', 'the country of a new town')
    .option(
      '--section <path>',
      'a section of a sitemap; repeat it for more',
      (path, paths: string[] | undefined) => [...(paths ?? []), path],
    )
    .option(
      '--max-size <megabytes>',
      'the download limit of a calendar or an agenda page, up to 20',
      parseInteger,
    )
    .option('--interval <minutes>', 'how often to read it', parseInteger)
    .addOption(createPagesOption())
    .action((url: string, options: AddOptions, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).addSource(session, url, options)),
    );
  source
    .command('import <file>')
    .description('declare the sources in an OPML file, a CSV file or a list of addresses')
    .addOption(createPagesOption())
    .option('--town <name>', 'the town of its calendars and agenda pages')
    .addOption(new Option('--region', 'assign their events to the towns by place').conflicts('town'))
    .action((file: string, options: AddOptions, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).importList(session, file, options)),
    );
  source
    .command('export')
    .description('write all sources as OPML')
    .action((_: unknown, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).exportList(session)),
    );
  addLimitOption(source.command('list'))
    .description('list sources with their state and next read')
    .action(({ limit }: LimitOption, command: Command) =>
      withAppContext(command, async (session) => (await loadActions()).printSourceList(session, limit)),
    );
  source
    .command('limit <id-or-url>')
    .argument('<megabytes>', 'up to 20; 0 restores the default', parseInteger)
    .description('set the download limit of a calendar or an agenda page')
    .action((idOrUrl: string, megabytes: number, _: unknown, command: Command) =>
      withAppContext(command, async (session) =>
        (await loadActions()).setSizeLimit(session, idOrUrl, megabytes),
      ),
    );
  addSelectorOptions(source.command('select <id-or-url>'))
    .description('choose the list or the part that is read from a page; without options, it is guessed again')
    .action((idOrUrl: string, options: SelectorOptions, command: Command) =>
      withAppContext(command, async (session) =>
        (await loadActions()).setSelectors(session, idOrUrl, options),
      ),
    );
  const actionDescriptions = {
    pause: 'stop reading a source for now',
    resume: 'read a paused or stopped source again',
    remove: 'remove a source; its stories and events are hidden, not deleted',
    check: 'read a feed now, as a person',
    accept: 'accept the new guess for a page that was redesigned',
  };
  for (const name of Object.keys(actionDescriptions) as (keyof typeof actionDescriptions)[]) {
    source
      .command(`${name} <id-or-url>`)
      .description(actionDescriptions[name])
      .action((idOrUrl: string, _: unknown, command: Command) =>
        withAppContext(command, async (session) =>
          (await loadActions()).runSourceAction(session, name, idOrUrl),
        ),
      );
  }
}
