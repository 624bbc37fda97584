import type { UndoChange, UndoKey, UndoKind } from './model.ts';
import { JSON_LIST_SQL, type Db } from '../database/connection.ts';
import { decodeJson, schema } from '../database/stored-json.ts';

export function insertUndoAction(db: Db, kind: UndoKind, userId: number, at: number): number {
  const sql = 'insert into undo_actions (kind, user_id, at) values (?, ?, ?)';
  return Number(db.run(sql, kind, userId, at).lastInsertRowid);
}

/** A key that the action has already changed keeps its first `before` state. */
export function insertUndoChanges(
  db: Db,
  actionId: number,
  changes: (UndoChange<unknown> & { storyId: number | null })[],
): void {
  const rows = changes.map(({ key, storyId, before, after }) => [key, storyId, before, after]);
  db.run(
    `insert into undo_changes (action_id, key, story_id, state_before, state_after)
     select ?, value ->> 0, value ->> 1, value -> 2, value -> 3 from json_each(?) where true
     on conflict do update set state_after = excluded.state_after`,
    actionId,
    JSON.stringify(rows),
  );
  db.run(
    `update undo_actions set change_count = (select count(*) from undo_changes where action_id = :actionId)
     where id = :actionId`,
    { actionId },
  );
}

export function findUndoAction(
  db: Db,
  actionId: number,
  userId: number,
): { kind: UndoKind; changeCount: number } | undefined {
  const sql = 'select kind, change_count as changeCount from undo_actions where id = ? and user_id = ?';
  return db.get(sql, actionId, userId);
}

/** The states get no defaults: if an upgrade changes a state's shape, `after` no longer matches and undo reports a conflict. */
export function listUndoChanges(db: Db, actionId: number): UndoChange<unknown>[] {
  return db
    .all<{ key: UndoKey; before: string; after: string }>(
      'select key, state_before as before, state_after as after from undo_changes where action_id = ?',
      actionId,
    )
    .map(({ key, before, after }) => ({
      key,
      before: decodeJson(before, schema.nullable()),
      after: decodeJson(after, schema.nullable()),
    }));
}

export function deleteUndoAction(db: Db, actionId: number): void {
  db.run('delete from undo_actions where id = ?', actionId);
}

export function deleteUndoActionsBefore(db: Db, time: number): void {
  db.run('delete from undo_actions where at < ?', time);
}

/** Deletes every action that changed one of `keys`. Call it when erasing an entity that is not a story. */
export function deleteUndoActionsByKey(db: Db, kind: UndoKind, keys: readonly UndoKey[]): void {
  db.run(
    `delete from undo_actions where kind = ?
       and exists (select 1 from undo_changes where action_id = undo_actions.id and key in ${JSON_LIST_SQL})`,
    kind,
    JSON.stringify(keys),
  );
}
