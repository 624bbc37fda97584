import type { Command } from 'commander';
import { addLimitOption, withAppContext, type LimitOption } from '../../platform/cli/session.ts';

export function addTopicsCommand(program: Command): void {
  addLimitOption(program.command('topics'))
    .description('list the current topics, by number of outlets')
    .action(({ limit }: LimitOption, command: Command) =>
      withAppContext(command, async ({ context, terminal }) => {
        const { listTopicOutlines } = await import('./service.ts');
        await terminal.printRows(listTopicOutlines(context, limit), (row) => [
          row.id,
          row.outletCount,
          row.storyCount,
          row.title,
        ]);
      }),
    );
}
