import type { AppContext } from '../../app-context.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { LocaleFormatter } from '../../platform/i18n/locale-formatter.ts';
import { subtractIds } from '../../shared/ids.ts';
import { DAY } from '../../shared/units.ts';
import { loadItems, type LoadedItem } from './items.ts';
import type { Channel } from './model/channel.ts';
import { findQuietPeriodStart, getDigestCutoff } from './model/schedule.ts';
import { listDueRows, setRowState, wasStorySent, type DueCutoffs } from './queries/outbox.ts';

/** Pending rows are dropped after this long. It covers a receiver's outage over a weekend. */
export const OUTBOX_TTL_MS = 4 * DAY;

const ALWAYS_DUE = Number.MAX_SAFE_INTEGER;

/** A briefing has its own time on the channel, so quiet hours do not delay it. */
export function getDueCutoffs({ db, clock }: AppContext, channel: Channel): DueCutoffs {
  const zone = getSettings(db)['desk.timeZone'];
  return findQuietPeriodStart(channel, clock.now(), zone) === undefined
    ? { alert: ALWAYS_DUE, digest: getDigestCutoff(channel, clock.now(), zone), briefing: ALWAYS_DUE }
    : { alert: 0, digest: 0, briefing: ALWAYS_DUE };
}

/**
 * Returns up to `limit` due items of `channel`, with at most one copy of each story. Drops the rows that are obsolete
 * or that the channel has already had. Must be called inside a transaction.
 */
export function selectDueItems(
  context: AppContext,
  formatter: LocaleFormatter,
  channel: Channel,
  limit: number,
): LoadedItem[] {
  const { db } = context;
  const rows = listDueRows(db, channel.id, getDueCutoffs(context, channel), limit);
  const unsentRows = rows.filter(
    (row) => row.storyId === null || row.mode === 'briefing' || !wasStorySent(db, row),
  );
  const items = loadItems(context, formatter, unsentRows);
  const droppedIds = subtractIds(
    rows.map(({ id }) => id),
    items.map(({ row }) => row.id),
  );
  setRowState(db, droppedIds, 'dropped');
  if (items.length === 0 && droppedIds.length > 0) return selectDueItems(context, formatter, channel, limit);
  const copies = Map.groupBy(
    items,
    ({ row }) => `${row.mode}:${row.groupId ?? `${row.trigger}${row.subjectId}`}`,
  );
  // The other copies stay pending until the first is sent, because it may still be excluded before a retry. A briefing
  // ignores `wasStorySent`, so its other copies would be sent as a second briefing.
  const duplicateIds = [...copies.values()]
    .flatMap((group) => group.slice(1))
    .flatMap(({ row }) => (row.mode === 'briefing' ? row.id : []));
  setRowState(db, duplicateIds, 'dropped');
  return [...copies.values()].flatMap((group) => group.slice(0, 1));
}
