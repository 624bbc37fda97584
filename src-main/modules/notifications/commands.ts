import { Argument, Option, type Command } from 'commander';
import { bindLazyActions } from '../../platform/cli/lazy-actions.ts';
import { parseInteger } from '../../platform/cli/session.ts';
import { CHANNEL_KINDS, TRIGGERS } from './model/channel.ts';

const createAction = bindLazyActions(() => import('./command-actions.ts'));

const addChannelOptions = (command: Command): Command =>
  command
    .option('--url <url>', 'the webhook URL, or the URL of an ntfy topic')
    .option('--to <address>', "an e-mail channel's recipient")
    .option('--token', 'read an ntfy access token, as a password')
    .option('--quiet <from-until>', 'quiet hours, such as 22:00-07:00, or "off"')
    .option('--digest-at <time>', 'the time of a daily digest, or "hourly" (default)')
    .option('--briefing-at <time>', 'the time of the morning briefing (default: 07:00)')
    .addOption(new Option('--briefing-days <days>', 'the days of the briefing').choices(['all', 'weekdays']));

const addSubjectOptions = (command: Command): Command =>
  command
    .argument('<name>', 'the channel')
    .addArgument(new Argument('<trigger>').choices(TRIGGERS))
    .option('--watchlist <name>', 'the watchlist, for the trigger "watchlist"')
    .option('--source <id>', 'one document, for the trigger "document" (default: all)', parseInteger);

function addChannelCommands(program: Command): void {
  const channel = program.command('channel').description('manage where alerts go');
  addChannelOptions(channel.command('add <name>'))
    .description("add a channel; prints a webhook's signing secret")
    .addOption(new Option('--kind <kind>', 'the service').choices(CHANNEL_KINDS).makeOptionMandatory())
    .action(createAction('addChannel'));
  addChannelOptions(channel.command('change <name>'))
    .description("change a channel's destination or schedule")
    .option('--name <name>', 'a new name')
    .action(createAction('editChannel'));
  channel
    .command('list')
    .description('list the channels, with their last failure')
    .action(createAction('printChannels'));
  channel.command('test <name>').description('send a test message').action(createAction('testChannel'));
  channel
    .command('remove <name>')
    .description('remove a channel, its secret and its unsent alerts')
    .action(createAction('deleteChannel'));
  addSubjectOptions(channel.command('subscribe'))
    .description('send one kind of alert to a channel')
    .option('--digest', 'send in the digest instead of at once')
    .action(createAction('subscribeChannel'));
  addSubjectOptions(channel.command('unsubscribe'))
    .description('stop sending one kind of alert to a channel')
    .action(createAction('unsubscribeChannel'));
}

function addWatchlistCommands(program: Command): void {
  const watchlist = program.command('watchlist').description('manage watchlists');
  watchlist
    .command('add <name>')
    .description('add a watchlist')
    .requiredOption('--query <query>', 'the search that new stories must match')
    .option('--channel <name>', 'a channel for its alerts; may be repeated', (name, names?: string[]) => [
      ...(names ?? []),
      name,
    ])
    .option('--digest', 'send in the digest instead of at once')
    .action(createAction('addWatchlist'));
  watchlist.command('list').description('list the watchlists').action(createAction('printWatchlists'));
  watchlist
    .command('remove <name>')
    .description('remove a watchlist, by name or id')
    .action(createAction('deleteWatchlist'));
}

export function addNotificationCommands(program: Command): void {
  addChannelCommands(program);
  addWatchlistCommands(program);
}
