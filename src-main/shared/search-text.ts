// The index (FTS5, `unicode61 remove_diacritics 2`) folds case and accents and splits at punctuation. This module does
// the remaining normalization, for both stories and queries.

const LETTER_REPLACEMENTS: Record<string, string> = {
  ß: 'ss',
  ẞ: 'ss',
  œ: 'oe',
  Œ: 'oe',
  æ: 'ae',
  Æ: 'ae',
  ø: 'o',
  Ø: 'o',
  ł: 'l',
  Ł: 'l',
  đ: 'd',
  Đ: 'd',
  ı: 'i',
  ﬀ: 'ff',
  ﬁ: 'fi',
  ﬂ: 'fl',
  ﬃ: 'ffi',
  ﬄ: 'ffl',
  ʼ: "'",
  '\u00ad': '',
};
const UNFOLDED_LETTER = new RegExp(`[${Object.keys(LETTER_REPLACEMENTS).join('')}]`, 'g');

/** Replaces the characters that the FTS5 tokenizer does not fold. */
export function normalizeForIndex(text: string): string {
  return text.replace(UNFOLDED_LETTER, (letter) => LETTER_REPLACEMENTS[letter] ?? letter);
}

/** Removes accents and decomposes compatibility ligatures. */
export function removeAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

/** One word in lower case and without accents, as the index compares it. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  return /^[a-z\d]*$/.test(lower) ? lower : normalizeForIndex(lower).normalize('NFD').replace(/\p{M}/gu, '');
}

/** Writes each umlaut of lower-case `text` as two letters. */
export function transliterateUmlauts(text: string): string {
  return text.replaceAll('ä', 'ae').replaceAll('ö', 'oe').replaceAll('ü', 'ue');
}

/** Starts at the umlaut and looks back for the start of its word, which is much faster than trying every word. */
const UMLAUT_WORD = /[äöüÄÖÜ](?<=([\p{L}\p{N}\u00ad]+))([\p{L}\p{N}\u00ad]*)/gu;

/** Returns the words of `text` that have an umlaut, each after `separator`, transliterated and in lower case. */
export function joinUmlautWords(text: string, separator: string): string {
  const composed = text.includes('\u0308') ? text.normalize() : text;
  let words = '';
  for (let match; (match = UMLAUT_WORD.exec(composed));) words += separator + match[1] + match[2];
  return words && transliterateUmlauts(normalizeForIndex(words).toLowerCase());
}

export interface Word {
  text: string;
  start: number;
  end: number;
}

/** Yields the words of `text`, with the same boundaries as the search index. */
export function* iterateWords(text: string): Generator<Word> {
  for (const { 0: word, index } of text.matchAll(/(?!ʼ)[\p{L}\p{N}](?:(?!ʼ)[\p{L}\p{N}\p{M}\u00ad])*/gu)) {
    yield { text: word, start: index, end: index + word.length };
  }
}
