import { markDaysChanged } from './changed-days.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { splitIntoChunks } from '../../../shared/chunks.ts';
import { computeSignature } from '../model/signature.ts';
import { encodeForIndex, encodeTextTokens, type EncodedText, type EncodedStory } from './encoded-text.ts';
import {
  MATCH_ALL_TOKEN,
  listSentinelTokens,
  getSourceFilterToken,
  getTagFilterToken,
} from './match-expression.ts';
import { mergeAfterDeleting, mergeAfterWriting } from './index-merge.ts';
import { getAnnotationTextSql } from './badges.ts';
import { SUMMARY_SQL } from './summary-text.ts';
import { parseQueryJson } from '../../../platform/database/stored-json.ts';

/** The indexed fields of a story. */
export interface SearchedText {
  id: number;
  title: string | null;
  summary: string | null;
  page: string | null;
  notes: string | null;
  sourceIds: number[];
  tagIds: number[];
}

export function loadSearchedTexts(db: Db, ids: readonly number[]): SearchedText[] {
  const rows = db.all<Omit<SearchedText, 'sourceIds' | 'tagIds'> & { sourceIds: string; tagIds: string }>(
    `select id, title, ${SUMMARY_SQL} as summary, (select text from page_texts where story_id = stories.id) as page,
       concat_ws(char(10), (select note from verdicts where story_id = stories.id), ${getAnnotationTextSql('stories.id')}) as notes,
       (select json_group_array(source_id) from listings where story_id = stories.id) as sourceIds,
       (select json_group_array(tag_id) from taggings where story_id = stories.id) as tagIds
     from stories where id in ${JSON_LIST_SQL} order by id`,
    JSON.stringify(ids),
  );
  return rows.map((row) => ({
    ...row,
    sourceIds: parseQueryJson<number[]>(row.sourceIds),
    tagIds: parseQueryJson<number[]>(row.tagIds),
  }));
}

interface IndexEntry {
  id: number;
  texts: [
    title: EncodedText,
    summary: EncodedText,
    page: EncodedText,
    notes: EncodedText,
    textTokens: EncodedText,
  ];
  filterTokens: string[];
}

export function buildIndexEntries(db: Db, ids: readonly number[]): IndexEntry[] {
  return loadSearchedTexts(db, ids).map(({ id, title, summary, page, notes, sourceIds, tagIds }) => ({
    id,
    texts: [
      encodeForIndex(title),
      encodeForIndex(summary),
      encodeForIndex(page),
      encodeForIndex(notes),
      encodeTextTokens(computeSignature({ title, summary: summary ?? page }), [title, summary, page, notes]),
    ],
    filterTokens: [...sourceIds.map(getSourceFilterToken), ...tagIds.map(getTagFilterToken)],
  }));
}

/** Writes stories to the index, or to a table of the same shape. */
export function writeIndexEntries(db: Db, table: string, entries: IndexEntry[]): void {
  const sql = `replace into ${table} (rowid, title, summary, page, notes, marks) values (?, ?, ?, ?, ?, concat_ws(' ', ?, ?))`;
  for (const { id, texts, filterTokens } of entries)
    db.run(
      sql,
      BigInt(id),
      ...texts,
      [MATCH_ALL_TOKEN, ...filterTokens, ...listSentinelTokens(id)].join(' '),
    );
}

// FTS5 writes a new segment whenever a rowid is lower than the last, so a commit's stories go in together, in order.
function writeIndex(db: Db, stories: (number | IndexEntry)[]): void {
  const changed = new Set(stories.filter((story) => typeof story === 'number'));
  const newEntries = stories
    .filter((story) => typeof story !== 'number')
    .filter(({ id }) => !changed.has(id));
  const entries = changed.size > 0 ? newEntries.concat(buildIndexEntries(db, [...changed])) : newEntries;
  if (entries.length === 0) return;
  writeIndexEntries(
    db,
    'story_search',
    entries.sort((a, b) => a.id - b.id),
  );
  const ids = entries.map(({ id }) => id);
  markDaysChanged(db, ids);
  db.run('insert into search_word_backlog (story_ids) values (?)', JSON.stringify(ids));
  let bytes = 0;
  for (const { texts } of entries) for (const text of texts) bytes += text?.length ?? 0;
  mergeAfterWriting(db, entries.length, bytes);
  // A changed story's old entry is deleted.
  mergeAfterDeleting(db, changed.size);
}

/** Brings a story's entry in the search index up to date when the transaction commits. */
export function indexStory(db: Db, id: number): void {
  db.deferUntilCommit(writeIndex, id);
}

/** `indexStory` for a newly inserted story, whose text need not be read back. */
export function indexNewStory(
  db: Db,
  id: number,
  sourceId: number,
  [, title, summary, textTokens]: EncodedStory,
): void {
  db.deferUntilCommit(writeIndex, {
    id,
    texts: [title, summary, null, null, textTokens],
    filterTokens: [getSourceFilterToken(sourceId)],
  });
}

const REBUILD_BATCH_SIZE = 5000;

/** Indexes every story again. Call it inside a transaction. */
export function rebuildSearchIndex(db: Db): void {
  db.run("insert into story_search (story_search) values ('delete-all')");
  for (const ids of splitIntoChunks(
    db.column<number>('select id from stories order by id'),
    REBUILD_BATCH_SIZE,
  ))
    writeIndexEntries(db, 'story_search', buildIndexEntries(db, ids));
  db.run("insert into story_search (story_search) values ('optimize')");
}

export function unindexStories(db: Db, ids: number[]): void {
  db.run(`delete from story_search where rowid in ${JSON_LIST_SQL}`, JSON.stringify(ids));
  mergeAfterDeleting(db, ids.length);
}
