import type { ImportHook } from '../stories/import/import-hook.ts';
import { getWindowStartId } from './model.ts';
import { requestClustering } from './queries/clustering.ts';

export const requestClusteringOfAddedStories: ImportHook = ({ db, clock }, { added }) => {
  const lowestId = getWindowStartId(clock.now());
  if (added.some(({ id }) => id >= lowestId)) requestClustering(db);
};
