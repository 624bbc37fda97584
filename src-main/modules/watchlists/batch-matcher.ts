import { memoizePerConnection } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import { LANGUAGES } from '../../shared/language.ts';
import { foldWord } from '../../shared/search-text.ts';
import { hasSuffixTerm, listTermForms, parseQuery, type Query } from '../search/model/query.ts';
import type { Watchlist } from '../search/model/search.ts';
import { listSpellings } from '../search/model/spellings.ts';
import { getMinPrefixLength } from '../search/queries/hits.ts';
import { buildMatchExpression } from '../search/queries/query-expression.ts';
import { TEMPORARY_INDEX } from '../search/queries/temporary-index.ts';
import { filterWords, listIndexedWords } from '../search/queries/vocabulary.ts';

interface CompiledQuery {
  text: string;
  minPrefix: number;
  query: Query;
  /** Every match has one of these words. Undefined if there is no such list. */
  requiredWords: string[] | undefined;
  /** Absent for a query with a suffix, whose expression depends on the stories. */
  expression?: string;
}

function listRequiredWords(query: Query): string[] | undefined {
  if (query.kind === 'all') return query.all.map(listRequiredWords).find(Boolean);
  if (query.kind === 'any') {
    const lists = query.any.map(listRequiredWords);
    return lists.every((words) => words !== undefined) ? lists.flat() : undefined;
  }
  const words = [query.text, ...LANGUAGES.flatMap((language) => listTermForms(query, language))]
    .flatMap(listSpellings)
    .map(({ phrase }) => foldWord(phrase.slice(phrase.lastIndexOf(' ') + 1)));
  // Beyond ASCII, `foldWord` and FTS5 may fold differently.
  return query.prefix || query.suffix || words.some((word) => /\W/.test(word))
    ? undefined
    : [...new Set(words)];
}

const createQueryCache = (): Map<number, CompiledQuery> => new Map();

/** Cached per connection: compiling every query for each source's few stories would take most of the matching time. */
function compileQuery(db: Db, { id, query: text, mute }: Watchlist): CompiledQuery {
  // A mute rule must spike only what its list shows, so it has the list's minimum prefix length.
  const minPrefix = mute ? getMinPrefixLength(db) : 1;
  const cache = memoizePerConnection(db, createQueryCache);
  let compiled = cache.get(id);
  if (compiled?.text !== text || compiled.minPrefix !== minPrefix) {
    const query = parseQuery(text);
    cache.set(id, (compiled = { text, minPrefix, query, requiredWords: listRequiredWords(query) }));
  }
  return compiled;
}

/**
 * Returns a function that gives a watchlist's expression for the stories in the temporary index, or undefined if none
 * of them can match.
 */
export function createExpressionBuilder(db: Db): (watchlist: Watchlist) => string | undefined {
  const words = listIndexedWords(db, TEMPORARY_INDEX);
  const wordSet = new Set(words);
  const findWords = (patterns: string[]): string[] => filterWords(words, patterns);
  return (watchlist) => {
    const compiled = compileQuery(db, watchlist);
    const { query, minPrefix, requiredWords } = compiled;
    if (requiredWords?.every((word) => !wordSet.has(word))) return undefined;
    const expression = compiled.expression ?? buildMatchExpression(query, { minPrefix, findWords });
    if (!hasSuffixTerm(query)) compiled.expression = expression;
    return expression;
  };
}
