// FTS5 finds words by their start only. For `*verbot`, `search_words` holds every indexed word backwards. Filling it
// would slow an import, so a commit only notes its stories in `search_word_backlog`.
import { splitIntoChunks } from '../../../shared/chunks.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { foldWord, transliterateUmlauts } from '../../../shared/search-text.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';
import { getUmlautToken, MATCH_ALL_TOKEN } from '../../stories/queries/match-expression.ts';
import { MAX_SUFFIX_WORDS } from '../model/query.ts';
import { TEMPORARY_INDEX, withTemporaryIndex } from './temporary-index.ts';

/** For more stories than this, reading the words from the whole index is faster than tokenizing them again. */
const MAX_TOKENIZED_STORIES = 20_000;
const WORDS_PER_TRANSACTION = 5000;

const reverseText = (text: string): string => Array.from(text).reverse().join('');

/** Returns the words of an FTS5 table, folded. A word with an umlaut is also listed with that written as two letters. */
export function listIndexedWords(db: Db, index: string): string[] {
  const schemaName = index === TEMPORARY_INDEX ? 'temp' : 'main';
  db.run(
    `create virtual table if not exists temp.${index}_terms using fts5vocab (${schemaName}, ${index}, row)`,
  );
  return db.column<string>(
    `select replace(term, :umlautPrefix, '') from ${index}_terms where term not glob :filterTokens or term glob :umlautPrefix || '*'`,
    { umlautPrefix: getUmlautToken(''), filterTokens: `${MATCH_ALL_TOKEN}*` },
  );
}

/** Returns `patterns` as `listIndexedWords` spells words. */
const foldPatterns = (patterns: string[]): string[] => [
  ...new Set(patterns.flatMap((pattern) => [pattern, transliterateUmlauts(pattern)].map(foldWord))),
];

function assertWordCount(words: string[], patterns: string[]): string[] {
  if (words.length <= MAX_SUFFIX_WORDS) return words;
  throw new ProblemError('suffixTooCommon', { term: patterns[0] ?? '', limit: MAX_SUFFIX_WORDS });
}

/** Returns those of `words` that match one of `patterns`, which have no other wildcard than `*`. */
export function filterWords(words: string[], patterns: string[]): string[] {
  const pattern = new RegExp(
    foldPatterns(patterns)
      .map((each) => each.slice(1).replace(/\*?$/, (star) => (star ? '' : '$')))
      .join('|'),
    'u',
  );
  return words.filter((word) => pattern.test(word));
}

/** Like `filterWords` on a whole index, which it reads. Throws `suffixTooCommon`. */
export function scanIndexForWords(db: Db, index: string, patterns: string[]): string[] {
  return assertWordCount(filterWords(listIndexedWords(db, index), patterns), patterns);
}

/** Returns the stories' words that match one of `patterns`, except those in the backlog. Throws `suffixTooCommon`. */
export function findStoryWords(db: Db, patterns: string[]): string[] {
  const sql = `select reversed from search_words where reversed glob ? limit ${MAX_SUFFIX_WORDS + 1}`;
  const words = new Set(
    foldPatterns(patterns).flatMap((pattern) => db.column<string>(sql, reverseText(pattern))),
  );
  return assertWordCount([...words].map(reverseText), patterns);
}

export function hasVocabularyBacklog(db: Db): boolean {
  return db.value('select 1 from search_word_backlog') !== undefined;
}

/** Deletes every word, as some may be from erased stories, and requests a refill from the index. */
export function resetVocabulary(db: Db): void {
  db.transaction(() => {
    db.run('delete from search_words');
    db.run('delete from search_word_backlog');
    db.run('insert into search_word_backlog (story_ids) values (null)');
  });
}

/** Returns the words of the backlog's rows up to `lastId`. */
function listBacklogWords(db: Db, lastId: number): string[] {
  const storyIds: number[] = [];
  for (let afterId = 0; afterId < lastId;) {
    const row = db.get<{ id: number; storyIds: string | null }>(
      'select id, story_ids as storyIds from search_word_backlog where id > ? order by id limit 1',
      afterId,
    );
    if (!row?.storyIds || storyIds.length > MAX_TOKENIZED_STORIES)
      return listIndexedWords(db, 'story_search');
    for (const id of decodeJson(row.storyIds, schema.array<number>())) storyIds.push(id);
    afterId = row.id;
  }
  return db.readTransaction(() =>
    withTemporaryIndex(db, storyIds, () => listIndexedWords(db, TEMPORARY_INDEX)),
  );
}

/** Adds the words of the backlog to `search_words`, in short transactions. It is slow after a reset. */
export function fillVocabulary(db: Db): void {
  const lastId = db.value<number | null>('select max(id) from search_word_backlog');
  if (!lastId) return;
  // In order, so that each transaction writes few pages.
  const reversedWords = listBacklogWords(db, lastId).map(reverseText).sort();
  for (const chunk of splitIntoChunks(reversedWords, WORDS_PER_TRANSACTION)) {
    // The row is gone if another process has done this work, or an erasure has made the words obsolete.
    db.run(
      `insert or ignore into search_words (reversed) select value from json_each(?)
       where exists (select 1 from search_word_backlog where id = ?)`,
      JSON.stringify(chunk),
      lastId,
    );
  }
  db.run('delete from search_word_backlog where id <= ?', lastId);
}
