import { isReworded } from '../../parsers/rewording.ts';
import { returnToInbox } from '../stories/queries/verdicts.ts';
import { hasEarlierVersion, saveRequeuedStories, saveVersion } from './queries.ts';
import type { ImportHook } from '../stories/import/import-hook.ts';

/** Saves each version that a source replaces, and returns a changed kept story to the inbox. */
export const recordVersions: ImportHook = ({ db, clock }, { rewritten }) => {
  const changedIds: number[] = [];
  for (const { before, after } of rewritten) {
    if (!isReworded(before, after)) continue;
    // Some sites A/B test two headlines. The first change and its reversal are reported; later swaps are not.
    if (!hasEarlierVersion(db, before.id, before) || !hasEarlierVersion(db, before.id, after))
      changedIds.push(before.id);
    saveVersion(db, before.id, before, clock.now());
  }
  const requeuedIds = changedIds.length > 0 ? saveRequeuedStories(db, changedIds, clock.now()) : [];
  if (requeuedIds.length > 0) returnToInbox(db, requeuedIds);
};
