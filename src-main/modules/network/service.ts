import type { Problem } from '../../shared/problem.ts';
import { findProxyOutage } from '../../crawler/queries/proxy-problem.ts';
import type { AppContext } from '../../app-context.ts';

/** Why the proxy is unusable. A demand for credentials is omitted once new ones await the next attempt. */
export async function getProxyProblem({ db, proxyCredentials }: AppContext): Promise<Problem | null> {
  const problem = findProxyOutage(db);
  const hasNewCredentials =
    problem?.code === 'proxyLoginRequired' &&
    (await proxyCredentials.hasUnrejectedCredentials(String(problem.params?.['proxy'])));
  return hasNewCredentials ? null : problem;
}
