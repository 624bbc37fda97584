import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { AppContext } from '../../app-context.ts';
import { isProcessRunning } from '../../platform/processes.ts';
import { MINUTE, SECOND } from '../../shared/units.ts';
import type { DeliveryFailure } from '../mail/delivery-failure.ts';
import { getDueCutoffs, OUTBOX_TTL_MS, selectDueItems } from './due-items.ts';
import { createMessage, getAlertFormatter } from './items.ts';
import type { Channel, ExternalChannelKind } from './model/channel.ts';
import type { AlertMessage } from './model/message.ts';
import { getRetryDelayMs, MAX_RETRY_AFTER_MS } from './model/schedule.ts';
import {
  findChannel,
  findChannelLease,
  listChannelsWithPendingItems,
  recordChannelFailure,
  recordChannelSuccess,
  saveChannelLease,
  saveRetryState,
} from './queries/channels.ts';
import {
  dropRowsCreatedBefore,
  hasDueRows,
  markRowsAttempted,
  markRowsNotCarried,
  markRowsRejected,
  setRowState,
} from './queries/outbox.ts';
import { TRANSPORTS } from './transports.ts';

/** Longer than a DNS lookup plus `DELIVERY_TIMEOUT_MS`. */
const LEASE_TTL_MS = 2 * MINUTE;
/** Slack's rate limit, which is below that of Teams. */
const MESSAGE_INTERVAL_MS = SECOND;
const MAX_ITEMS_PER_MESSAGE = 100;

interface Attempt {
  channel: Channel;
  message: AlertMessage;
  rowIds: number[];
  wasRejected: boolean;
}

const getTransport = ({ kind }: Channel): (typeof TRANSPORTS)[ExternalChannelKind] =>
  TRANSPORTS[kind as ExternalChannelKind];

/** Returns `message` with as many of its leading items as the channel's limits allow, and at least one. */
function fitMessage(channel: Channel, message: AlertMessage): AlertMessage {
  const takeItems = (count: number): AlertMessage => ({ ...message, items: message.items.slice(0, count) });
  let [low, high] = [1, message.items.length];
  while (low < high) {
    const count = Math.ceil((low + high) / 2);
    if (getTransport(channel).isWithinLimits(takeItems(count))) low = count;
    else high = count - 1;
  }
  return takeItems(low);
}

/**
 * Sends the outbox. Channels are served concurrently, each with one message in flight under a stored lease. A row stays
 * pending until the receiver has accepted it, so a killed process repeats only that message.
 */
export class Dispatcher {
  readonly #context: AppContext;
  readonly #holder = randomUUID();
  readonly #tasksByChannelId = new Map<number, Promise<void>>();

  constructor(context: AppContext) {
    this.#context = context;
  }

  /** Starts sending on every idle channel that has due items, and does not wait for it. */
  startDueChannels(): void {
    const { db, log, signal } = this.#context;
    for (const channel of listChannelsWithPendingItems(db)) {
      const { id } = channel;
      if (this.#tasksByChannelId.has(id) || !this.#isReady(channel)) continue;
      const task = this.#drainChannel(id)
        .catch((error: unknown) => {
          if (!signal.aborted) log.error({ err: error, channelId: id }, 'alert delivery failed');
        })
        .finally(() => this.#tasksByChannelId.delete(id));
      this.#tasksByChannelId.set(id, task);
    }
  }

  async waitUntilIdle(): Promise<void> {
    await Promise.all(this.#tasksByChannelId.values());
  }

  #isLeased(channelId: number): boolean {
    const { db, clock } = this.#context;
    const lease = findChannelLease(db, channelId);
    if (!lease || Math.abs(clock.now() - lease.acquiredAt) > LEASE_TTL_MS) return false;
    return lease.machine !== hostname() || isProcessRunning(lease.pid);
  }

  #isReady(channel: Channel): boolean {
    const { db, clock, signal } = this.#context;
    const waitMs = channel.retryAt - clock.now();
    // A wait above the maximum means that the clock was set back.
    const isBackingOff = waitMs > 0 && waitMs <= MAX_RETRY_AFTER_MS;
    if (signal.aborted || channel.isStopped || isBackingOff || this.#isLeased(channel.id)) return false;
    return hasDueRows(db, channel.id, getDueCutoffs(this.#context, channel));
  }

  #findReadyChannel(channelId: number): Channel | undefined {
    const channel = findChannel(this.#context.db, channelId);
    return channel && this.#isReady(channel) ? channel : undefined;
  }

  async #drainChannel(channelId: number): Promise<void> {
    const { db, clock, signal } = this.#context;
    for (;;) {
      const attempt = await db.runBatched(() => this.#beginAttempt(channelId));
      if (!attempt) return;
      const failure = await getTransport(attempt.channel).send(
        this.#context,
        attempt.channel,
        attempt.message,
      );
      await db.runBatched(() => this.#finishAttempt(attempt, failure));
      if (!this.#findReadyChannel(channelId)) return;
      await clock.sleep(MESSAGE_INTERVAL_MS, signal);
    }
  }

  #beginAttempt(channelId: number): Attempt | undefined {
    const context = this.#context;
    const { db, clock } = context;
    const channel = this.#findReadyChannel(channelId);
    if (!channel) return undefined;
    dropRowsCreatedBefore(db, clock.now() - OUTBOX_TTL_MS, channelId);
    const formatter = getAlertFormatter(db);
    const dueItems = selectDueItems(context, formatter, channel, MAX_ITEMS_PER_MESSAGE);
    if (!dueItems[0]) return undefined;
    const { mode, messageId, isRejected } = dueItems[0].row;
    const batch = dueItems.filter(({ row }) => row.mode === mode && row.messageId === messageId);
    const content = { type: mode, items: batch.map(({ item }) => item) };
    const fullMessage = createMessage(context, formatter, content, messageId ?? undefined);
    const message = fitMessage(channel, fullMessage);
    // If a retry is split, the remaining rows keep `messageId`. Receivers discard a second message with the same id.
    if (message.items.length < batch.length) message.id = randomUUID();
    const rowIds = batch.slice(0, message.items.length).map(({ row }) => row.id);
    markRowsAttempted(db, rowIds, message.id, message.at);
    saveChannelLease(db, channelId, {
      holder: this.#holder,
      machine: hostname(),
      pid: process.pid,
      acquiredAt: message.at,
    });
    return { channel, message, rowIds, wasRejected: isRejected === 1 };
  }

  #finishAttempt(
    { channel, message, rowIds, wasRejected }: Attempt,
    failure: DeliveryFailure | undefined,
  ): void {
    const { db, clock, log, signal } = this.#context;
    const { id } = channel;
    const now = clock.now();
    if (findChannelLease(db, id)?.holder === this.#holder) saveChannelLease(db, id, null);
    if (!failure) {
      setRowState(db, rowIds, 'sent');
      return recordChannelSuccess(db, id, now);
    }
    // A shutdown is no failure of the channel.
    if (signal.aborted) return;
    const failureCount = channel.failureCount + 1;
    if (!failure.mayHaveArrived) markRowsNotCarried(db, rowIds, message.at);
    // A misconfigured receiver rejects everything. So a rejected message moves to the end of the queue, and is dropped
    // only if it is rejected again directly after a success.
    if (failure.isMessageRejected) {
      if (wasRejected && channel.failureCount === 0) setRowState(db, rowIds, 'dropped');
      else markRowsRejected(db, rowIds);
    }
    recordChannelFailure(db, id, failure.problem, now);
    const retryAt = now + getRetryDelayMs(failureCount, failure.retryAfterMs);
    saveRetryState(db, id, { failureCount, retryAt, isStopped: failure.isGone ?? false });
    log.warn({ channelId: id, problem: failure.problem.code }, 'alert was not delivered');
  }
}
