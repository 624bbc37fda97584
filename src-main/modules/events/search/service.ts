import type { EventRow } from '../model/vetting.ts';
import { assertQueryWithinLimits, parseQuery } from '../../search/model/query.ts';
import type { Search } from '../../search/model/search.ts';
import { searchEventIds } from './queries.ts';
import { getEventRows } from '../queries/lists.ts';
import { buildMatchExpression } from '../../search/queries/query-expression.ts';
import { scanIndexForWords } from '../../search/queries/vocabulary.ts';
import type { AppContext } from '../../../app-context.ts';
import { getSearchSpan } from '../../search/queries/search-request.ts';

const MAX_LISTED_EVENTS = 50;
const MAX_SCANNED_EVENTS = 500;

/** Returns the events that match `search.q`, sorted by date. Returns none if a story-only filter is set. */
export function searchEvents(
  { db, clock }: AppContext,
  search: Search,
): { events: EventRow[]; capped: boolean } {
  assertQueryWithinLimits(search.q);
  const query = parseQuery(search.q);
  const hasStoryOnlyFilter =
    search.view !== 'all' || Boolean(search.sourceId ?? search.folderId ?? search.tag);
  if (hasStoryOnlyFilter || query.all.length === 0) return { events: [], capped: false };
  const span = getSearchSpan(db, search);
  const findWords = (patterns: string[]): string[] => scanIndexForWords(db, 'event_search', patterns);
  const ids = searchEventIds(db, buildMatchExpression(query, { findWords }), MAX_SCANNED_EVENTS);
  const matches = getEventRows(db, ids, clock.now()).filter(
    ({ start }) => !span || (start >= span.from && start < span.to),
  );
  // Repeats are one result: their row, unless only other dates of it match.
  const found = [...Map.groupBy(matches, ({ rowId }) => rowId)].map(
    ([rowId, dates]) => dates.find(({ id }) => id === rowId) ?? dates.at(-1)!,
  );
  return {
    events: found.slice(0, MAX_LISTED_EVENTS).sort((a, b) => a.start - b.start),
    capped: found.length > MAX_LISTED_EVENTS,
  };
}
