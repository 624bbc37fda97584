import type { ExchangeRequest } from './http/exchange.ts';
import type { Db } from '../platform/database/connection.ts';
import { getPolicy } from './queries/policy.ts';
import { findSourceSizeLimit } from './queries/source-size-limits.ts';
import type { Hop } from './request-context.ts';

/** The agenda lane limits the transferred bytes separately. A source's own limit applies only to the source URL and its further pages. */
export function getSizeLimits(
  db: Db,
  { requestPolicy, request }: Hop,
): Pick<ExchangeRequest, 'maxBytes' | 'maxWireBytes'> {
  if (requestPolicy.lane !== 'agenda' || requestPolicy.purpose === 'robots')
    return { maxBytes: requestPolicy.maxBytes };
  const sourceId = ['declared', 'continuation'].includes(requestPolicy.reads) ? request.sourceId : undefined;
  const sourceLimit = sourceId === undefined ? null : findSourceSizeLimit(db, sourceId);
  const maxWireBytes = Math.max(requestPolicy.maxBytes, sourceLimit ?? 0);
  return { maxWireBytes, maxBytes: Math.max(maxWireBytes, getPolicy(db).maxAgendaBytes) };
}
