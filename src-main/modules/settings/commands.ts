import type { Command } from 'commander';
import { withAppContext, type Session } from '../../platform/cli/session.ts';
import { printExportReminder } from '../signing/commands.ts';

async function printConfig({ context, terminal }: Session, requestedKey?: string): Promise<void> {
  const { listConfigEntries } = await import('./config.ts');
  const rows = listConfigEntries(context, requestedKey);
  return terminal.printRows(rows, ({ key, value }) =>
    requestedKey ? [String(value)] : [key, String(value)],
  );
}

async function runConfigSet({ context, terminal }: Session, key: string, value: string): Promise<void> {
  const { setConfigValue } = await import('./config.ts');
  setConfigValue(context, key, value);
  if (key === 'bot.signatureAgent') await printExportReminder({ context, terminal });
  const { getDisclosureStatus } = await import('../policy/disclosure.ts');
  if (getDisclosureStatus(context).outdated) terminal.printMessage(terminal.t('policy.outdated'));
}

export function addConfigCommands(program: Command): void {
  const config = program.command('config').description('show and change settings');
  config
    .command('set <key> <value>')
    .description('change a setting, such as bot.name, bot.infoUrl, bot.contact or policy.feed.pause')
    .action((key: string, value: string, _: unknown, command: Command) =>
      withAppContext(command, (session) => runConfigSet(session, key, value)),
    );
  config
    .command('get [key]')
    .alias('list')
    .description('show one setting, or all')
    .action((key: string | undefined, _: unknown, command: Command) =>
      withAppContext(command, (session) => printConfig(session, key)),
    );
}
