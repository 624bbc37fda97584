import type { TriageState, StoryState, Verdict, VerdictKind } from '../model/story.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { withCountUpdate, includeGroupMembers } from './counts.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { indexStory } from './search-index.ts';
import { getLatestInsertSequence } from './insert-sequence.ts';
import { parseQueryJson } from '../../../platform/database/stored-json.ts';

export function findVerdict(db: Db, storyId: number): Verdict | undefined {
  return db.get<Verdict>(
    `select note, note_verdict as noteVerdict, until, name as "by", at
     from verdicts join users on users.id = user_id where story_id = ?`,
    storyId,
  );
}

export function getTriageStates(db: Db, ids: number[]): TriageState[] {
  const rows = db.all<{ id: number; state: StoryState; verdict: string | null }>(
    `select story_id as id, state,
       iif(at is null, null,
         json_object('note', note, 'noteVerdict', note_verdict, 'until', until, 'userId', user_id, 'at', at)) as verdict
     from queue left join verdicts using (story_id) where story_id in ${JSON_LIST_SQL}`,
    JSON.stringify(ids),
  );
  return rows.map((row) => ({ ...row, verdict: row.verdict === null ? null : parseQueryJson(row.verdict) }));
}

/** Call it within `recounting`. `before` is the current state of the same stories. */
export function saveTriageStates(
  db: Db,
  triageStates: TriageState[],
  before: TriageState[] = getTriageStates(
    db,
    triageStates.map(({ id }) => id),
  ),
): void {
  const notes = new Map(before.map(({ id, verdict }) => [id, verdict?.note ?? null]));
  for (const [state, sameState] of Map.groupBy(triageStates, (triageState) => triageState.state))
    db.run(
      `update queue set state = ? where story_id in ${JSON_LIST_SQL}`,
      state,
      JSON.stringify(sameState.map(({ id }) => id)),
    );
  for (const { id, verdict } of triageStates) {
    if (notes.get(id) !== (verdict?.note ?? null)) indexStory(db, id);
    if (verdict)
      db.run(
        `replace into verdicts (story_id, note, note_verdict, until, user_id, at)
         values (:id, :note, :noteVerdict, :until, :userId, :at)`,
        { id, ...verdict },
      );
    else db.run('delete from verdicts where story_id = ?', id);
  }
}

interface NewTriageState {
  state: StoryState;
  verdict: Omit<NonNullable<TriageState['verdict']>, 'noteVerdict'> | null;
}

/** An earlier note is kept unless the new verdict has its own, but stays current only for the same verdict and user. */
function mergeVerdict(
  { state, verdict }: NewTriageState,
  earlier: TriageState['verdict'],
): TriageState['verdict'] {
  if (!verdict) return earlier?.note ? { ...earlier, until: null } : null;
  const isCurrent =
    verdict.note !== null || (earlier?.noteVerdict === state && earlier.userId === verdict.userId);
  return {
    ...verdict,
    note: verdict.note ?? earlier?.note ?? null,
    noteVerdict: isCurrent ? (state as VerdictKind) : null,
  };
}

/** Sets the triage state of `ids` and their group members. Returns their previous states. */
export function setTriageState(db: Db, ids: number[], triageState: NewTriageState): TriageState[] {
  return withCountUpdate(db, ids, (affected) => {
    const before = getTriageStates(db, affected);
    const after = before.map(({ id, verdict }) => ({
      id,
      state: triageState.state,
      verdict: mergeVerdict(triageState, verdict),
    }));
    saveTriageStates(db, after, before);
    return before;
  });
}

/** Deletes the verdict note of a story's group. In the inbox, the note is all that remains of a verdict. */
export function clearVerdictNote(db: Db, storyId: number): void {
  withCountUpdate(db, [storyId], (memberIds) => {
    const cleared = getTriageStates(db, memberIds).map(({ id, state, verdict }) => ({
      id,
      state,
      verdict: verdict && state !== 'inbox' ? { ...verdict, note: null, noteVerdict: null } : null,
    }));
    saveTriageStates(db, cleared);
  });
}

/** Returns stories to the inbox as unread, with a new insert sequence so that they appear as new. */
export function returnToInbox(db: Db, ids: number[]): void {
  db.transaction(() => {
    const returned = JSON.stringify(
      setTriageState(db, ids, { state: 'inbox', verdict: null }).map(({ id }) => id),
    );
    db.run(
      `update queue set arrival = ? where story_id in ${JSON_LIST_SQL}`,
      getLatestInsertSequence(db) + 1,
      returned,
    );
    db.run(`delete from reads where story_id in ${JSON_LIST_SQL}`, returned);
  });
}

export function listExpiredSnoozes(db: Db, now: number): number[] {
  return db.column<number>('select story_id from verdicts where until <= ?', now);
}

export function getReadStates(db: Db, userId: number, ids: number[]): { id: number; isRead: 0 | 1 }[] {
  return db.all(
    `select queue.story_id as id, coalesce(read, state = 'archive') as isRead
     from queue left join reads on reads.story_id = queue.story_id and user_id = ? where queue.story_id in ${JSON_LIST_SQL}`,
    userId,
    JSON.stringify(ids),
  );
}

export function setRead(db: Db, userId: number, ids: number[], read: boolean): void {
  const sql = `replace into reads (story_id, user_id, read)
    select story_id, ?, ? from queue where story_id in ${JSON_LIST_SQL}`;
  db.transaction(() => {
    db.run(sql, userId, Number(read), JSON.stringify(includeGroupMembers(db, ids)));
    // A watchlist counts its unread stories.
    markChanged(db, 'watchlists');
  });
}

/**
 * Call it before a user returns stories to the inbox. Deletes the `comebacks` rows of stories that got a new verdict
 * after being requeued. The rows are retained until then, so that undoing that verdict restores the requeued state.
 */
export function deleteResolvedRequeues(db: Db, ids: number[]): void {
  db.run(
    `delete from comebacks where story_id in (select story_id from queue where story_id in ${JSON_LIST_SQL} and +state <> 'inbox')`,
    JSON.stringify(includeGroupMembers(db, ids)),
  );
}
