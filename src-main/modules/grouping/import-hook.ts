import type { ImportHook } from '../stories/import/import-hook.ts';
import { groupStories } from './group-stories.ts';
import { getSignatureCache } from './signature-cache.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';

export const groupAddedStories: ImportHook = ({ db, clock }, { source, added, rewritten }) => {
  for (const { after } of rewritten) getSignatureCache(db).delete(after.id);
  // A document's change stories all have the same title, and are never copies of other stories.
  if (getCapabilities(source.kind).content !== 'revisions') groupStories(db, source.id, added, clock.now());
};
