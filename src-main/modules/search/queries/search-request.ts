import type { Span } from '../../events/model/event.ts';
import { assertQueryWithinLimits, parseQuery, getQueryTerms } from '../model/query.ts';
import type { Search } from '../model/search.ts';
import { DAY } from '../../../shared/units.ts';
import { toInstant, parseLocalDate } from '../../../shared/time-zones.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getMinPrefixLength, type HitRequest } from './hits.ts';
import { addTagFilter } from '../../stories/queries/match-expression.ts';
import { buildMatchExpression, isPrefixLongEnough } from './query-expression.ts';
import { findStoryWords } from './vocabulary.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { getFilterTagId } from '../../annotations/queries/tags.ts';

export function getSearchSpan(db: Db, { from, to }: Pick<Search, 'from' | 'to'>): Span | null {
  if (!from && !to) return null;
  const zone = getSettings(db)['desk.timeZone'];
  return {
    from: from ? toInstant(parseLocalDate(from), zone) : 0,
    to: to ? toInstant(parseLocalDate(to) + DAY, zone) : Number.MAX_SAFE_INTEGER,
  };
}

/** Returns the FTS5 expression for `q` on the archive. Throws if `q` exceeds a limit. */
export function buildArchiveExpression(db: Db, q: string, minPrefix: number): string {
  assertQueryWithinLimits(q);
  return buildMatchExpression(parseQuery(q), {
    minPrefix,
    findWords: (patterns) => findStoryWords(db, patterns),
  });
}

export function toHitRequest(db: Db, search: Search): Omit<HitRequest, 'limit'> {
  const { q, tag, view, sourceId, folderId } = search;
  const expression = buildArchiveExpression(db, q, getMinPrefixLength(db));
  const match = tag ? addTagFilter(expression, getFilterTagId(db, tag)) : expression;
  return { match, view, sourceId, folderId, span: getSearchSpan(db, search) };
}

/** Returns the minimum prefix length if `q` has a shorter prefix, which then matches whole words only; else null. */
export function getUnmetPrefixLength(db: Db, q: string): number | null {
  const minPrefix = getMinPrefixLength(db);
  const hasShortPrefix = getQueryTerms(parseQuery(q)).some(
    ({ prefix, suffix, text }) => prefix && !suffix && !isPrefixLongEnough(text, minPrefix),
  );
  return hasShortPrefix ? minPrefix : null;
}
