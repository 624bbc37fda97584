import { LANGUAGES } from '../../../shared/language.ts';
import { getLanguageToken, getUmlautToken, MATCH_ALL_TOKEN } from '../../stories/queries/match-expression.ts';
import { listTermForms, type Query, type Term } from '../model/query.ts';
import { listSpellings } from '../model/spellings.ts';

export interface ExpressionOptions {
  /** A prefix of fewer letters is taken as a whole word. Default: 1. */
  minPrefix?: number;
  /** Returns the indexed words that match one of the GLOB `patterns`, for a term that starts with `*`. */
  findWords: (patterns: string[]) => string[];
}

/** FTS5 matches no row with an empty phrase. */
export const NO_MATCH_EXPRESSION = '""';

export function isPrefixLongEnough(phrase: string, minPrefix: number): boolean {
  return phrase.length - phrase.lastIndexOf(' ') > minPrefix;
}

const joinAlternatives = (expressions: string[]): string => expressions.join(' OR ') || NO_MATCH_EXPRESSION;

/** Matches any spelling of any of `phrases`. They contain only letters, digits and spaces, so they are safe in quotes. */
function buildPhrasesExpression(phrases: string[], isTitleOnly: boolean, isPrefix = false): string {
  const wildcard = isPrefix ? '*' : '';
  return joinAlternatives(
    phrases
      .flatMap(listSpellings)
      .map(({ phrase, umlautWords }) =>
        [
          `${isTitleOnly ? 'title:' : ''}"${phrase}"${wildcard}`,
          ...umlautWords.map((word) => `"${getUmlautToken(word)}"${wildcard}`),
        ].join(' AND '),
      ),
  );
}

/** Replaces the word after a leading `*` by each indexed word that ends with one of its forms. */
function expandSuffix(term: Term, findWords: ExpressionOptions['findWords']): string[] {
  const [suffix = '', ...otherWords] = term.text.split(' ');
  const isOnlyWord = otherWords.length === 0;
  const forms = [
    suffix,
    ...(isOnlyWord ? LANGUAGES.flatMap((language) => listTermForms(term, language)) : []),
  ];
  const patterns = forms.map((form) => `*${form}${isOnlyWord && term.prefix ? '*' : ''}`);
  return findWords([...new Set(patterns)]).map((word) => [word, ...otherWords].join(' '));
}

/** "Pläne" is a form of `plan` in a German story, but "plane" is not in an English one. Each form is looked up once. */
function buildInflectionExpressions(term: Term): string[] {
  const formsByLanguage = LANGUAGES.map((language) => listTermForms(term, language));
  const buildLanguageFilter = (form: string): string => {
    const languages = LANGUAGES.filter((_, index) => formsByLanguage[index]?.includes(form));
    const tokens = [...languages, null].map((language) => `"${getLanguageToken(language)}"`);
    return languages.length === LANGUAGES.length ? '' : ` AND (${tokens.join(' OR ')})`;
  };
  return Array.from(
    Map.groupBy(new Set(formsByLanguage.flat()), buildLanguageFilter),
    ([languageFilter, forms]) => `(${buildPhrasesExpression(forms, term.isTitleOnly)})${languageFilter}`,
  );
}

function buildTermExpression(term: Term, { minPrefix = 1, findWords }: ExpressionOptions): string {
  const { text, isTitleOnly } = term;
  const isPrefix = term.prefix && isPrefixLongEnough(text, minPrefix);
  if (term.suffix)
    return buildPhrasesExpression(expandSuffix(term, findWords), isTitleOnly, isPrefix && text.includes(' '));
  return joinAlternatives([
    buildPhrasesExpression([text], isTitleOnly, isPrefix),
    ...buildInflectionExpressions(term),
  ]);
}

/** Returns `query` in FTS5's syntax, where AND binds tighter than OR. */
export function buildMatchExpression(query: Query, options: ExpressionOptions): string {
  const joinExpressions = (parts: Query[], operator: string): string =>
    parts.map((part) => `(${buildMatchExpression(part, options)})`).join(` ${operator} `);
  if (query.kind === 'term') return buildTermExpression(query, options);
  if (query.kind === 'any') return joinExpressions(query.any, 'OR');
  // NOT is a binary operator in FTS5, so it needs a left operand.
  const all = joinExpressions(query.all, 'AND') || `"${MATCH_ALL_TOKEN}"`;
  return query.none.length > 0 ? `(${all}) NOT (${joinExpressions(query.none, 'OR')})` : all;
}
