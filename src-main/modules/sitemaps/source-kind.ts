import { ACCEPT_XML } from '../../crawler/model/accept-headers.ts';
import type { SourceKindDefinition } from '../../crawler/source-kind.ts';
import { HOUR, MINUTE } from '../../shared/units.ts';

export const sitemapKind: SourceKindDefinition = {
  lane: 'sitemap',
  request: { robots: 'governs', accept: ACCEPT_XML },
  detection: { formats: ['sitemap', 'sitemap-index'], labelPattern: /sitemap|plan du site|mapa del sitio/ },
  capabilities: {
    content: 'articles',
    defaultPages: 'all',
    intervalChoicesMs: [10 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR],
    hasSections: true,
    mayLackText: true,
  },
  loadImporter: async () => (await import('./importer.ts')).sitemapImporter,
};
