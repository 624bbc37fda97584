import { MESSAGES } from '../../../locales/index.ts';
import { LANGUAGES, type Language } from '../../../shared/language.ts';
import type { BuiltInCategory, Category } from '../model/category.ts';
import { getNameKey } from '../model/names.ts';

/** A row of `categories`. */
export interface StoredCategory {
  id: number;
  slug: string;
  name: string | null;
  position: number;
  isRemoved: boolean;
  mergedInto: number | null;
  legacyText: string | null;
  isLegacy: boolean;
}

/** The lookups follow merges, and return undefined for a deleted category. */
export interface CategoryList {
  categories: Category[];
  findById(id: number | null | undefined): Category | undefined;
  findBySlug(slug: string): Category | undefined;
  /** Ignores case, accents and punctuation. A default name matches in every language. */
  findByName(name: string): Category | undefined;
  /** `reference` is a result of `toCategoryReference`, or the free text that an earlier version stored. */
  findByReference(reference: string | null): Category | undefined;
}

/** How edits and source settings store a category, so that they follow a rename or a merge without being rewritten. */
export const toCategoryReference = (id: number): string => `#${id}`;

function getCategoryName({ name, slug }: StoredCategory, language: Language): string {
  return name ?? MESSAGES[language].categories[`name_${slug as BuiltInCategory}`];
}

/** `rows` are sorted by position. */
export function createCategoryList(rows: StoredCategory[], language: Language): CategoryList {
  const rowsById = new Map(rows.map((row) => [row.id, row]));
  const listedRows = rows.filter(({ isRemoved }) => !isRemoved);
  const listed = new Map(
    listedRows.map((row): [number, Category] => [
      row.id,
      { id: row.id, slug: row.slug, name: getCategoryName(row, language), isLegacy: row.isLegacy },
    ]),
  );
  const findById: CategoryList['findById'] = (id) =>
    id === null || id === undefined ? undefined : (listed.get(id) ?? findById(rowsById.get(id)?.mergedInto));
  const idsBySlug = new Map(rows.map(({ slug, id }) => [slug, id]));
  const idsByName = new Map(
    listedRows.flatMap((row) => LANGUAGES.map((each) => [getNameKey(getCategoryName(row, each)), row.id])),
  );
  const idsByReference = new Map(
    rows.flatMap(({ id, legacyText }) => [[legacyText, id] as const, [toCategoryReference(id), id] as const]),
  );
  const findByName: CategoryList['findByName'] = (name) => findById(idsByName.get(getNameKey(name)));
  return {
    categories: [...listed.values()],
    findById,
    findBySlug: (slug) => findById(idsBySlug.get(slug)),
    findByName,
    findByReference(reference) {
      if (reference === null) return undefined;
      return idsByReference.has(reference) ? findById(idsByReference.get(reference)) : findByName(reference);
    },
  };
}
