import type { TriageState } from './model/story.ts';
import { withCountUpdate } from './queries/counts.ts';
import { copyTriageState, listGroupMembers, partitionByGroup } from './queries/groups.ts';
import {
  readRowSnapshots,
  writeRowSnapshot,
  type RowSnapshot,
} from '../../platform/database/row-snapshots.ts';
import { getReadStates, saveTriageStates, setRead, getTriageStates } from './queries/verdicts.ts';
import type { UndoHandler } from '../../platform/undo/record.ts';

type VerdictState = Omit<TriageState, 'id'> & { comeback: RowSnapshot | null };

/** Keyed by story id. A group has one state, so it is restored whole, including copies that joined it later. */
export const verdictUndo: UndoHandler<VerdictState> = {
  kind: 'verdict',
  role: 'journalist',
  getStoryId: ({ key }) => key,
  partitionKeys: partitionByGroup,
  readStates(db, ids) {
    const requeuedRows = readRowSnapshots(db, 'comebacks', ids);
    return new Map(
      getTriageStates(db, ids).map(({ id, ...triageState }) => [
        id,
        { ...triageState, comeback: requeuedRows.get(id) ?? null },
      ]),
    );
  },
  restoreStates({ db }, changes) {
    const states = new Map(changes.flatMap(({ key, before }) => (before ? [[key, before] as const] : [])));
    withCountUpdate(db, [...states.keys()], (memberIds) => {
      const restored = new Map([...states].map(([id, state]) => [id, { ...state, id }]));
      const laterMembers = memberIds
        .filter((id) => !restored.has(id))
        .map((id) => ({
          id,
          members: listGroupMembers(db, id).flatMap((member) => restored.get(member.id) ?? []),
        }));
      // A copy that joined an archived story is news, and would have brought the group to the inbox.
      for (const member of laterMembers.flatMap(({ members }) => members)) {
        if (member.state === 'archive') member.state = 'inbox';
      }
      saveTriageStates(db, [...restored.values()]);
      for (const {
        id,
        members: [referenceMember],
      } of laterMembers)
        if (referenceMember) copyTriageState(db, id, referenceMember.id);
    });
    for (const { key, before, after } of changes) {
      if (before?.comeback && !after?.comeback) writeRowSnapshot(db, 'comebacks', key, before.comeback);
    }
  },
};

export const toReadKey = (userId: number, storyId: number): string => `${userId}:${storyId}`;
const parseReadKey = (key: string): [userId: number, storyId: number] =>
  key.split(':').map(Number) as [number, number];

/** Keyed by `toReadKey`. All keys of one action have the same user. */
export const readUndo: UndoHandler<boolean, string> = {
  kind: 'read',
  role: 'journalist',
  getStoryId: ({ key }) => parseReadKey(key)[1],
  readStates(db, keys) {
    const [userId = 0] = keys[0] ? parseReadKey(keys[0]) : [];
    const readFlags = getReadStates(
      db,
      userId,
      keys.map((key) => parseReadKey(key)[1]),
    );
    return new Map(readFlags.map(({ id, isRead }) => [toReadKey(userId, id), isRead === 1]));
  },
  restoreStates({ db }, changes) {
    const [first] = changes;
    if (!first) return;
    // One action sets one value, so every change has the same `before`.
    const storyIds = changes.map(({ key }) => parseReadKey(key)[1]);
    setRead(db, parseReadKey(first.key)[0], storyIds, first.before === true);
  },
};
