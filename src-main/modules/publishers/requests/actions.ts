import { attachCorrection, closeRequest, discardRequest, eraseOnRequest, reopenRequest } from './service.ts';
import { blockUrl, takeDownItem } from '../takedowns/service.ts';
import { requestUndo } from '../undo.ts';
import { runUndoable } from '../../../platform/undo/record.ts';
import type { ItemRef } from '../model/request.ts';
import type { AppContext } from '../../../app-context.ts';
import type { User } from '../../../shared/user.ts';

type RequestAction =
  | { deed: 'erase'; scope: string }
  | { deed: 'take-down'; item: ItemRef }
  | { deed: 'block'; address: string }
  | { deed: 'correct'; item: ItemRef; text: string }
  | { deed: 'close' | 'reopen' | 'discard' };

/** Applies `action` to request `id`. Returns the undo action id for `close`, `reopen` and `discard`, else undefined. */
export async function applyRequestAction(
  context: AppContext,
  user: User,
  id: number,
  action: RequestAction,
): Promise<number | undefined> {
  if (action.deed === 'erase') await eraseOnRequest(context, user, id, action.scope);
  else if (action.deed === 'take-down') await takeDownItem(context, user, action.item, id);
  else if (action.deed === 'block') await blockUrl(context, user, action.address, id);
  else if (action.deed === 'correct') attachCorrection(context, user, id, action.item, action.text);
  else {
    const change = {
      close: () => closeRequest(context, user, id),
      reopen: () => reopenRequest(context, id),
      discard: () => discardRequest(context, id),
    }[action.deed];
    return runUndoable(context, user, requestUndo, [id], change).undo;
  }
  return undefined;
}
