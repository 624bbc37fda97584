import type { Span } from '../../events/model/event.ts';
import { isEmptyQuery, parseQuery } from '../model/query.ts';
import { buildMatchExpression } from './query-expression.ts';
import { iterateWords } from '../../../shared/search-text.ts';
import { getFirstStoryIdAtTime, type StoryFilter } from '../../stories/model/story.ts';
import { getLatestInsertSequence } from '../../stories/queries/insert-sequence.ts';
import type { IdRange } from '../../stories/queries/changed-days.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import {
  appendSentinelToken,
  addSourceFilter,
  buildPhraseWordsExpression,
  resolveSourceFilter,
} from '../../stories/queries/match-expression.ts';
import { getInScopeSql, getInViewSql, getVisibleSql } from '../../stories/queries/lists.ts';

/** The maximum matches scanned per call, which bounds its time however few pass the filters. */
export const MAX_SCANNED = 10_000;
/** A phrase is searched in steps of `stories` stories if its words co-occur in at least `cooccurrences` of them. */
const PHRASE_STEP = { stories: 20_000, cooccurrences: 500 };
/** FTS5 checks each source token at every step. For more sources than this, a join is faster. */
const MAX_SOURCE_TOKENS = 30;

export interface HitRequest extends StoryFilter {
  match: string;
  /** Filters by the time encoded in story ids, which for a back-dated story is its import time. */
  span?: Span | null;
  before?: number | undefined;
  /** Inclusive lower bound on story ids. */
  lowest?: number;
  /** Bounds on the insert sequence. */
  since?: number;
  asOf?: number | undefined;
  limit: number;
  /** For callers that resume at `next`: limits a phrase search to `PHRASE_STEP.stories` stories per call. */
  inSteps?: boolean;
}

export interface Hit {
  id: number;
  /** The same for all stories of a group. */
  row: number;
}

/** Up to `limit` matching stories, newest first. */
function findMatchesInRange(db: Db, match: string, { lowest, before }: IdRange, limit: number): number[] {
  return db.column<number>(
    `select rowid from story_search where story_search match ? and rowid >= ? and rowid < ?
     order by rowid desc limit ?`,
    match,
    // FTS5 uses a bound on rowids only when it is an integer.
    ...[lowest, before, limit].map(BigInt),
  );
}

/**
 * Returns the lowest id of the next step, or undefined if no step is needed. Common words co-occur in most stories, and
 * FTS5 must check each of those, however rare the phrase is.
 */
function findStepLowerBound(db: Db, words: string, { lowest, before }: IdRange): number | undefined {
  const end = db.value<number>(
    `select story_id from queue where story_id > ? and story_id < ? order by 1 desc limit 1 offset ${PHRASE_STEP.stories - 1}`,
    lowest,
    before,
  );
  const cooccurrences =
    end === undefined
      ? []
      : findMatchesInRange(db, words, { lowest: end, before }, PHRASE_STEP.cooccurrences);
  return cooccurrences.length === PHRASE_STEP.cooccurrences ? end : undefined;
}

/** Applies the filters that the search index cannot evaluate to `ids`. */
function filterHits(db: Db, ids: number[], request: HitRequest, isJoined: boolean): Hit[] {
  const { view, since = 0, asOf = Number.MAX_SAFE_INTEGER } = request;
  return db.all<Hit>(
    `select story_id as id, coalesce(group_id, story_id) as row
     from json_each(:ids) cross join queue not indexed on story_id = value
     where arrival > :since and arrival <= :asOf and ${getInViewSql(view)} and ${getVisibleSql('queue.story_id')}
       and ${isJoined ? getInScopeSql(request, 'queue.story_id') : 'true'}
     limit :limit`,
    { ...request, since, asOf, ids: JSON.stringify(ids) },
  );
}

/**
 * Returns the lowest story id that can pass the filters, if an index provides it. It is the lower bound of the search.
 */
function findLowestCandidateId(db: Db, { view, since }: HitRequest): number | null | undefined {
  if (since !== undefined) {
    return db.value('select min(story_id) from queue indexed by queue_by_arrival where arrival > ?', since);
  }
  return view === 'all'
    ? 0
    : db.value(`select min(story_id) from queue indexed by queue_by_state where ${getInViewSql(view)}`);
}

interface HitPage {
  hits: Hit[];
  /** The `before` of the next call, or null if there are no more hits. */
  next: number | null;
  /** True if the search stopped at a step boundary, not at a match limit. */
  isStep?: boolean;
}

/** Matching stories, newest first. */
export function findHits(db: Db, request: HitRequest): HitPage {
  const { span, limit, before = Number.MAX_SAFE_INTEGER } = request;
  const oldest = findLowestCandidateId(db, request);
  if (typeof oldest !== 'number') return { hits: [], next: null };
  const range = {
    lowest: Math.max(oldest, request.lowest ?? 0, getFirstStoryIdAtTime(span?.from ?? 0)),
    before: Math.min(before, getFirstStoryIdAtTime(span?.to ?? Infinity)),
  };
  const sources = resolveSourceFilter(db, request);
  const isJoined = (sources?.length ?? 0) > MAX_SOURCE_TOKENS;
  const applySourceFilter = (match: string): string => addSourceFilter(match, isJoined ? null : sources);

  const words = buildPhraseWordsExpression(request.match);
  const stepEnd =
    words && request.inSteps ? findStepLowerBound(db, applySourceFilter(words), range) : undefined;
  range.lowest = stepEnd ?? range.lowest;
  const match = words
    ? appendSentinelToken(db, applySourceFilter(request.match), range.lowest)
    : applySourceFilter(request.match);

  // Most searches fill their page from a small first batch.
  const hits: Hit[] = [];
  const firstBatchSize = Math.min(Math.ceil(limit * 1.2), MAX_SCANNED - 1);
  for (const length of [firstBatchSize, MAX_SCANNED - firstBatchSize]) {
    const ids = findMatchesInRange(db, match, range, length);
    hits.push(...filterHits(db, ids, { ...request, limit: limit - hits.length }, isJoined));
    if (hits.length === limit) return { hits, next: hits.at(-1)?.id ?? null };
    if (ids.length < length) return { hits, next: stepEnd ?? null, isStep: stepEnd !== undefined };
    range.before = ids.at(-1) ?? 0;
  }
  return { hits, next: range.before };
}

/** Returns the hit that represents each list row, newest first: the earliest of its group among `hits`. */
export function getRowHits(hits: Hit[]): Hit[] {
  return [...new Map(hits.map((hit) => [hit.row, hit])).values()].sort((a, b) => b.id - a.id);
}

/** Returns one page of list rows. A group with hits on several pages is returned only on the last of them. */
export function findRowHits(db: Db, request: HitRequest): HitPage {
  const { hits, next } = findHits(db, request);
  if (next === null) return { hits: getRowHits(hits), next };
  const lowest = db.value<number | null>(
    `select min(story_id) from queue where group_id in ${JSON_LIST_SQL} and +story_id < ?`,
    JSON.stringify(hits.map(({ row }) => row)),
    next,
  );
  const olderRequest = { ...request, before: next, limit: MAX_SCANNED, inSteps: false };
  const olderHits = typeof lowest === 'number' ? findHits(db, { ...olderRequest, lowest }).hits : [];
  const olderRows = new Set(olderHits.map(({ row }) => row));
  return { hits: getRowHits(hits).filter(({ row }) => !olderRows.has(row)), next };
}

const LARGE_ARCHIVE_STORY_COUNT = 100_000;

/** FTS5 collects all matches of a prefix before returning the first, so short prefixes are slow in a large archive. */
export function getMinPrefixLength(db: Db): number {
  return getLatestInsertSequence(db) > LARGE_ARCHIVE_STORY_COUNT ? 4 : 1;
}

/** Returns the newest stories whose title has all words of `text`, including hidden ones. */
export function findStoryIdsByTitle(db: Db, text: string, limit: number): number[] {
  const query = parseQuery([...iterateWords(text)].map((word) => `title:"${word.text}"`).join(' '));
  if (isEmptyQuery(query)) return [];
  const sql = 'select rowid from story_search where story_search match ? order by rowid desc limit ?';
  return db.column<number>(sql, buildMatchExpression(query, { findWords: () => [] }), limit);
}
