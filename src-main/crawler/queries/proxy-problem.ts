import type { Problem } from '../../shared/problem.ts';
import { PROXY_OUTAGE_CODES } from '../model/proxy.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getExclusionMatcher } from './exclusions.ts';
import { decodeProblem } from '../../platform/database/stored-json.ts';

/** The problem of any active source whose last attempt failed because the proxy is unusable. */
export function findProxyOutage(db: Db): Problem | null {
  const isExcluded = getExclusionMatcher(db);
  const source = db
    .all<{ url: string; problem: string }>(
      `select url, problem from sources
       where problem ->> 'code' in (select value from json_each(?))
         and removed_at is null and not paused and not stopped`,
      JSON.stringify(PROXY_OUTAGE_CODES),
    )
    .find(({ url }) => !isExcluded(url));
  return decodeProblem(source?.problem);
}
