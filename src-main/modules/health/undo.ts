import type { User } from '../../shared/user.ts';
import { isDismissed, setDismissed, type DismissibleWarning } from './queries.ts';
import type { AppContext } from '../../app-context.ts';
import { runUndoable, type UndoHandler } from '../../platform/undo/record.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';

const warningKeySchema = schema.tuple<[kind: DismissibleWarning, sourceId: number]>([
  schema.asStored,
  schema.asStored,
]);
const parseWarningKey = (key: string) => decodeJson(key, warningKeySchema);

/** Keyed by the JSON of a warning's kind and source id. */
export const sourceWarningUndo: UndoHandler<boolean, string> = {
  kind: 'sourceWarning',
  role: 'journalist',
  readStates: (db, keys) => new Map(keys.map((key) => [key, isDismissed(db, ...parseWarningKey(key))])),
  restoreStates({ db }, changes) {
    for (const { key, before } of changes) {
      const [kind, sourceId] = parseWarningKey(key);
      setDismissed(db, kind, [sourceId], before === true);
    }
  },
};

/** Returns the undo action id. */
export function setWarningsDismissed(
  context: AppContext,
  user: User,
  kind: DismissibleWarning,
  sourceIds: number[],
  dismissed: boolean,
): number {
  const keys = sourceIds.map((sourceId) => JSON.stringify([kind, sourceId]));
  return runUndoable(context, user, sourceWarningUndo, keys, () =>
    setDismissed(context.db, kind, sourceIds, dismissed),
  ).undo;
}
