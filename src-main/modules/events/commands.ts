import { Option, type Command } from 'commander';
import { EVENT_STATES, WARNING_FILTERS, type EventState } from './model/vetting.ts';
import type { ReportOptions } from './vetting/report.ts';
import {
  withAppContext,
  parseInteger,
  addLimitOption,
  type LimitOption,
} from '../../platform/cli/session.ts';

const VERDICT_DESCRIPTIONS = {
  approve: 'approve events, with what their sources have changed',
  reject: 'reject events, or withdraw approved ones',
} as const;

export function addEventCommands(program: Command): void {
  addLimitOption(program.command('events'))
    .description('list events by date; a series, or the repeats of one event, is one line')
    .addOption(new Option('--state <state>', 'only events in this state').choices(EVENT_STATES))
    .option('--source <id>', 'only events that this source lists', parseInteger)
    .option('--town <name>', 'only events in this town')
    .addOption(
      new Option('--outside', 'the events outside the region, which are otherwise omitted').conflicts('town'),
    )
    .option('--category <name>', 'only events in this category; "" for those that have none')
    .addOption(
      new Option('--warning [warning]', 'only events with a warning, or with this one')
        .choices(WARNING_FILTERS)
        .preset('any'),
    )
    .option('--duplicate', 'only events that have a likely duplicate')
    .option('--each-date', 'print a line for each date of repeats')
    .action(
      (
        { state, limit, ...options }: LimitOption & ReportOptions & { state?: EventState },
        command: Command,
      ) =>
        withAppContext(command, async ({ context, terminal }) => {
          const { listReportedEvents } = await import('./vetting/report.ts');
          const events = listReportedEvents(context, state, options).slice(0, limit);
          await terminal.printRows(events, (event) => [
            event.id,
            event.state,
            event.start,
            event.status,
            event.title,
            event.location,
            event.town,
          ]);
        }),
    );

  const event = program.command('event').description('decide on events');
  for (const verdict of ['approve', 'reject'] as const) {
    event
      .command(verdict)
      .description(VERDICT_DESCRIPTIONS[verdict])
      .argument('<id...>', 'as `events` lists them', (id, ids: number[] | undefined) => [
        ...(ids ?? []),
        parseInteger(id),
      ])
      .option('--only-date', 'of repeats, decide only the date with this id (see `events --each-date`)')
      .action((ids: number[], { onlyDate }: { onlyDate?: boolean }, command: Command) =>
        withAppContext(command, async ({ context, user, terminal }) => {
          const { applyEventVerdict } = await import('./vetting/service.ts');
          const state: EventState = verdict === 'approve' ? 'approved' : 'rejected';
          applyEventVerdict(context, user, { ids, verdict, scope: onlyDate ? 'date' : 'row' });
          const decided = [...new Set(ids)].map((id) => ({ id, state }));
          await terminal.printRows(decided, ({ id }) => [id, state]);
        }),
      );
  }
}
