/** The slugs of the default categories, which are what the classifier's vocabulary is keyed by. */
export const BUILT_IN_CATEGORIES = [
  'music',
  'stage',
  'film',
  'exhibitions',
  'books',
  'family',
  'learning',
  'crafts',
  'games',
  'sports',
  'outdoors',
  'health',
  'food',
  'markets',
  'festivals',
  'nightlife',
  'community',
  'civic',
  'faith',
] as const;
export type BuiltInCategory = (typeof BUILT_IN_CATEGORIES)[number];

export interface Category {
  id: number;
  /** Lower-case ASCII letters, digits and hyphens. Unique and unchanged by a rename, as it is part of site paths. */
  slug: string;
  name: string;
  /** A source's own category, kept for the events that were approved with it before there was a list. */
  isLegacy: boolean;
}

export const CATEGORY_LIMITS = { count: 100, nameLength: 60 } as const;

/** How an event got a category that no editor typed: from a source's label, its text, earlier corrections or a rule. */
export type CategoryOrigin = 'label' | 'text' | 'learned' | 'rule';

export interface CategoryOverview {
  /** `eventCount` counts upcoming events. `suggestedId` is the category that a legacy one would be mapped to. */
  categories: (Category & { eventCount: number; suggestedId: number | null })[];
  /** Upcoming approved events that have no category, and for which there is a suggestion. */
  fillableCount: number;
}

/** A category label that sources use, and the newsroom's category that it stands for. */
export interface LabelMapping {
  label: string;
  sourceNames: string[];
  eventCount: number;
  /** Null if the label is ignored. */
  categoryId: number | null;
  /** True if an editor chose `categoryId`. */
  isManual: boolean;
}

/** Splits a source's comma-separated category labels. */
export function splitLabels(labels: string | null): string[] {
  return [...new Set(labels?.split(/[,;|]/).map((label) => label.trim()))].filter(Boolean);
}
