import { promptForPassword } from '../../platform/cli/password.ts';
import type { Session } from '../../platform/cli/session.ts';
import { formatIsoInstant } from '../../shared/units.ts';
import { findMailServer } from '../mail/service.ts';
import { removeWatchlist } from '../watchlists/service.ts';
import {
  changeChannel,
  createChannel,
  getChannelByName,
  listChannelStatuses,
  removeChannel,
  sendTestMessage,
} from './channel-service.ts';
import type {
  ChannelChanges,
  DeliveryChoice,
  ExternalChannelKind,
  SavedChannel,
  Trigger,
} from './model/channel.ts';
import { changeSubscriptions } from './subscription-service.ts';
import {
  createSubscribedWatchlist,
  listWatchlistsWithChannels,
  resolveWatchlist,
} from './watchlist-service.ts';

interface ChannelOptions extends Pick<ChannelChanges, 'name' | 'url' | 'to'> {
  token?: boolean;
  quiet?: string;
  digestAt?: string;
  briefingAt?: string;
  briefingDays?: 'all' | 'weekdays';
}

interface SubscriptionOptions {
  watchlist?: string;
  source?: number;
  digest?: boolean;
}

async function toChannelChanges({ terminal }: Session, options: ChannelOptions): Promise<ChannelChanges> {
  const { name, url, to, token, quiet, digestAt, briefingAt, briefingDays } = options;
  const [quietFrom = null, quietUntil = null] = quiet === 'off' ? [] : (quiet?.split(/\s*[-–]\s*/) ?? []);
  return {
    name,
    url,
    to,
    token: token ? await promptForPassword(terminal) : undefined,
    ...(quiet !== undefined && { quietFrom, quietUntil }),
    digestTime: digestAt === 'hourly' ? null : digestAt,
    briefingTime: briefingAt,
    briefingWeekdaysOnly: briefingDays && briefingDays === 'weekdays',
  };
}

async function printSavedChannel({ terminal }: Session, saved: SavedChannel): Promise<void> {
  if (saved.signingSecret) terminal.printMessage(terminal.t('notifications.signingSecretHint'));
  if (saved.signingSecret || terminal.json)
    await terminal.printRows([saved], ({ signingSecret }) => [signingSecret]);
}

export async function addChannel(
  session: Session,
  name: string,
  options: ChannelOptions & { kind: ExternalChannelKind },
): Promise<void> {
  const { context, user, terminal } = session;
  const saved = createChannel(context, user, options.kind, {
    ...(await toChannelChanges(session, options)),
    name,
  });
  terminal.printMessage(terminal.t('notifications.channelAdded', { name }));
  if (options.kind === 'email' && !findMailServer(context.db))
    terminal.printMessage(terminal.describeProblem({ code: 'smtpNotSetUp' }));
  await printSavedChannel(session, saved);
}

export async function editChannel(session: Session, name: string, options: ChannelOptions): Promise<void> {
  const { context, user } = session;
  const { id } = getChannelByName(context.db, name);
  await printSavedChannel(
    session,
    changeChannel(context, user, id, await toChannelChanges(session, options)),
  );
}

export function printChannels({ context, user, terminal }: Session): Promise<void> {
  const rows = listChannelStatuses(context, user)
    .filter(({ kind }) => kind !== 'desktop')
    .map(({ lastSentAt, lastFailureAt, lastProblem, retryAt, ...channel }) => ({
      ...channel,
      lastSentAt: lastSentAt && formatIsoInstant(lastSentAt),
      lastFailureAt: lastFailureAt && formatIsoInstant(lastFailureAt),
      lastFailure: lastProblem && terminal.describeProblem(lastProblem),
      retryAt: retryAt ? formatIsoInstant(retryAt) : null,
    }));
  return terminal.printRows(rows, (row) => [
    row.name,
    row.kind,
    row.target,
    row.pendingCount,
    row.lastSentAt,
    row.lastFailureAt,
    row.isSecretMissing ? terminal.describeProblem({ code: 'channelSecretMissing' }) : row.lastFailure,
  ]);
}

export async function testChannel({ context, user, terminal }: Session, name: string): Promise<void> {
  await sendTestMessage(context, user, getChannelByName(context.db, name).id);
  terminal.printMessage(terminal.t('notifications.testSent', { name }));
}

export function deleteChannel({ context, user, terminal }: Session, name: string): void {
  removeChannel(context, user, getChannelByName(context.db, name).id);
  terminal.printMessage(terminal.t('notifications.removed', { name }));
}

function setDelivery(
  { context, user }: Session,
  name: string,
  trigger: Trigger,
  options: SubscriptionOptions,
  delivery: DeliveryChoice,
): void {
  const channelId = getChannelByName(context.db, name).id;
  const subjectId =
    trigger === 'watchlist' ? resolveWatchlist(context, user, options.watchlist ?? '').id : options.source;
  changeSubscriptions(context, user, [{ trigger, subjectId, channelId, delivery }]);
}

export function subscribeChannel(
  session: Session,
  name: string,
  trigger: Trigger,
  options: SubscriptionOptions,
): void {
  setDelivery(session, name, trigger, options, options.digest ? 'digest' : 'immediate');
}

export function unsubscribeChannel(
  session: Session,
  name: string,
  trigger: Trigger,
  options: SubscriptionOptions,
): void {
  setDelivery(session, name, trigger, options, 'off');
}

export async function addWatchlist(
  { context, user, terminal }: Session,
  name: string,
  { query, channel = [], digest }: { query: string; channel?: string[]; digest?: boolean },
): Promise<void> {
  const delivery = digest ? 'digest' : 'immediate';
  const id = createSubscribedWatchlist(context, user, { name, query, channelNames: channel, delivery });
  terminal.printMessage(terminal.t('notifications.watchlistAdded', { name }));
  if (terminal.json) await terminal.printRows([{ id }], () => []);
}

export function printWatchlists({ context, user, terminal }: Session): Promise<void> {
  return terminal.printRows(listWatchlistsWithChannels(context, user), ({ id, name, query, channels }) => [
    id,
    name,
    query,
    channels.join(', ') || null,
  ]);
}

export function deleteWatchlist({ context, user, terminal }: Session, nameOrId: string): void {
  const { id, name } = resolveWatchlist(context, user, nameOrId);
  removeWatchlist(context, user.id, id);
  terminal.printMessage(terminal.t('notifications.removed', { name }));
}
