import { createMatchFinder, extractSnippet } from './model/highlight.ts';
import { isEmptyQuery, parseQuery } from './model/query.ts';
import type { Search } from './model/search.ts';
import type { StoryPage, StoryRow } from '../stories/model/story.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findHits, findRowHits, type HitRequest } from './queries/hits.ts';
import { NO_MATCH_EXPRESSION } from './queries/query-expression.ts';
import { loadSearchedTexts } from '../stories/queries/search-index.ts';
import { buildArchiveExpression, toHitRequest } from './queries/search-request.ts';
import { getLatestInsertSequence } from '../stories/queries/insert-sequence.ts';
import type { AppContext } from '../../app-context.ts';
import { getStoryRows } from '../stories/views.ts';
import { listAllStoryIds } from '../stories/queries/lists.ts';

/** For rows whose title does not match `q`, adds the matching `passage`, which is shown instead of the excerpt. */
function addMatchingPassages(db: Db, rows: StoryRow[], q: string): StoryRow[] {
  const query = parseQuery(q);
  if (query.all.length === 0) return rows;
  const highlighter = createMatchFinder(query);
  const idsWithoutTitleMatch = rows
    .filter(({ title }) => !extractSnippet(title ?? '', highlighter))
    .map(({ id }) => id);
  const passageById = new Map<number, string | null>();
  for (const { id, summary, notes, page } of loadSearchedTexts(db, idsWithoutTitleMatch)) {
    passageById.set(
      id,
      extractSnippet(summary ?? '', highlighter) ??
        extractSnippet(notes ?? '', highlighter) ??
        extractSnippet(page ?? '', highlighter),
    );
  }
  return rows.map((row) => ({ ...row, passage: passageById.get(row.id) ?? undefined }));
}

type Paging = Pick<HitRequest, 'before' | 'asOf' | 'limit'>;

/** A page may be short or empty and still have a `next`, because one call scans a bounded number of matches. */
export function searchStories(
  context: AppContext,
  userId: number,
  search: Search,
  paging: Paging,
): StoryPage {
  const { db } = context;
  const asOf = paging.asOf ?? getLatestInsertSequence(db);
  const { hits, next } = findRowHits(db, { ...paging, ...toHitRequest(db, search), asOf, inSteps: true });
  return {
    stories: addMatchingPassages(
      db,
      getStoryRows(
        context,
        userId,
        hits.map(({ id }) => id),
      ),
      search.q,
    ),
    next,
    asOf,
  };
}

const MAX_NEW_HIT_COUNT = 1000;

/** Counts the matching rows inserted after `since`, a page's `asOf`. */
export function countNewHits({ db }: AppContext, search: Search, since: number): number {
  const { hits } = findHits(db, { ...toHitRequest(db, search), since, limit: MAX_NEW_HIT_COUNT });
  return new Set(hits.map(({ row }) => row)).size;
}

/**
 * For scripts, which need complete results: prefixes of any length are expanded, and a query without terms matches
 * nothing.
 */
function buildExhaustiveMatchExpression(db: Db, q: string): string {
  const expression = buildArchiveExpression(db, q, 1);
  return isEmptyQuery(parseQuery(q)) ? NO_MATCH_EXPRESSION : expression;
}

/** The ids of all stories that match `q`, newest first. A missing or blank `q` matches every story. */
export function findAllStoryIds({ db }: AppContext, q?: string, limit?: number): number[] {
  return listAllStoryIds(db, limit, q?.trim() ? buildExhaustiveMatchExpression(db, q) : undefined);
}
