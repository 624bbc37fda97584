import { transliterateUmlauts } from '../../../shared/search-text.ts';

/** Each umlaut doubles a phrase's spellings; umlauts beyond this count vary together with the last counted one. */
const MAX_FREE_UMLAUTS = 3;

/** An umlaut, or two letters that may stand for one: not those in "Bauer", "Quelle", "rue" or "cœur". */
const UMLAUT = /[äöü]|ae|oe(?![iu])|(?<![aeq])ue(?!s?(?: |$))/g;
const UMLAUT_ALTERNATIVES: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ae: 'ä', oe: 'ö', ue: 'ü' };

export interface Spelling {
  phrase: string;
  /**
   * The transliterated words in which this spelling has an umlaut that was typed as two letters. The index folds "ö" to
   * "o", so a match must also have these as umlaut tokens, or `poet` would find "pot".
   */
  umlautWords: string[];
}

/** Returns `phrase` with its umlauts written as one letter and as two, in every combination. `phrase` itself is first. */
export function listSpellings(phrase: string): Spelling[] {
  const umlautCount = Math.min(phrase.match(UMLAUT)?.length ?? 0, MAX_FREE_UMLAUTS);
  const typedWords = phrase.split(' ');
  return Array.from({ length: 2 ** umlautCount }, (_, choices) => {
    let umlautIndex = 0;
    const spelling = phrase.replace(UMLAUT, (found) =>
      (choices >> Math.min(umlautIndex++, umlautCount - 1)) & 1
        ? (UMLAUT_ALTERNATIVES[found] ?? found)
        : found,
    );
    const umlautWords = spelling
      .split(' ')
      .filter((word, index) => /[äöü]/.test(word) && word !== typedWords[index])
      .map(transliterateUmlauts);
    return { phrase: spelling, umlautWords };
  });
}
