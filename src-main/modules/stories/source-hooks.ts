import type { SourceHooks } from '../sources/hooks.ts';
import { withSourceCountUpdate } from './queries/counts.ts';
import { listStoryIdsBySources, recomputeVisibility } from './queries/visibility.ts';

export const storySourceHooks: SourceHooks = {
  refreshContent: (db, sourceId) => recomputeVisibility(db, listStoryIdsBySources(db, [sourceId])),
  wrapFolderChange: withSourceCountUpdate,
};
