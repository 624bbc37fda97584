import type { SourceKindDefinition } from '../../crawler/source-kind.ts';
import { DAY, HOUR } from '../../shared/units.ts';

export const documentKind: SourceKindDefinition = {
  lane: 'document',
  request: { robots: 'governs', accept: '*/*' },
  // Any page can be watched, so detecting a page as a document would hide the sources that it links to.
  detection: { formats: ['page', 'pdf'], explicitFormats: ['page'], labelPattern: /\b(do[ck]ument|pdf)/ },
  capabilities: {
    content: 'revisions',
    defaultPages: 'none',
    layoutMode: 'part',
    intervalChoicesMs: [HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 7 * DAY],
  },
  loadImporter: async () => (await import('./importer.ts')).documentImporter,
};
