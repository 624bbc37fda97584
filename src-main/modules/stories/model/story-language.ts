import { LANGUAGES, type Language } from '../../../shared/language.ts';
import { hashWords, SIGNATURE_HEADER_LENGTH, type Signature } from './signature.ts';

/** Frequent words. One that is frequent in several languages counts for each: a headline has few others. */
const MARKER_WORDS: Record<Language, string> = {
  de: `der die das und ist nicht mit von für auf ein eine im den dem zu nach bei wird sich aus über zum zur werden
    als am an des du es gegen hat in sie so um vor was wie`,
  fr: `les et est une pour dans sur avec au aux qui pas ont été cette leur sont
    à après ce contre d de des du en l la le on par que sa se ses son un`,
  es: 'el los las del por para con una tras está fue sus a al de en es la no que se son su un y',
  en: 'the of and to for with is are at from by has after was have a an as in no on over says',
};
const LANGUAGE_INDEXES_BY_MARKER = new Map<number, number[]>();
for (const [index, language] of LANGUAGES.entries()) {
  for (const word of hashWords(MARKER_WORDS[language]))
    LANGUAGE_INDEXES_BY_MARKER.set(word, [...(LANGUAGE_INDEXES_BY_MARKER.get(word) ?? []), index]);
}
const MAX_SAMPLED_WORDS = 60;
const MIN_MARKER_COUNT = 2;

/**
 * Returns the languages that a story's text may be in: those with over half as many markers as the likeliest. The result
 * is empty if there are too few markers. A feed's declared language is often wrong.
 */
export function detectLanguages(signature: Signature): Language[] {
  const counts = LANGUAGES.map(() => 0);
  const end = Math.min(signature.length, SIGNATURE_HEADER_LENGTH + 2 * MAX_SAMPLED_WORDS);
  for (let offset = SIGNATURE_HEADER_LENGTH; offset < end; offset += 2) {
    const languageIndexes = LANGUAGE_INDEXES_BY_MARKER.get(signature[offset] as number);
    if (languageIndexes) for (const index of languageIndexes) counts[index]!++;
  }
  const maxCount = Math.max(...counts);
  return maxCount < MIN_MARKER_COUNT ? [] : LANGUAGES.filter((_, index) => 2 * counts[index]! > maxCount);
}
