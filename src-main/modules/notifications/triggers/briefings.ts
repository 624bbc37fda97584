import type { AppContext } from '../../../app-context.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { formatLocalDate, toLocalTime } from '../../../shared/time-zones.ts';
import { OWNER_ID } from '../../../shared/user.ts';
import { canNotify } from '../../search/model/search.ts';
import { getFirstStoryIdAtTime } from '../../stories/model/story.ts';
import { getTopicPage } from '../../topics/service.ts';
import { listRecentHits } from '../../watchlists/queries/hits.ts';
import { listUserWatchlists } from '../../watchlists/queries/watchlists.ts';
import { findCurrentBriefing, type BriefingOccurrence } from '../model/schedule.ts';
import { findChannel, saveBriefingDate } from '../queries/channels.ts';
import { dropPendingBriefing, insertOutboxRows, type NewOutboxRow } from '../queries/outbox.ts';
import { listSubscriptions } from '../queries/subscriptions.ts';

const MAX_TOP_STORIES = 10;
const MAX_MATCHES_PER_WATCHLIST = 5;
const MAX_MATCHES = 50;

interface DueBriefing extends BriefingOccurrence {
  channelId: number;
  /** The subscribers, whose watchlists the briefing includes. */
  userIds: number[];
}

/** At most one briefing per channel and local date. A new subscription waits for the next scheduled time. */
export function listDueBriefings({ db, clock }: AppContext): DueBriefing[] {
  const subscriptionsByChannel = Map.groupBy(listSubscriptions(db, 'briefing'), ({ channelId }) => channelId);
  return [...subscriptionsByChannel].flatMap(([channelId, subscriptions]) => {
    const zone = getSettings(db)['desk.timeZone'];
    const channel = findChannel(db, channelId);
    const occurrence = channel && findCurrentBriefing(channel, clock.now(), zone);
    // After `briefingTime` is moved to a later hour, the latest occurrence can be yesterday's although today's was sent.
    const today = formatLocalDate(toLocalTime(clock.now(), zone));
    if (!occurrence || [occurrence.date, today].includes(channel.lastBriefingDate)) return [];
    const userIds = subscriptions
      .filter(({ createdAt }) => createdAt <= occurrence.at)
      .map(({ subjectId }) => subjectId);
    return userIds.length > 0 ? { ...occurrence, channelId, userIds } : [];
  });
}

/** Enqueues the top stories and the newest watchlist matches since the previous briefing. Must be called inside a transaction. */
export function enqueueDueBriefings(context: AppContext): void {
  const { db, clock } = context;
  for (const { channelId, userIds, date, since } of listDueBriefings(context)) {
    const createRow = (
      trigger: 'briefing' | 'watchlist',
      subjectId: number,
      storyId: number,
    ): NewOutboxRow => ({
      channelId,
      mode: 'briefing',
      trigger,
      subjectId,
      storyId,
      itemKey: `${date}:${storyId}`,
    });
    const { topics } = getTopicPage(context, OWNER_ID, {
      view: 'top',
      order: 'outlets',
      limit: MAX_TOP_STORIES,
      since,
    });
    const matchRows = userIds
      .flatMap((userId) => listUserWatchlists(db, userId).filter(canNotify))
      .flatMap(({ id }) =>
        listRecentHits(db, id, getFirstStoryIdAtTime(since), MAX_MATCHES_PER_WATCHLIST).map((storyId) =>
          createRow('watchlist', id, storyId),
        ),
      );
    const rows = [
      ...topics.map(({ id, lead }) => createRow('briefing', id, lead.id)),
      ...matchRows.slice(0, MAX_MATCHES),
    ];
    dropPendingBriefing(db, channelId);
    insertOutboxRows(db, rows, clock.now());
    saveBriefingDate(db, channelId, date);
  }
}
