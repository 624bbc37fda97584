import { Command } from 'commander';
import { VERSION } from '../../crawler/model/identity.ts';
import { loadContributions } from '../../modules.ts';
import { setSessionRunner } from '../../platform/cli/session.ts';
import { addServeCommand } from './serve-command.ts';

const USAGE_EXIT_CODE = 2;

const program = new Command('copytaster')
  .description('A workbench for newsrooms, with a crawler that keeps its promises to publishers.')
  .version(VERSION)
  .option('--data <dir>', "the store's folder (default: COPYTASTER_DATA, else the desktop app's)")
  .option('--json', 'print one JSON object a line')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_EXIT_CODE));

setSessionRunner(async (...args) => (await import('./run-session.ts')).runSession(...args));

// `copytaster items | head` closes the pipe early, so EPIPE is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

async function main(): Promise<void> {
  for (const addCommands of await loadContributions('commands')) addCommands(program);
  addServeCommand(program);
  await program.parseAsync();
}

void main();
