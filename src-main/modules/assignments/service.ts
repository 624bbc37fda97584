import { ProblemError } from '../../shared/problem.ts';
import type { StoryPage } from '../stories/model/story.ts';
import type { User } from '../../shared/user.ts';
import { findLoginByUserId } from '../accounts/queries/accounts.ts';
import {
  listAssignedStoryIds,
  getGroupAssignments,
  replaceAssignments,
  type AssignmentRecord,
} from './queries.ts';
import { includeGroupMembers } from '../stories/queries/counts.ts';
import { partitionByGroup } from '../stories/queries/groups.ts';
import { getLatestInsertSequence } from '../stories/queries/insert-sequence.ts';
import type { AppContext } from '../../app-context.ts';
import { getStoryRows } from '../stories/views.ts';
import { runUndoable, type UndoHandler } from '../../platform/undo/record.ts';

export { getAssignmentSummary, findAssignment } from './queries.ts';

const PAGE_SIZE = 100;

/** Keyed by story id. The state is the group's, so an assignment on a copy that joined later is a conflict. */
export const assignmentUndo: UndoHandler<AssignmentRecord> = {
  kind: 'assignment',
  role: 'journalist',
  getStoryId: ({ key }) => key,
  partitionKeys: partitionByGroup,
  readStates: getGroupAssignments,
  restoreStates({ db }, changes) {
    const records = changes.flatMap(({ key, before }) => (before?.storyId === key ? before : []));
    replaceAssignments(
      db,
      changes.map(({ key }) => key),
      records,
    );
  },
};

/** Assigns stories to `userId`, or unassigns them if it is null. Returns the undo action id. */
export function assignStories(
  context: AppContext,
  assigner: User,
  ids: number[],
  userId: number | null,
): number {
  const { db, clock } = context;
  if (userId !== null && !findLoginByUserId(db, userId)?.password) throw new ProblemError('cannotAssign');
  const at = clock.now();
  const records = userId === null ? [] : ids.map((storyId) => ({ storyId, userId, byId: assigner.id, at }));
  return runUndoable(context, assigner, assignmentUndo, includeGroupMembers(db, ids), () =>
    replaceAssignments(db, ids, records),
  ).undo;
}

export function getAssignedStoryPage(
  context: AppContext,
  viewer: User,
  userId: number,
  before: number = Number.MAX_SAFE_INTEGER,
): StoryPage {
  const ids = listAssignedStoryIds(context.db, { userId, before, limit: PAGE_SIZE });
  const next = ids[PAGE_SIZE - 1] ?? null;
  return { stories: getStoryRows(context, viewer.id, ids), next, asOf: getLatestInsertSequence(context.db) };
}
