import type { BuiltInCategory } from '../../model/category.ts';

/**
 * Comma-separated words and phrases of up to three words, without regard to case, accents or a plural "s". The longest
 * phrase wins. `*word` also matches the end of a compound, and `word*` its start.
 */
type TermList = string;

export interface CategoryTerms {
  /** Names the kind of event, whatever its subject: "concert", "screening". */
  primary: TermList;
  /** Names a subject that is usually of this category: "jazz", "chess". */
  strong: TermList;
  /** Decides only if nothing else does: "workshop", "meeting". */
  generic?: TermList;
  /** Only supports other evidence: "coffee", "stage". */
  weak?: TermList;
  /** Kinds of venue that host one category, matched against the location only: "cinema". */
  venues?: TermList;
  /** Kinds of venue that also host other events, and so only support other evidence: "church". */
  sharedVenues?: TermList;
}

export interface Vocabulary {
  /** Function words that identify the language. */
  stopWords: TermList;
  /** Terms that would otherwise match a shorter term, a compound or another language's word. */
  neutral: TermList;
  categories: Record<BuiltInCategory, CategoryTerms>;
}
