import { markChanged, memoizeByTopic } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import type { Language } from '../../../shared/language.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { allocateSlug } from '../../../shared/slug.ts';
import { toSingleLine } from '../../../parsers/plain-text.ts';
import { CATEGORY_LIMITS, type Category } from '../model/category.ts';
import { isTranslatedCategorySlug } from '../model/category-slugs.ts';
import { createCategorizer, type Categorizer } from './categorizer.ts';
import { createCategoryList, toCategoryReference, type StoredCategory } from './category-list.ts';
import { createLearner } from './learning.ts';

/** A row of `category_examples`. `category` is a reference. */
export interface StoredExample {
  category: string;
  title: string;
  at: number;
}

/** Includes removed categories. */
export function listStoredCategories(db: Db): StoredCategory[] {
  const rows = db.all<StoredCategory>(
    `select id, slug, name, position, is_removed as isRemoved, merged_into as mergedInto, legacy_text as legacyText,
       is_legacy as isLegacy from categories order by position, id`,
  );
  return rows.map((row) => ({ ...row, isRemoved: Boolean(row.isRemoved), isLegacy: Boolean(row.isLegacy) }));
}

export function listMappings(db: Db): Map<number, number | null> {
  const sql = 'select label_key as labelKey, category_id as categoryId from category_mappings';
  const rows = db.all<{ labelKey: number; categoryId: number | null }>(sql);
  return new Map(rows.map(({ labelKey, categoryId }) => [labelKey, categoryId]));
}

function loadCategorizer(db: Db, language: Language): Categorizer {
  const list = createCategoryList(listStoredCategories(db), language);
  const examples = db
    .all<StoredExample>('select category, title from category_examples order by at, event_id')
    .flatMap(({ category, title }) => {
      const categoryId = list.findByReference(category)?.id;
      return categoryId ? { title, categoryId } : [];
    });
  return createCategorizer(list, listMappings(db), createLearner(examples), language);
}

const createCategorizerCache = (): Partial<Record<Language, Categorizer>> => ({});

export function getCategorizer(db: Db, language: Language = getSettings(db)['desk.language']): Categorizer {
  const cache = memoizeByTopic(db, 'categories', createCategorizerCache);
  return (cache[language] ??= loadCategorizer(db, language));
}

/** Returns the newsroom's categories in its order. Default names are in `language`; a renamed category has one name. */
export function listCategories(db: Db, language?: Language): Category[] {
  return getCategorizer(db, language).categories;
}

export function insertCategory(
  db: Db,
  name: string,
  legacy?: Pick<StoredCategory, 'legacyText' | 'isLegacy' | 'mergedInto'>,
): number {
  const slug = allocateSlug(
    name,
    'category',
    (each) => isTranslatedCategorySlug(each) || !!db.value('select 1 from categories where slug = ?', each),
  );
  markChanged(db, 'categories');
  return db.value<number>(
    `insert into categories (slug, name, position, is_removed, merged_into, legacy_text, is_legacy)
     values (:slug, :name, (select max(position) + 1 from categories), :mergedInto is not null, :mergedInto,
       :legacyText, :isLegacy) returning id`,
    {
      slug,
      name,
      mergedInto: legacy?.mergedInto ?? null,
      legacyText: legacy?.legacyText ?? null,
      isLegacy: Number(legacy?.isLegacy ?? false),
    },
  )!;
}

export function updateCategory(db: Db, category: StoredCategory): void {
  const { id, name, position, isRemoved, mergedInto, isLegacy } = category;
  db.run(
    'update categories set (name, position, is_removed, merged_into, is_legacy) = (?, ?, ?, ?, ?) where id = ?',
    name,
    position,
    Number(isRemoved),
    mergedInto,
    Number(isLegacy),
    id,
  );
  markChanged(db, 'categories');
}

/** Returns the normalized `input`. Throws unless it may name the category `id`, or a new category. */
export function validateCategoryName(db: Db, input: string, id?: number): string {
  const name = toSingleLine(input).normalize();
  const list = getCategorizer(db);
  if (name === '' || name.length > CATEGORY_LIMITS.nameLength)
    throw new ProblemError('categoryBadName', { max: CATEGORY_LIMITS.nameLength });
  const existing = list.findByName(name);
  if (existing && existing.id !== id) throw new ProblemError('categoryExists', { name: existing.name });
  if (id === undefined && list.categories.filter(({ isLegacy }) => !isLegacy).length >= CATEGORY_LIMITS.count)
    throw new ProblemError('categoryLimit', { max: CATEGORY_LIMITS.count });
  return name;
}

/** Returns the reference to store for a name that an editor typed. A new name joins the list. */
export function getOrCreateCategoryReference(db: Db, name: string): string {
  return toCategoryReference(
    getCategorizer(db).findByName(name)?.id ?? insertCategory(db, validateCategoryName(db, name)),
  );
}

/** An undefined `categoryId` restores the automatic mapping. */
export function saveMapping(db: Db, labelKey: number, categoryId: number | null | undefined): void {
  if (categoryId === undefined) db.run('delete from category_mappings where label_key = ?', labelKey);
  else db.run('replace into category_mappings (label_key, category_id) values (?, ?)', labelKey, categoryId);
  markChanged(db, 'categories');
}

/** Stores or deletes an event's example. Returns the versions that were removed and added, if it changed. */
export function saveExample(db: Db, eventId: number, example: StoredExample | undefined): StoredExample[] {
  const previous = db.get<StoredExample>(
    'select category, title, at from category_examples where event_id = ?',
    eventId,
  );
  if (
    previous?.category === example?.category &&
    previous?.title === example?.title &&
    previous?.at === example?.at
  )
    return [];
  if (example) {
    db.run(
      'replace into category_examples (event_id, category, title, at) values (:eventId, :category, :title, :at)',
      {
        eventId,
        ...example,
      },
    );
  } else db.run('delete from category_examples where event_id = ?', eventId);
  markChanged(db, 'categories');
  return [previous, example].filter((each) => each !== undefined);
}
