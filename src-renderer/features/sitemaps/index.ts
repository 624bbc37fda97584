import type { Feature } from '../../ui/feature.tsx';
import { SectionFields } from './SectionFields.tsx';
import { SitemapPreview } from './SitemapPreview.tsx';

export const sitemaps: Feature = {
  sourceKinds: { sitemap: { Fields: SectionFields, Preview: SitemapPreview } },
};
