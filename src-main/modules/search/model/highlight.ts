import { getQueryTerms, listTermForms, type Query, type Term } from './query.ts';
import { LANGUAGES } from '../../../shared/language.ts';
import { foldWord, transliterateUmlauts } from '../../../shared/search-text.ts';

interface MatchRange {
  start: number;
  end: number;
}

/** Returns the ranges of a query's words and phrases in `text`, in order and without overlap. */
export type MatchFinder = (text: string) => Iterable<MatchRange>;

const WORD_PART = '[\\p{L}\\p{N}\\p{M}\\u00ad]';
const WORD_REST = `${WORD_PART}*`;
/** Not `\p{M}`, which is slow to compile and follows every letter of a pattern. */
const LATIN_MARKS = '[\\u0300-\\u036f\\u00ad]*';
const WORD_GAP = '[^\\p{L}\\p{N}]+';

/** Accented Latin letters and ligatures, keyed by their folded form in the search index. */
const VARIANTS_BY_FOLDED_LETTERS = Map.groupBy(
  [...Array.from({ length: 0x190 }, (_, index) => String.fromCharCode(0xc0 + index)), 'ﬀ', 'ﬁ', 'ﬂ'],
  foldWord,
);

const UMLAUTS: Record<string, string> = { ae: 'ä', oe: 'ö', ue: 'ü' };

function buildLetterPattern(letters: string): string {
  const variants = (VARIANTS_BY_FOLDED_LETTERS.get(letters)?.join('') ?? '') + (UMLAUTS[letters] ?? '');
  if (letters.length === 1) return `[${letters}${variants}]${LATIN_MARKS}`;
  return `(?:${letters.replace(/./g, buildLetterPattern)}|[${variants}])`;
}

function buildWordPattern(word: string): string {
  const folded = word.replace(/[\p{Script=Latin}\p{M}]+/gu, foldWord);
  return folded.replace(/ss|[aou]e|f[fil]|[a-z]/g, buildLetterPattern);
}

/** Matches any of `forms`, with their common start written once: compiling takes longer than matching. */
function buildFormsPattern(forms: string[]): string {
  const [first = ''] = forms;
  const mismatchIndex = first
    .split('')
    .findIndex((letter, index) => forms.some((form) => form[index] !== letter));
  // The split must not fall inside a pair of letters that stands for one, or inside a surrogate pair.
  const stem = first
    .slice(0, mismatchIndex < 0 ? undefined : mismatchIndex)
    .replace(/(?:[aoufs]|\p{Surrogate})+$/u, '');
  const buildPhrasePattern = (phrase: string): string =>
    phrase.split(' ').map(buildWordPattern).join(WORD_GAP);
  const endings = new Set(forms.map((form) => buildPhrasePattern(form.slice(stem.length))));
  return `${buildPhrasePattern(stem)}(?:${[...endings].join('|')})`;
}

function buildTermPattern(term: Term): string {
  const forms = [term.text, ...LANGUAGES.flatMap((language) => listTermForms(term, language))];
  const spellings = new Set([forms, forms.map(transliterateUmlauts)].map(buildFormsPattern));
  return `${term.suffix ? WORD_REST : ''}(?:${[...spellings].join('|')})${term.prefix ? WORD_REST : ''}`;
}

/** Builds one regular expression for the whole query, because matching a document is much faster than tokenizing it. */
export function createMatchFinder(query: Query): MatchFinder {
  const phrases = getQueryTerms(query)
    .sort((a, b) => b.text.split(' ').length - a.text.split(' ').length)
    .map(buildTermPattern);
  if (phrases.length === 0) return () => [];
  const pattern = new RegExp(`(?<!${WORD_PART})(?:${phrases.join('|')})(?!${WORD_PART})`, 'giu');
  return (text) =>
    text.matchAll(pattern).map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

const SNIPPET_PREFIX_LENGTH = 40;
const SNIPPET_LENGTH = 240;

/** Returns a single-line snippet of `text` around the first match, or null if there is no match. */
export function extractSnippet(text: string, findMatches: MatchFinder): string | null {
  const [first] = findMatches(text);
  if (!first) return null;
  const space =
    first.start > SNIPPET_PREFIX_LENGTH ? text.indexOf(' ', first.start - SNIPPET_PREFIX_LENGTH) : -1;
  const start =
    first.start > SNIPPET_PREFIX_LENGTH ? (space >= 0 && space < first.start ? space + 1 : first.start) : 0;
  const snippet = text
    .slice(start, start + SNIPPET_LENGTH)
    .replace(/\s+/g, ' ')
    .toWellFormed();
  return `${start > 0 ? '…' : ''}${snippet}${start + SNIPPET_LENGTH < text.length ? '…' : ''}`;
}
