import { createTestApp, type TestApp } from '../../support/app.ts';
import { createFeedFixture } from '../../support/feed-fixture.ts';
import type { Entry } from '../../support/feeds.ts';
import { startReceiver, type ReceiverKind } from '../../support/receivers.ts';

export const toIdParam = (id: number) => ({ param: { id: String(id) } });

/** Advances the clock by `afterMs`, and sends what is due without crawling. */
export async function deliverAlerts(app: TestApp, afterMs = 0) {
  app.clock.advance(afterMs);
  await app.jobs.deliverDuring(async () => undefined);
}

/** Creates the feeds "Echo" and "Post", and a watchlist for "ferry". The clock starts on a Monday at 09:00 in Berlin. */
export async function createAlertFixture(app = createTestApp(), feedNames = ['Echo', 'Post']) {
  const feeds = await createFeedFixture(feedNames, app);
  const { api } = app;
  const watchlist = await (await api.watchlists.$post({ json: { name: 'Ferries', query: 'ferry' } })).json();
  const subscribe = (
    channelId: number,
    trigger = 'watchlist',
    delivery = 'immediate',
    subjectId = watchlist.id,
  ) => api.subscriptions.$patch({ json: { changes: [{ trigger, subjectId, channelId, delivery }] } });
  const getChannel = async (id: number) =>
    (await (await api.channels.$get()).json()).channels.find((channel) => channel.id === id);
  let channelCount = 0;
  return {
    ...feeds,
    watchlistId: watchlist.id,
    subscribe,
    getChannel,
    /** Starts a receiver, and adds a channel for it that is subscribed to `trigger`. */
    addChannel: async (
      kind: ReceiverKind = 'webhook',
      { trigger = 'watchlist', delivery = 'immediate', ...fields } = {},
    ) => {
      const receiver = await startReceiver(kind);
      const json = { kind, name: `${kind} ${++channelCount}`, url: receiver.url, ...fields };
      const saved = await (await api.channels.$post({ json })).json();
      await subscribe(saved.id, trigger, delivery, trigger === 'watchlist' ? watchlist.id : 0);
      return Object.assign(receiver, saved);
    },
    /** Publishes `entries` ten minutes later, crawls, and sends what is due. */
    publishAndDeliver: async (name: string, ...entries: Entry[]) => {
      await feeds.publishEntries(name, ...entries);
      await deliverAlerts(app);
    },
  };
}
