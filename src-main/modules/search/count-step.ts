import type { CountCursor, CountStep } from './model/hit-counts.ts';
import type { Search } from './model/search.ts';
import { findHits } from './queries/hits.ts';
import type { AppContext } from '../../app-context.ts';
import { getUnmetPrefixLength, toHitRequest } from './queries/search-request.ts';

export const MAX_SEARCH_HIT_COUNT = 5000;

export function countHitBatch(
  { db, clock }: AppContext,
  search: Search,
  { before, counted }: CountCursor,
): CountStep {
  const request = toHitRequest(db, search);
  const { hits, next, isStep } = findHits(db, {
    ...request,
    before,
    limit: MAX_SEARCH_HIT_COUNT - counted,
    inSteps: true,
  });
  return {
    hits: hits.map(({ id, row }) => [id, row]),
    next: isStep && next !== null ? { before: next, counted: counted + hits.length } : null,
    end: Math.min(clock.now(), (request.span?.to ?? Infinity) - 1),
    capped: !isStep && next !== null,
    minPrefix: getUnmetPrefixLength(db, search.q),
  };
}
