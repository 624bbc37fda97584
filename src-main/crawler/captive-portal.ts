import { toParserInput, type Services } from '../platform/services.ts';
import type { FetchResponse } from './fetch-result.ts';

/** Returns a function that tests whether `response` is a network's login page instead of `requestedUrl`. */
export function createCaptivePortalDetector(services: Pick<Services, 'db' | 'workers'>) {
  return (response: FetchResponse, requestedUrl: string): Promise<boolean> =>
    services.workers
      .run('isCaptivePortalPage', toParserInput(services, response, requestedUrl))
      // A page that exceeds the parser's limits is not a login form.
      .catch(() => false);
}
