import type { ParserInput } from '../../parsers/model/feed.ts';
import type { SitemapChild } from '../../parsers/model/page.ts';
import type { Selection, SelectionCriteria } from '../../parsers/sitemap-selection.ts';
import type { Preview } from '../sources/model/source.ts';

const loadParsers = async () => ({
  ...(await import('../../parsers/sitemap.ts')),
  ...(await import('../../parsers/sitemap-selection.ts')),
});

export const sitemapTasks = {
  /** A sitemap can be too large to pass between threads, so this returns only the selected children or entries. */
  async selectSitemapItems(
    input: ParserInput,
    criteria: SelectionCriteria,
    now: number,
    maxBytes: number,
  ): Promise<{ children: SitemapChild[] } | Selection> {
    const { parseSitemap, selectChildren, selectEntries } = await loadParsers();
    const { kind: format, items } = parseSitemap(input, maxBytes);
    if (format === 'sitemap-index') return { children: selectChildren([...items], now) };
    return selectEntries(items, criteria);
  },

  async previewSitemap(input: ParserInput, now: number): Promise<Partial<Preview>> {
    const { parseSitemap, listSitemapSections, selectChildren, selectEntries } = await loadParsers();
    const { kind: format, items } = parseSitemap(input);
    if (format === 'sitemap-index') return { children: selectChildren([...items], now) };
    const { fresh } = selectEntries(items, { sections: [], seen: [], followed: [] });
    return { items: fresh, sections: listSitemapSections(fresh) };
  },
};
