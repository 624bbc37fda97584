import { Option, type Command } from 'commander';
import { bindLazyActions } from '../../../platform/cli/lazy-actions.ts';
import { parseInteger } from '../../../platform/cli/session.ts';
import { RANGE_PRESETS, SECTION_KINDS } from './model.ts';

const createAction = bindLazyActions(() => import('./command-actions.ts'));

export function addPrintCommands(program: Command): void {
  program
    .command('print [file]')
    .description(
      'write approved events to a .docx or .html file and list those left out; without a file, list all entries',
    )
    .option('--town <name>', 'default: the whole region')
    .addOption(new Option('--range <preset>', 'the days').choices(RANGE_PRESETS).default('week'))
    .addOption(new Option('--from <date>', 'the first day, as 2026-01-31').conflicts('range'))
    .addOption(new Option('--to <date>', 'the last day').conflicts('range'))
    .addOption(new Option('--sections <kind>', 'what to group by').choices(SECTION_KINDS).default('day'))
    .option('--one-line', 'one line per event, except for picks')
    .option('--words <n>', 'the length budget', parseInteger)
    .addOption(new Option('--characters <n>', 'the length budget').argParser(parseInteger).conflicts('words'))
    .action(createAction('printListing'));
  program
    .command('pick')
    .description("make events editor's picks, with their repeats")
    .argument('<ids...>', 'event ids', (text, ids?: number[]) => [...(ids ?? []), parseInteger(text)])
    .option('--remove', 'make them ordinary events again')
    .action(createAction('pickEvents'));
}
