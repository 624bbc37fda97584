import { ProblemError } from '../../shared/problem.ts';
import { getFirstKnownTime, type TriageState, type StoryRow } from '../stories/model/story.ts';
import type { User } from '../../shared/user.ts';
import { withCountUpdate } from '../stories/queries/counts.ts';
import { copyTriageState, listGroupMembers } from '../stories/queries/groups.ts';
import { setGroup } from './queries/groups.ts';
import { getTriageStates } from '../stories/queries/verdicts.ts';
import type { AppContext } from '../../app-context.ts';
import { getStoryRows } from '../stories/views.ts';
import { recordUndo, type UndoHandler } from '../../platform/undo/record.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';

/** Returns the rows of the story's group, sorted by `getFirstKnownTime`. */
export function listGroupRows(context: AppContext, userId: number, storyId: number): StoryRow[] {
  const ids = listGroupMembers(context.db, storyId).map(({ id }) => id);
  return getStoryRows(context, userId, ids).sort((a, b) => getFirstKnownTime(a) - getFirstKnownTime(b));
}

/** Keyed by the JSON of a split story's id and the id of a story that stayed in the group. */
export const groupUndo: UndoHandler<{ isSameGroup: boolean; standing: TriageState[] }, string> = {
  kind: 'group',
  role: 'journalist',
  getStoryId: ({ key }) => parseSplitKey(key)[0],
  readStates: (db, keys) =>
    new Map(
      keys.map((key) => {
        const [storyId, otherId] = parseSplitKey(key);
        const isSameGroup = listGroupMembers(db, storyId).some(({ id }) => id === otherId);
        return [key, { isSameGroup, standing: getTriageStates(db, [storyId]) }];
      }),
    ),
  restoreStates({ db }, changes) {
    for (const [storyId, otherId] of changes.map(({ key }) => parseSplitKey(key))) {
      if (listGroupMembers(db, otherId).length === 0) throw new ProblemError('undoConflict');
      withCountUpdate(db, [storyId, otherId], (ids) => {
        for (const { id } of listGroupMembers(db, storyId)) copyTriageState(db, id, otherId);
        setGroup(db, ids);
      });
    }
  },
};

const splitKeySchema = schema.tuple<[storyId: number, otherId: number]>([schema.asStored, schema.asStored]);
const parseSplitKey = (key: string) => decodeJson(key, splitKeySchema);

/** Permanently removes a story from its group. Returns the undo action id. */
export function splitFromGroup(context: AppContext, user: User, storyId: number): number {
  const { db } = context;
  return recordUndo(context, user, groupUndo, (tracker) =>
    withCountUpdate(db, [storyId], (ids) => {
      const otherIds = ids.filter((id) => id !== storyId);
      if (otherIds.length === 0) return;
      tracker.track([JSON.stringify([storyId, otherIds[0]])]);
      setGroup(db, otherIds);
      setGroup(db, [storyId]);
    }),
  ).undo;
}
