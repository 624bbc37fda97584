import type { EventAction } from '../model/vetting.ts';
import type { User } from '../../../shared/user.ts';
import type { Decisions } from './rules/decisions.ts';
import type { Attribution } from './rules/record.ts';
import { saveDecisions } from '../queries/actions.ts';
import type { AppContext } from '../../../app-context.ts';
import { recordUndo } from '../../../platform/undo/record.ts';
import { eventUndo } from './undo.ts';

/** Saves the result of `buildDecisions` atomically, as one undo action. */
export function runEventAction(
  context: AppContext,
  user: User,
  buildDecisions: (attribution: Attribution) => Decisions,
): EventAction {
  const { undo, result } = recordUndo(context, user, eventUndo, (tracker) => {
    const decisions = buildDecisions({ userId: user.id, at: context.clock.now() });
    tracker.track([...decisions.keys()]);
    return saveDecisions(context.db, decisions);
  });
  return { undo, ids: result };
}
