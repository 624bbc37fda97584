import { randomUUID } from 'node:crypto';
import type { AppContext } from '../../app-context.ts';
import type { Db } from '../../platform/database/connection.ts';
import { deleteSecret } from '../../platform/secrets.ts';
import { parseEmailAddress } from '../../shared/email-address.ts';
import { ProblemError } from '../../shared/problem.ts';
import { parseUrlInput } from '../../shared/url.ts';
import { hasRole, type User } from '../../shared/user.ts';
import { assertHostAllowed } from '../mail/service.ts';
import { readChannelSecret, writeChannelSecret, type ChannelSecret } from './channel-secret.ts';
import { createMessage, getAlertFormatter } from './items.ts';
import {
  MAX_CHANNEL_NAME,
  MAX_CHANNELS,
  type Channel,
  type ChannelChanges,
  type ChannelDestination,
  type ChannelKind,
  type ChannelSchedule,
  type ChannelStatus,
  type ExternalChannelKind,
  type SavedChannel,
} from './model/channel.ts';
import { parseTimeOfDay } from './model/schedule.ts';
import {
  findChannel,
  findDesktopChannel,
  insertChannel,
  listExternalChannels,
  markChannelRemoved,
  recordChannelFailure,
  recordChannelSuccess,
  resetRetryState,
  saveChannel,
} from './queries/channels.ts';
import { countPendingRows } from './queries/outbox.ts';
import { generateSigningSecret, TRANSPORTS } from './transports.ts';

const NTFY_TOPIC_PATH = /\/[\w-]{1,64}$/;

/** Throws `notFound` for another user's desktop channel. */
export function getChannel(db: Db, user: User, id: number): Channel {
  const channel = findChannel(db, id);
  if (!channel || (channel.userId ?? user.id) !== user.id) throw new ProblemError('notFound');
  return channel;
}

const findChannelByName = (db: Db, name: string): Channel | undefined =>
  listExternalChannels(db).find((channel) => channel.name.toLowerCase() === name.trim().toLowerCase());

export function getChannelByName(db: Db, name: string): Channel {
  const channel = findChannelByName(db, name);
  if (!channel) throw new ProblemError('noSuchChannel', { name });
  return channel;
}

/** The user's desktop channel, then the newsroom's channels by name. */
export function listChannelStatuses({ db, dataDir }: AppContext, user: User): ChannelStatus[] {
  const desktop = findDesktopChannel(db, user.id);
  return [...(desktop ? [desktop] : []), ...listExternalChannels(db)].map((channel) => {
    const { secretName, userId: _userId, lastBriefingDate: _lastBriefingDate, ...status } = channel;
    const hiddenFields = hasRole(user, 'editor') ? {} : { target: '', lastProblem: null };
    const isSecretMissing = secretName !== null && !readChannelSecret(dataDir, channel);
    return { ...status, ...hiddenFields, isSecretMissing, pendingCount: countPendingRows(db, channel.id) };
  });
}

function parseChannelName(db: Db, id: number, input: string): string {
  const name = input.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!name) throw new ProblemError('channelNameNeeded');
  if (name.length > MAX_CHANNEL_NAME) throw new ProblemError('textTooLong', { max: MAX_CHANNEL_NAME });
  if ((findChannelByName(db, name)?.id ?? id) !== id) throw new ProblemError('channelNameTaken', { name });
  return name;
}

function mergeSchedule(channel: Channel, changes: ChannelChanges): ChannelSchedule {
  const {
    quietFrom = channel.quietFrom,
    quietUntil = channel.quietUntil,
    digestTime = channel.digestTime,
  } = changes;
  const parseOptionalTime = (time: string | null): string | null =>
    time === null ? null : parseTimeOfDay(time);
  const quietHours = { quietFrom: parseOptionalTime(quietFrom), quietUntil: parseOptionalTime(quietUntil) };
  if (new Set(Object.values(quietHours).filter(Boolean)).size === 1) throw new ProblemError('badQuietHours');
  return {
    ...quietHours,
    digestTime: parseOptionalTime(digestTime),
    briefingTime: parseTimeOfDay(changes.briefingTime ?? channel.briefingTime),
    briefingWeekdaysOnly: changes.briefingWeekdaysOnly ?? channel.briefingWeekdaysOnly,
  };
}

function parseDestination(
  context: AppContext,
  kind: ChannelKind,
  { to, url: urlInput, token }: ChannelDestination,
): { target: string; secret?: ChannelSecret } {
  if (kind === 'email') {
    if (!to || urlInput) throw new ProblemError('channelNeedsRecipient');
    return { target: parseEmailAddress(to) };
  }
  if (!urlInput || to) throw new ProblemError('channelNeedsUrl');
  const url = new URL(parseUrlInput(urlInput));
  assertHostAllowed(context, url.hostname);
  if (kind === 'ntfy' && !NTFY_TOPIC_PATH.test(url.pathname)) throw new ProblemError('ntfyTopicNeeded');
  const accessToken = token?.trim() || null;
  if (accessToken && (kind !== 'ntfy' || !/^[!-~]+$/.test(accessToken)))
    throw new ProblemError('badChannelToken');
  return {
    target: url.host,
    secret: { url: url.href, key: kind === 'webhook' ? generateSigningSecret() : accessToken },
  };
}

/** Must be called inside a transaction. */
function applyChanges(context: AppContext, channel: Channel, changes: ChannelChanges): SavedChannel {
  const { db, dataDir } = context;
  const { id, kind } = channel;
  const schedule = mergeSchedule(channel, changes);
  if (kind === 'desktop') {
    saveChannel(db, { ...channel, ...schedule });
    return { id, signingSecret: null };
  }
  const name = parseChannelName(db, id, changes.name ?? channel.name);
  const hasNewDestination = !channel.target || !!(changes.to || changes.url || changes.token);
  const { target = channel.target, secret } = hasNewDestination
    ? parseDestination(context, kind, changes)
    : {};
  const secretName = channel.secretName ?? (secret ? `channel.${randomUUID()}` : null);
  saveChannel(db, { ...channel, ...schedule, name, target, secretName });
  if (hasNewDestination) resetRetryState(db, id);
  if (secret && secretName) writeChannelSecret(dataDir, secretName, secret);
  return { id, signingSecret: kind === 'webhook' ? (secret?.key ?? null) : null };
}

export function createChannel(
  context: AppContext,
  user: User,
  kind: ExternalChannelKind,
  fields: ChannelChanges,
): SavedChannel {
  const { db } = context;
  return db.transaction(() => {
    if (listExternalChannels(db).length >= MAX_CHANNELS)
      throw new ProblemError('tooManyChannels', { limit: MAX_CHANNELS });
    return applyChanges(context, getChannel(db, user, insertChannel(db, kind)), fields);
  });
}

/** A journalist may change only their own desktop channel. */
export function changeChannel(
  context: AppContext,
  user: User,
  id: number,
  changes: ChannelChanges,
): SavedChannel {
  return context.db.transaction(() => {
    const channel = getChannel(context.db, user, id);
    if (channel.kind !== 'desktop' && !hasRole(user, 'editor')) throw new ProblemError('notAllowed');
    return applyChanges(context, channel, changes);
  });
}

function getExternalChannel(db: Db, user: User, id: number): Channel & { kind: ExternalChannelKind } {
  const { kind, ...channel } = getChannel(db, user, id);
  if (kind === 'desktop') throw new ProblemError('notFound');
  return { ...channel, kind };
}

/** Deletes the channel's secret and drops its pending alerts, so it cannot be undone. */
export function removeChannel({ db, dataDir, clock }: AppContext, user: User, id: number): void {
  const { secretName } = getExternalChannel(db, user, id);
  db.transaction(() => markChannelRemoved(db, id, clock.now()));
  if (secretName) deleteSecret(dataDir, secretName);
}

/** Sends at once, regardless of quiet hours and back-off, and throws the failure. A success ends the back-off. */
export async function sendTestMessage(context: AppContext, user: User, id: number): Promise<void> {
  const { db, clock } = context;
  const channel = getExternalChannel(db, user, id);
  const message = createMessage(context, getAlertFormatter(db), { type: 'test', items: [] });
  const failure = await TRANSPORTS[channel.kind].send(context, channel, message);
  await db.runBatched(() =>
    failure
      ? recordChannelFailure(db, id, failure.problem, clock.now())
      : recordChannelSuccess(db, id, clock.now()),
  );
  if (failure) throw new ProblemError(failure.problem.code, failure.problem.params);
}
