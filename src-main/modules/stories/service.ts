import { ProblemError } from '../../shared/problem.ts';
import type { StoryFilter, StoryPage, VerdictKind } from './model/story.ts';
import type { User } from '../../shared/user.ts';
import { includeGroupMembers } from './queries/counts.ts';
import { getLatestInsertSequence } from './queries/insert-sequence.ts';
import { listStoryIds } from './queries/lists.ts';
import { clearVerdictNote, deleteResolvedRequeues, setRead, setTriageState } from './queries/verdicts.ts';
import type { AppContext } from '../../app-context.ts';
import { getStory, getStoryRows } from './views.ts';
import { runUndoable } from '../../platform/undo/record.ts';
import { readUndo, toReadKey, verdictUndo } from './undo.ts';

export { getStoryCounts } from './queries/counts.ts';
export { countNewRows } from './queries/lists.ts';
export { setRead } from './queries/verdicts.ts';

interface Paging {
  before?: number | undefined;
  asOf?: number | undefined;
  limit: number;
}

export function getStoryPage(
  context: AppContext,
  user: User,
  filter: StoryFilter,
  paging: Paging,
): StoryPage {
  const asOf = paging.asOf ?? getLatestInsertSequence(context.db);
  const ids = listStoryIds(context.db, filter, { ...paging, asOf });
  const next = ids.length === paging.limit ? (ids.at(-1) ?? null) : null;
  return { stories: getStoryRows(context, user.id, ids), next, asOf };
}

interface VerdictInput {
  ids: number[];
  /** `inbox` clears the verdict. */
  state: VerdictKind | 'inbox';
  note?: string | undefined;
  until?: number | undefined;
}

/** Returns the undo action id. */
export function applyStoryVerdict(
  context: AppContext,
  user: User,
  { ids, state, note, until }: VerdictInput,
): number {
  const { db, clock } = context;
  const at = clock.now();
  if (state === 'snoozed' && (until ?? 0) <= at) throw new ProblemError('snoozeInPast');
  const verdict = {
    note: note?.trim() || null,
    until: state === 'snoozed' ? (until ?? null) : null,
    userId: user.id,
    at,
  };
  return runUndoable(context, user, verdictUndo, includeGroupMembers(db, ids), () => {
    if (state === 'inbox' || state === 'snoozed') deleteResolvedRequeues(db, ids);
    setTriageState(db, ids, { state, verdict: state === 'inbox' ? null : verdict });
  }).undo;
}

/** Returns the undo action id. */
export function deleteVerdictNote(context: AppContext, user: User, storyId: number): number {
  const { id } = getStory(context, user.id, storyId);
  const memberIds = includeGroupMembers(context.db, [id]);
  return runUndoable(context, user, verdictUndo, memberIds, () => clearVerdictNote(context.db, id)).undo;
}

/** Returns the undo action id. */
export function markReadUndoably(context: AppContext, user: User, ids: number[], isRead: boolean): number {
  const keys = ids.map((id) => toReadKey(user.id, id));
  return runUndoable(context, user, readUndo, keys, () => setRead(context.db, user.id, ids, isRead)).undo;
}
