import { ACCEPT_HTML } from '../../crawler/model/accept-headers.ts';
import type { SourceKindDefinition } from '../../crawler/source-kind.ts';
import { DAY, HOUR, MINUTE } from '../../shared/units.ts';

/** A web page that lists stories. */
export const listKind: SourceKindDefinition = {
  lane: 'sitemap',
  request: { robots: 'governs', accept: ACCEPT_HTML },
  detection: { formats: ['page'], labelPattern: /^(list|liste|lista|list page)$/ },
  capabilities: {
    content: 'articles',
    defaultPages: 'all',
    intervalChoicesMs: [10 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY],
    mayLackText: true,
    readsLinkedPdfs: true,
    layoutMode: 'stories',
  },
  loadImporter: async () => (await import('./importer.ts')).listImporter,
};
