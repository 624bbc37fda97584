import type { AppContext } from '../../app-context.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { HOUR } from '../../shared/units.ts';
import { selectDueItems } from './due-items.ts';
import { getAlertFormatter, type LoadedItem } from './items.ts';
import {
  getSectionKey,
  groupIntoSections,
  type AlertItem,
  type AlertSection,
  type DesktopAlert,
} from './model/message.ts';
import { findQuietPeriodStart } from './model/schedule.ts';
import { findDesktopChannel } from './queries/channels.ts';
import { countPendingRows, dropRowsCreatedBefore, setRowState } from './queries/outbox.ts';
import { enqueueWatchlistMatches } from './triggers/watchlists.ts';

/** Older alerts are dropped, so a user who opens the app later sees unread counts instead of a burst of notifications. */
const DESKTOP_ALERT_TTL_MS = HOUR;
const MAX_CLAIMED_ITEMS = 5000;

function toDesktopAlert({ trigger, subjectId, name, items }: AlertSection): DesktopAlert {
  const newest = items.reduce((a, b) => ((b.storyId ?? 0) > (a.storyId ?? 0) ? b : a));
  const { storyId, title, source } = newest;
  const watchlistId = trigger === 'watchlist' ? subjectId : null;
  return {
    key: getSectionKey(newest),
    trigger,
    watchlistId,
    name,
    count: items.length,
    story: { id: storyId, title, source },
    path: watchlistId === null ? newest.path : `/watchlists/${watchlistId}?story=${storyId}`,
  };
}

/** A briefing is one notification, whatever sections it has. */
const toDesktopItem = ({ row, item }: LoadedItem): AlertItem =>
  row.mode === 'briefing' ? { ...item, trigger: 'briefing', subjectName: '' } : item;

/** Returns the due alerts of the user's desktop channel. Each is returned once, to whichever client requests it first. */
export function claimDesktopAlerts(context: AppContext, userId: number): DesktopAlert[] {
  const { db, clock } = context;
  return db.transaction(() => {
    enqueueWatchlistMatches(db, false);
    const channel = findDesktopChannel(db, userId);
    if (!channel || countPendingRows(db, channel.id) === 0) return [];
    const cutoff = clock.now() - DESKTOP_ALERT_TTL_MS;
    // For alerts that were held by quiet hours, the TTL starts when those end.
    dropRowsCreatedBefore(
      db,
      findQuietPeriodStart(channel, cutoff, getSettings(db)['desk.timeZone']) ?? cutoff,
      channel.id,
    );
    const items = selectDueItems(context, getAlertFormatter(db), channel, MAX_CLAIMED_ITEMS);
    setRowState(
      db,
      items.map(({ row }) => row.id),
      'sent',
    );
    return groupIntoSections(items.map(toDesktopItem)).map(toDesktopAlert);
  });
}
