import { foldWord, normalizeForIndex, removeAccents } from '../../../shared/search-text.ts';
import { STOP_WORDS } from './stop-words.ts';

/** Only this many characters of a title or summary are read: a news text names its event at the start. */
export const MAX_TEXT_LENGTH = 240;
const MAX_TERMS_PER_TEXT = 16;
const WORD = /[\p{L}\p{N}]{2,}/gu;
const FOLDED_STOP_WORDS = new Set(STOP_WORDS.map(foldWord));

/** Returns the first content words of `text`, without accents. Their case is retained. */
export function extractTerms(text: string | null): string[] {
  const terms: string[] = [];
  for (const word of removeAccents(normalizeForIndex(text?.slice(0, MAX_TEXT_LENGTH) ?? '')).match(WORD) ??
    []) {
    if (!FOLDED_STOP_WORDS.has(word.toLowerCase()) && terms.push(word) === MAX_TERMS_PER_TEXT) break;
  }
  return terms;
}

/** The stored form of a story's terms: separated by spaces, with a line feed after the title's. */
export function serializeTerms(titleTerms: string[], summaryTerms: string[]): string {
  return `${titleTerms.join(' ')}\n${summaryTerms.join(' ')}`;
}
