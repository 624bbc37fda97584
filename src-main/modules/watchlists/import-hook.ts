import { HOUR } from '../../shared/units.ts';
import { listGroupMembers } from '../stories/queries/groups.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { findSource } from '../sources/queries/sources.ts';
import { loadStoredStories } from '../stories/queries/stories.ts';
import { groupStories } from '../grouping/group-stories.ts';
import type { Services } from '../../platform/services.ts';
import type { ImportHook } from '../stories/import/import-hook.ts';
import { runWatchlists } from './matching.ts';
import { getSourceIntervalMs, getCapabilities } from '../../crawler/source-kind.ts';

/** A fetch that is overdue by more than this is catching up after system sleep or an offline period. */
const MAX_OVERDUE_MS = 3 * HOUR;

export const matchAddedStories: ImportHook = ({ db, clock }, change) => {
  const { source, added, rewritten, unarchived = [], isFirstRead } = change;
  const now = clock.now();
  const ids = [
    ...added.filter(({ state }) => state === 'inbox').map(({ id }) => id),
    ...unarchived,
    ...rewritten.map(({ after }) => after.id),
  ];
  const dueAt = (source.lastSuccessAt ?? now) + getSourceIntervalMs(source, getPolicy(db));
  runWatchlists(db, ids, { now, isBacklog: isFirstRead, isLate: now - dueAt > MAX_OVERDUE_MS });
};

/** Re-runs grouping and watchlist matching after a page fetch: a sitemap story may have had no text before. */
export function rematchStory({ db, clock }: Services, storyId: number): void {
  const now = clock.now();
  const [story] = loadStoredStories(db, [storyId]);
  const source = story && findSource(db, story.sourceId);
  const [{ state } = {}, ...copies] = listGroupMembers(db, storyId);
  if (!story || !source) return;
  const { mayLackText } = getCapabilities(source.kind);
  if (mayLackText && copies.length === 0 && (state === 'inbox' || state === 'archive')) {
    groupStories(db, source.id, [{ id: storyId, item: story, state }], now);
  }
  const published = story.published ?? now;
  runWatchlists(db, [storyId], {
    now,
    isBacklog: published < source.createdAt,
    isLate: now - published > MAX_OVERDUE_MS,
  });
}
