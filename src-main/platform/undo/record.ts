import { isDeepStrictEqual } from 'node:util';
import type { UndoChange, UndoKey, UndoKind } from './model.ts';
import type { Role, User } from '../../shared/user.ts';
import type { Db } from '../database/connection.ts';
import { insertUndoAction, insertUndoChanges } from './queries.ts';
import type { AppContext } from '../../app-context.ts';

/** Reads and restores one kind of state. `State` must survive a JSON round trip unchanged. */
export interface UndoHandler<State, Key extends UndoKey = number> {
  kind: UndoKind;
  /** The minimum role that may undo. */
  role: Role;
  /** The current states. A key without an entity is omitted. */
  readStates(db: Db, keys: Key[]): Map<Key, State>;
  /** Whether `current` still equals `after`, for a state that the app also updates itself. Defaults to deep equality. */
  isUnchanged?(current: State, after: State, now: number): boolean;
  /** Writes `before` for changes whose current state equals `after`. Throwing rolls the transaction back. */
  restoreStates(context: AppContext, changes: UndoChange<State, Key>[], user: User): void;
  /** Runs after the restored states are committed, for follow-up work that is asynchronous. */
  finishUndo?(context: AppContext): Promise<void>;
  /** Splits `keys` into sets that are restored all or nothing. By default each key is its own set. */
  partitionKeys?(db: Db, keys: Key[]): Key[][];
  /** The story whose deletion also deletes this change. */
  getStoryId?(change: UndoChange<State, Key>): number;
  /** Maximum changes per transaction, where restoring is slow. Not compatible with `partitionKeys`. */
  batchSize?: number;
}

export interface UndoTracker<Key> {
  /** Captures the `before` state of `keys`. Call it before writing them. */
  track(keys: Key[]): void;
  /** Registers an entity that was just inserted, whose key was not known beforehand. */
  trackInserted(key: Key): void;
}

/**
 * Runs `work` in a transaction and records the tracked entities that it changed. Returns the action id as `undo`.
 * Pass an earlier result's `undo` as `actionId` to extend that action across transactions.
 */
export function recordUndo<State, Key extends UndoKey, Result>(
  { db, clock }: Pick<AppContext, 'db' | 'clock'>,
  user: Pick<User, 'id'>,
  handler: UndoHandler<State, Key>,
  work: (tracker: UndoTracker<Key>) => Result,
  actionId?: number,
): { undo: number; result: Result } {
  return db.transaction(() => {
    const statesBefore = new Map<Key, State | null>();
    const result = work({
      track: (keys) => {
        const newKeys = keys.filter((key) => !statesBefore.has(key));
        const states = handler.readStates(db, newKeys);
        for (const key of newKeys) statesBefore.set(key, states.get(key) ?? null);
      },
      trackInserted: (key) => void statesBefore.set(key, null),
    });
    const statesAfter = handler.readStates(db, [...statesBefore.keys()]);
    const changes = [...statesBefore]
      .map(([key, before]) => ({ key, before, after: statesAfter.get(key) ?? null }))
      .filter(({ before, after }) => !isDeepStrictEqual(before, after))
      .map((change) => ({ ...change, storyId: handler.getStoryId?.(change) ?? null }));
    const undo = actionId ?? insertUndoAction(db, handler.kind, user.id, clock.now());
    insertUndoChanges(db, undo, changes);
    return { undo, result };
  });
}

/** `recordUndo` for `keys` that are known before `work` runs. */
export function runUndoable<State, Key extends UndoKey, Result>(
  context: Pick<AppContext, 'db' | 'clock'>,
  user: Pick<User, 'id'>,
  handler: UndoHandler<State, Key>,
  keys: Key[],
  work: () => Result,
): { undo: number; result: Result } {
  return recordUndo(context, user, handler, (tracker) => {
    tracker.track(keys);
    return work();
  });
}
