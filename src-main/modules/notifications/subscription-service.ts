import type { AppContext } from '../../app-context.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';
import type { Db } from '../../platform/database/connection.ts';
import { ProblemError } from '../../shared/problem.ts';
import { hasRole, type User } from '../../shared/user.ts';
import { findSource } from '../sources/queries/sources.ts';
import { listUserWatchlists, saveWatchlist } from '../watchlists/queries/watchlists.ts';
import { canNotify } from '../search/model/search.ts';
import { getOwnWatchlist } from '../watchlists/service.ts';
import { getChannel } from './channel-service.ts';
import {
  ALL_SUBJECTS,
  NEWSROOM_TRIGGERS,
  TRIGGERS,
  type DeliveryChoice,
  type Subscription,
  type SubscriptionKey,
  type Trigger,
} from './model/channel.ts';
import { findDesktopChannel } from './queries/channels.ts';
import { dropRowsOfTrigger } from './queries/outbox.ts';
import { deleteSubscription, listSubscriptions, saveSubscription } from './queries/subscriptions.ts';

export interface SubscriptionChange {
  trigger: Trigger;
  /** The watchlist, or the source id of one document. Ignored for other triggers. */
  subjectId?: number | undefined;
  channelId: number;
  delivery: DeliveryChoice;
}

/** The user's own subscriptions and the newsroom's. A watchlist's `notify` flag is listed as its desktop subscription. */
export function listUserSubscriptions({ db }: AppContext, user: User): Subscription[] {
  const desktop = findDesktopChannel(db, user.id);
  const stored = TRIGGERS.flatMap((trigger) => listSubscriptions(db, trigger))
    .filter(
      ({ trigger, ownerId }) =>
        ownerId === user.id || (ownerId === null && NEWSROOM_TRIGGERS.includes(trigger)),
    )
    .map(({ trigger, subjectId, channelId, isDigest }) => ({ trigger, subjectId, channelId, isDigest }));
  const notifying = listUserWatchlists(db, user.id).flatMap(({ id, notify }): Subscription[] =>
    notify && desktop
      ? [{ trigger: 'watchlist', subjectId: id, channelId: desktop.id, isDigest: false }]
      : [],
  );
  return [...notifying, ...stored];
}

function resolveSubject(
  db: Db,
  user: User,
  { trigger, subjectId = ALL_SUBJECTS }: SubscriptionChange,
): SubscriptionKey {
  if (trigger === 'watchlist') return { trigger, subjectId: getOwnWatchlist(db, user.id, subjectId).id };
  if (trigger !== 'document')
    return { trigger, subjectId: NEWSROOM_TRIGGERS.includes(trigger) ? ALL_SUBJECTS : user.id };
  const source = findSource(db, subjectId);
  if (subjectId !== ALL_SUBJECTS && (!source || getCapabilities(source.kind).content !== 'revisions'))
    throw new ProblemError('notFound');
  return { trigger, subjectId };
}

/** Applies all `changes` or none. Desktop channels and briefings have no digest, so `digest` means `immediate` there. */
export function changeSubscriptions(
  { db, clock }: AppContext,
  user: User,
  changes: SubscriptionChange[],
): void {
  db.transaction(() => {
    for (const change of changes) {
      const { trigger, channelId, delivery } = change;
      const isDesktop = getChannel(db, user, channelId).kind === 'desktop';
      if (!isDesktop && NEWSROOM_TRIGGERS.includes(trigger) && !hasRole(user, 'editor'))
        throw new ProblemError('notAllowed');
      const key = resolveSubject(db, user, change);
      if (trigger === 'watchlist' && isDesktop) {
        const watchlist = getOwnWatchlist(db, user.id, key.subjectId);
        saveWatchlist(db, user.id, watchlist.id, {
          ...watchlist,
          notify: delivery !== 'off' && canNotify(watchlist),
        });
      } else if (delivery === 'off') {
        deleteSubscription(db, key, channelId);
        if (trigger === 'watchlist') dropRowsOfTrigger(db, channelId, trigger, key.subjectId);
        else if (!listSubscriptions(db, trigger).some((other) => other.channelId === channelId))
          dropRowsOfTrigger(db, channelId, trigger, null);
      } else {
        const isDigest = delivery === 'digest' && !isDesktop && trigger !== 'briefing';
        saveSubscription(db, { ...key, channelId, isDigest }, clock.now());
      }
    }
  });
}
