import type { UndoHandler } from '../../../platform/undo/record.ts';
import { refreshAfterListChange, refreshUpcomingCategories } from '../queries/views.ts';
import type { StoredCategory } from './category-list.ts';
import {
  getCategorizer,
  listMappings,
  listStoredCategories,
  saveMapping,
  updateCategory,
} from './queries.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { getNameKey } from '../model/names.ts';

export const categoryUndo: UndoHandler<StoredCategory> = {
  kind: 'category',
  role: 'editor',
  readStates: (db, ids) =>
    new Map(listStoredCategories(db).flatMap((row) => (ids.includes(row.id) ? [[row.id, row]] : []))),
  partitionKeys: (_db, keys) => [keys],
  restoreStates({ db, clock }, changes) {
    for (const { before, after } of changes) updateCategory(db, before ?? { ...after!, isRemoved: true });
    // Another category may have taken a restored name.
    const { categories } = getCategorizer(db);
    if (new Set(categories.map(({ name }) => getNameKey(name))).size < categories.length)
      throw new ProblemError('undoConflict');
    refreshAfterListChange(db, clock.now());
  },
};

/** Keyed by `getLabelKey`. */
export const mappingUndo: UndoHandler<{ categoryId: number | null }> = {
  kind: 'categoryMapping',
  role: 'editor',
  readStates: (db, keys) =>
    new Map(
      [...listMappings(db)].flatMap(([key, categoryId]) =>
        keys.includes(key) ? [[key, { categoryId }]] : [],
      ),
    ),
  restoreStates({ db, clock }, changes) {
    for (const { key, before } of changes) saveMapping(db, key, before?.categoryId);
    refreshUpcomingCategories(db, clock.now());
  },
};
