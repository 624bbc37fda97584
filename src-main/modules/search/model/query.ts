import type { Language } from '../../../shared/language.ts';
import { ProblemError, type Problem } from '../../../shared/problem.ts';
import { normalizeForIndex, iterateWords } from '../../../shared/search-text.ts';
import { listInflections } from './inflections.ts';

/** A word or a phrase. */
export interface Term {
  kind: 'term';
  /** In lower case, with a space between words. */
  text: string;
  /** True if the last word may go on. */
  prefix: boolean;
  /** True if the first word may be the end of a longer one. */
  suffix: boolean;
  isQuoted: boolean;
  isTitleOnly: boolean;
}

/** If `all` is empty, it matches every story that matches nothing in `none`. */
export interface AllOf {
  kind: 'all';
  all: Query[];
  none: Query[];
}

export type Query = Term | AllOf | { kind: 'any'; any: Query[] };

const MAX_QUERY_LENGTH = 2000;
const MAX_TERMS = 100;
const MAX_NESTING = 8;
/** The most words that a term such as `*verbot` may stand for. */
export const MAX_SUFFIX_WORDS = 2000;

const TITLE_FIELD = /^(?:title|titel|titre|t[ií]tulo):$/i;
const TOKEN =
  /(?:title|titel|titre|t[ií]tulo):(?=\S)|[-−–!](?=[^\s\-−–!])|[()|]|["„“”«»][^"„“”«»]*["“”«»]?\*?|[^\s()|"„“”«»]+/gi;
// In capitals only: "ou", "o" and "et" are ordinary words.
const OR = /^(\||OR|ODER|OU|O)$/;
const AND = /^(AND|UND|ET|Y)$/;
const NOT = /^([-−–!]|NOT|NICHT|SAUF|SIN)$/;
const ELISION = /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)['’ʼ](?=\p{L})|['’ʼ]s$/giu;

function parseTerm(token: string, isTitleOnly: boolean): Term | null {
  const stripped = token.replace(/^["„“”«»\s*]+|["“”«»\s*]+$/g, '').replace(ELISION, '');
  const words = [...iterateWords(normalizeForIndex(stripped.toLowerCase()))].map(({ text }) => text);
  if (words.length === 0) return null;
  return {
    kind: 'term',
    text: words.join(' '),
    prefix: /\*["“”«»]?$/.test(token),
    suffix: /^\*+[\p{L}\p{N}]/u.test(token),
    isQuoted: /^["„“”«»]/.test(token),
    isTitleOnly,
  };
}

const negateQuery = (query: Query): AllOf => ({ kind: 'all', all: [], none: [query] });

/**
 * Parses `tokens` up to the closing parenthesis. OR binds tighter than AND, as in web search: `a b OR c` is `a (b OR
 * c)`.
 */
function parseConjunction(tokens: Iterator<string>, depth: number, isInTitle: boolean): AllOf {
  const choices: Query[][] = [];
  let [isAlternative, isExcluded, isTitleOnly] = [false, false, isInTitle];
  for (let next = tokens.next(); !next.done; next = tokens.next()) {
    const token = next.value;
    if (token === ')' && depth > 0) break;
    if (OR.test(token)) isAlternative = true;
    else if (NOT.test(token)) isExcluded = true;
    else if (TITLE_FIELD.test(token)) isTitleOnly = true;
    else if (!AND.test(token)) {
      const part =
        token === '(' && depth < MAX_NESTING
          ? parseConjunction(tokens, depth + 1, isTitleOnly)
          : parseTerm(token, isTitleOnly);
      if (!part || isEmptyQuery(part)) continue;
      const choice = (isAlternative && choices.pop()) || [];
      choices.push([...choice, isExcluded ? negateQuery(part) : part]);
      [isAlternative, isExcluded, isTitleOnly] = [false, false, isInTitle];
    }
  }
  const parts = choices.flatMap((any): Query[] => (any.length > 1 ? [{ kind: 'any', any }] : any));
  return {
    kind: 'all',
    all: parts.flatMap((part) => (part.kind === 'all' ? part.all : [part])),
    none: parts.flatMap((part) => (part.kind === 'all' ? part.none : [])),
  };
}

export function isEmptyQuery(query: Query): boolean {
  return query.kind === 'all' && query.all.length + query.none.length === 0;
}

const tokenizeQuery = (input: string): string[] => input.normalize().match(TOKEN) ?? [];

function exceedsQueryLimits(input: string): boolean {
  if (input.length > MAX_QUERY_LENGTH) return true;
  let [termCount, depth] = [0, 0];
  return tokenizeQuery(input).some((token) => {
    if (token === '(' || token === ')') depth = Math.max(depth + (token === '(' ? 1 : -1), 0);
    else if (![OR, AND, NOT, TITLE_FIELD].some((operator) => operator.test(token))) termCount++;
    return termCount > MAX_TERMS || depth > MAX_NESTING;
  });
}

/** Returns the reason why `input` is refused, if it exceeds a limit. */
export function findQueryProblem(input: string): Problem | undefined {
  const params = { terms: MAX_TERMS, characters: MAX_QUERY_LENGTH, nesting: MAX_NESTING };
  return exceedsQueryLimits(input) ? { code: 'queryTooLong', params } : undefined;
}

export function assertQueryWithinLimits(input: string): void {
  const problem = findQueryProblem(input);
  if (problem) throw new ProblemError(problem.code, problem.params);
}

/** Accepts any input: stray symbols are skipped, and unclosed quotes and parentheses are closed at the end. */
export function parseQuery(input: string): AllOf {
  const tokens = tokenizeQuery(input);
  const query = parseConjunction(tokens.values(), 0, false);
  // A query of only operators, such as "OR" or "SIN", is a search for those words.
  return isEmptyQuery(query)
    ? parseConjunction(tokens.map((token) => token.toLowerCase()).values(), 0, false)
    : query;
}

/** Returns the other forms of `term` in `language`. Quotes and prefixes are exact. */
export function listTermForms({ text, isQuoted, prefix }: Term, language: Language): string[] {
  const lastWordStart = text.lastIndexOf(' ') + 1;
  const forms = isQuoted || prefix ? [] : listInflections(text.slice(lastWordStart), language);
  return forms.map((form) => text.slice(0, lastWordStart) + form);
}

export function hasSuffixTerm(query: Query): boolean {
  if (query.kind === 'term') return query.suffix;
  return (query.kind === 'all' ? [...query.all, ...query.none] : query.any).some(hasSuffixTerm);
}

/** Returns the terms of `query` that are not negated. */
export function getQueryTerms(query: Query): Term[] {
  if (query.kind === 'term') return [query];
  return (query.kind === 'all' ? query.all : query.any).flatMap(getQueryTerms);
}

/** For search-as-you-type: the last word also counts as a prefix, unless it is negated, quoted or a suffix. */
export function appendPrefixWildcard(input: string): string {
  const tokens = input.match(TOKEN) ?? [];
  const last = tokens.pop() ?? '';
  const field = TITLE_FIELD.test(tokens.at(-1) ?? '') ? tokens.pop() : '';
  const isOpen = /^[^"„“”«»*]*\p{L}{3}$/u.test(last) && input.endsWith(last);
  const isOperator = [OR, AND, NOT].some((operator) => operator.test(last));
  const extended = `${input} OR ${field}${last}*`;
  return isOpen && !isOperator && !NOT.test(tokens.at(-1) ?? '') && !exceedsQueryLimits(extended)
    ? extended
    : input;
}
