import { ACCEPT_FEED } from '../../crawler/model/accept-headers.ts';
import type { SourceKindDefinition } from '../../crawler/source-kind.ts';
import { DAY, HOUR, MINUTE } from '../../shared/units.ts';

export const feedKind: SourceKindDefinition = {
  lane: 'feed',
  request: { robots: 'none', accept: ACCEPT_FEED },
  detection: { formats: ['feed'], labelPattern: /\b(feed|rss|atom|flux)/ },
  capabilities: {
    content: 'articles',
    defaultPages: 'thumbnails',
    intervalChoicesMs: [
      10 * MINUTE,
      15 * MINUTE,
      30 * MINUTE,
      HOUR,
      3 * HOUR,
      6 * HOUR,
      12 * HOUR,
      DAY,
      7 * DAY,
    ],
    canCheckNow: true,
    canRetry: true,
    mayBeHostedExternally: true,
  },
  loadImporter: async () => (await import('./importer.ts')).feedImporter,
};
