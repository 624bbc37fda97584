import { LANGUAGES, type Language } from '../../../shared/language.ts';
import { normalizeForIndex, removeAccents } from '../../../shared/search-text.ts';
import { BUILT_IN_CATEGORIES, type BuiltInCategory } from '../model/category.ts';
import { german } from './vocabulary/de.ts';
import { english } from './vocabulary/en.ts';
import { spanish } from './vocabulary/es.ts';
import { french } from './vocabulary/fr.ts';
import type { CategoryTerms, Vocabulary } from './vocabulary/vocabulary.ts';

export interface Term {
  /** Null for a neutral term. */
  category: BuiltInCategory | null;
  tier: keyof CategoryTerms;
}

/** One spelling can have a meaning in each language: "Messe" is a fair in German and a mass in French. */
type Meanings = Partial<Record<Language, Term>>;

interface TermIndex {
  /** Keyed by the space-separated tokens, with the `*` of a compound part. */
  terms: Map<string, Meanings>;
  /** The token count of the longest phrase that starts with each token. */
  phraseLengths: Map<string, number>;
  /** Cache of `findCompoundParts`. */
  compounds: Map<string, Term[]>;
}

export interface TextLanguage {
  language: Language;
  /** False if `language` is only a fallback. */
  isDetected: boolean;
  /** True if neither the text nor the newsroom is known to be English. English words are then often part of a name. */
  isEnglishForeign: boolean;
}

const VOCABULARIES: Record<Language, Vocabulary> = { en: english, de: german, fr: french, es: spanish };
/** Categories whose English terms are common in the names of bands and parties, and rare as loanwords. */
const NAME_PRONE_CATEGORIES = new Set<Term['category'] | undefined>([
  'family',
  'outdoors',
  'faith',
  'civic',
  'community',
]);
const MIN_COMPOUND_PART_LENGTH = 3;
const MAX_COMPOUND_LENGTH = 40;
const MAX_CACHED_COMPOUNDS = 50_000;
/** Without their "s", these are unrelated words. */
const NON_PLURALS = new Set(['blues', 'singles', 'cours', 'aves', 'echecs', 'puces', 'strings']);
const GERMAN_ENDING = /(?:en|e|n)$/;

/** Splits `text` into lower-case tokens without accents, possessives or a plural "s". */
export function tokenizeText(text: string): string[] {
  const ascii = /[\u00aa-\u024f]|\p{M}/u.test(text) ? removeAccents(normalizeForIndex(text)) : text;
  const tokens =
    ascii
      .toLowerCase()
      .replace(/['’]s\b/g, '')
      .match(/[a-z\d]+/g) ?? [];
  return tokens.map((token) =>
    token.length > 3 && token.endsWith('s') && !token.endsWith('ss') && !NON_PLURALS.has(token)
      ? token.slice(0, -1)
      : token,
  );
}

function addTerms(index: TermIndex, termList: string, language: Language, term: Term): void {
  for (const text of termList.trim().split(/,\s*/)) {
    const tokens = tokenizeText(text);
    const phrase = tokens.join(' ');
    const compoundKey = `${text.startsWith('*') ? '*' : ''}${phrase}${text.endsWith('*') ? '*' : ''}`;
    for (const key of [phrase, compoundKey])
      index.terms.set(key, { [language]: term, ...index.terms.get(key) });
    index.phraseLengths.set(tokens[0]!, Math.max(tokens.length, index.phraseLengths.get(tokens[0]!) ?? 0));
  }
}

function buildIndex(tiers: Term['tier'][]): TermIndex {
  const index: TermIndex = { terms: new Map(), phraseLengths: new Map(), compounds: new Map() };
  for (const language of LANGUAGES) {
    const { neutral, categories } = VOCABULARIES[language];
    for (const tier of tiers) {
      for (const category of BUILT_IN_CATEGORIES) {
        const termList = categories[category][tier];
        if (termList) addTerms(index, termList, language, { category, tier });
      }
    }
    addTerms(index, neutral, language, { category: null, tier: 'weak' });
  }
  return index;
}

/** Built on first use, so that commands that resolve no event do not pay for it. */
const indexes: { text?: TermIndex; venue?: TermIndex } = {};

const STOP_WORD_LANGUAGES = new Map(
  LANGUAGES.flatMap((language) =>
    tokenizeText(VOCABULARIES[language].stopWords).map((token) => [token, language] as const),
  ).filter(([token]) => token.length > 1 || token === 'y'),
);

export const isStopWord = (token: string): boolean => STOP_WORD_LANGUAGES.has(token);

export function detectLanguage(tokens: string[], fallback: Language): TextLanguage {
  const counts: Record<Language, number> = { en: 0, de: 0, fr: 0, es: 0 };
  for (const token of tokens) {
    const language = STOP_WORD_LANGUAGES.get(token);
    if (language) counts[language]++;
  }
  const language = LANGUAGES.reduce((best, each) => (counts[each] > counts[best] ? each : best), fallback);
  const isDetected = counts[language] >= 2;
  return { language, isDetected, isEnglishForeign: (isDetected ? language : fallback) !== 'en' };
}

/** English terms apply in every language, as loanwords. Other languages' terms apply unless one was detected. */
function selectMeaning(
  meanings: Meanings | undefined,
  { language, isDetected, isEnglishForeign }: TextLanguage,
): Term | undefined {
  if (!meanings) return undefined;
  const term =
    meanings[language] ??
    meanings.en ??
    (isDetected ? undefined : (meanings.de ?? meanings.fr ?? meanings.es));
  const isLikelyName = isEnglishForeign && term === meanings.en && NAME_PRONE_CATEGORIES.has(term?.category);
  return term && isLikelyName ? { ...term, tier: 'weak' } : term;
}

/** Returns the terms for the longest known end and the longest known start of a German compound. */
function findCompoundParts({ terms }: TermIndex, token: string): Term[] {
  const stem = token.replace(GERMAN_ENDING, '');
  const inflected = terms.get(stem)?.de;
  if (inflected && stem.length > 4) return [inflected];
  let [head, modifier]: (Term | undefined)[] = [];
  for (let cut = 0; cut <= token.length - MIN_COMPOUND_PART_LENGTH; cut++) {
    // A remainder of one or two letters is no word: "Anchor" is not a choir.
    if (cut === 0 || cut >= MIN_COMPOUND_PART_LENGTH)
      head ??= (terms.get(`*${token.slice(cut)}`) ?? terms.get(`*${stem.slice(cut)}`))?.de;
    modifier ??= terms.get(`${token.slice(0, token.length - cut)}*`)?.de;
  }
  if (head?.category === null || modifier?.category === null) return [];
  // The end of a compound names the kind of event: a "Theaterführung" is a tour. Only an audience outranks it.
  if (head?.tier === 'primary' && modifier?.category !== 'family') return [head];
  return [modifier, head].filter((term) => term !== undefined);
}

function getCompoundParts(index: TermIndex, token: string): Term[] {
  if (token.length > MAX_COMPOUND_LENGTH) return [];
  if (index.compounds.size > MAX_CACHED_COMPOUNDS) index.compounds.clear();
  let parts = index.compounds.get(token);
  if (!parts) index.compounds.set(token, (parts = findCompoundParts(index, token)));
  return parts;
}

/** Returns the terms in `tokens` in order of appearance, each spelling once. */
export function findTerms(tokens: string[], language: TextLanguage, field: 'text' | 'venue'): Term[] {
  const index = (indexes[field] ??= buildIndex(
    field === 'venue' ? ['venues', 'sharedVenues'] : ['primary', 'strong', 'generic', 'weak'],
  ));
  const mayBeGerman = language.language === 'de' || !language.isDetected;
  const termsByKey = new Map<string, Term[]>();
  for (let start = 0; start < tokens.length; start++) {
    const token = tokens[start]!;
    let length = Math.min(index.phraseLengths.get(token) ?? 0, tokens.length - start);
    for (; length > 0; length--) {
      const key = length === 1 ? token : tokens.slice(start, start + length).join(' ');
      const term = selectMeaning(index.terms.get(key), language);
      if (!term) continue;
      termsByKey.set(key, [term]);
      start += length - 1;
      break;
    }
    if (length === 0 && mayBeGerman) termsByKey.set(token, getCompoundParts(index, token));
  }
  return [...termsByKey.values()].flat();
}
