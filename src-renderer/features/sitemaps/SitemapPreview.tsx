import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isInSections, deriveTitleFromUrl } from '../../../src-main/parsers/model/page.ts';
import type { Preview } from '../../../src-main/modules/sources/model/source.ts';
import { ExternalLink } from '../../ui/external.tsx';
import type { SourceDraft } from '../../ui/feature.tsx';
import { useFormat } from '../../ui/format.ts';

/**
 * Lists a sitemap's newest entries in the selected sections, or the child sitemaps of an index that would be fetched.
 */
export function SitemapPreview({ preview, draft }: { preview: Preview; draft: SourceDraft }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { children, items } = preview;
  const sections = (draft.sections as string[] | undefined) ?? [];
  const lines =
    children?.map(({ url, modified }) => ({ url, title: url, at: modified })) ??
    items.flatMap(({ url, title, published }) =>
      url && isInSections(url, sections)
        ? { url, title: title ?? deriveTitleFromUrl(url), at: published }
        : [],
    );

  if (lines.length === 0)
    return <p className="soft">{t(sections.length > 0 ? 'sitemaps.noneInSections' : 'sitemaps.empty')}</p>;
  return (
    <>
      {children && <p className="soft">{t('sitemaps.isIndex')}</p>}
      {items.some(({ title }) => title === null) && <p className="soft">{t('sitemaps.untitled')}</p>}
      <ul className="sitemaps-entries">
        {lines.map(({ url, title, at }) => (
          <li key={url}>
            <ExternalLink href={url}>{title}</ExternalLink>
            {at !== null && <time className="soft">{format.moment(at)}</time>}
          </li>
        ))}
      </ul>
    </>
  );
}
