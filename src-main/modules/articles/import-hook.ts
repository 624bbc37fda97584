import { queuePages } from './queries/page-queue.ts';
import { getSnapshot } from '../stories/queries/stories.ts';
import type { ImportHook } from '../stories/import/import-hook.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';

export const queueListedPages: ImportHook = ({ db }, { source, added }) => {
  if (source.pages === 'none' || getCapabilities(source.kind).content !== 'articles') return;
  // `added` omits stories that another source imported first, but with `pages: 'all'` their text is needed too.
  const storyIds =
    source.pages === 'all' ? [...getSnapshot(db, source.id).values()] : added.map(({ id }) => id);
  queuePages(
    db,
    source,
    storyIds.filter((id) => id !== null),
  );
};
