import type { UndoHandler } from '../../../platform/undo/record.ts';
import { saveDecisions } from '../queries/actions.ts';
import { refreshUpcomingCategories } from '../queries/views.ts';
import { revokeRuleDecisions } from './engine.ts';
import { listRules, setRuleRemoved } from './queries.ts';

/**
 * A rule's row never changes, so its state is only that it exists. Undoing its creation takes back its decisions, and a
 * restored rule makes its decisions again. So the undo record holds no event's text.
 */
export const ruleUndo: UndoHandler<true> = {
  kind: 'eventRule',
  role: 'editor',
  readStates: (db, ids) => new Map(listRules(db).flatMap(({ id }) => (ids.includes(id) ? [[id, true]] : []))),
  partitionKeys: (_db, keys) => [keys],
  restoreStates({ db, clock }, changes) {
    for (const { key, before } of changes) setRuleRemoved(db, key, !before);
    for (const { key, before } of changes)
      if (!before) saveDecisions(db, revokeRuleDecisions(db, key, clock.now()));
    refreshUpcomingCategories(db, clock.now());
  },
};
