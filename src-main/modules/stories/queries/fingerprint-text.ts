import { foldWord, iterateWords } from '../../../shared/search-text.ts';

const COMPARED_LENGTH = 300;

/** The opening words, whatever the case, accents and punctuation. */
export const getFingerprintText = (text: string | null): string | null =>
  [...iterateWords(text?.slice(0, 2 * COMPARED_LENGTH) ?? '')]
    .map((word) => foldWord(word.text))
    .join(' ')
    .slice(0, COMPARED_LENGTH) || null;
