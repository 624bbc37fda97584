import type { Db } from '../../../platform/database/connection.ts';
import { getCategorizer, insertCategory } from './queries.ts';
import { listLegacyTexts } from '../queries/category-usage.ts';

/** Adds the free-text categories of formats up to 14 to the list, so that no edit, default or publication changes. */
export function importLegacyCategories(db: Db): void {
  for (const { text, isTyped } of listLegacyTexts(db)) {
    const mergedInto = getCategorizer(db).findByName(text)?.id ?? null;
    insertCategory(db, text, { legacyText: text, isLegacy: !isTyped, mergedInto });
  }
}
