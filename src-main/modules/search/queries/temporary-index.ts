import type { Db } from '../../../platform/database/connection.ts';
import { SEARCH_TOKENIZER } from '../../../platform/database/migrations/004-search.ts';
import { buildIndexEntries, writeIndexEntries } from '../../stories/queries/search-index.ts';

export const TEMPORARY_INDEX = 'selected_search';

/** Runs `work` while `TEMPORARY_INDEX` holds only the stories `ids`, so that its cost is independent of the archive. */
export function withTemporaryIndex<Result>(db: Db, ids: readonly number[], work: () => Result): Result {
  db.run(`create virtual table if not exists temp.${TEMPORARY_INDEX} using fts5 (
    title, summary, page, notes, marks, content = '', ${SEARCH_TOKENIZER})`);
  try {
    writeIndexEntries(db, TEMPORARY_INDEX, buildIndexEntries(db, ids));
    return work();
  } finally {
    db.run(`insert into ${TEMPORARY_INDEX} (${TEMPORARY_INDEX}) values ('delete-all')`);
  }
}

export function findTemporaryMatches(db: Db, expression: string): number[] {
  return db.column(`select rowid from ${TEMPORARY_INDEX} where ${TEMPORARY_INDEX} match ?`, expression);
}
