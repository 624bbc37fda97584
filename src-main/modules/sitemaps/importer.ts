import { ProblemError, type Problem } from '../../shared/problem.ts';
import type { ParserInput, ListedItem } from '../../parsers/model/feed.ts';
import type { Source } from '../sources/model/source.ts';
import { resolveUrl } from '../../parsers/resolve-url.ts';
import {
  getEntryDate,
  isNewsSitemap,
  MAX_ENTRIES_PER_RUN,
  sortNewestFirst,
  RECENT_MS,
} from '../../parsers/sitemap-selection.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { pruneSitemapFiles, saveSitemapFile } from './queries.ts';
import { getSnapshot, loadStoredStories } from '../stories/queries/stories.ts';
import type { Importer, ImportResult } from '../../crawler/importer.ts';
import { storeFeedBatch } from '../stories/import/feed-batch.ts';
import { packItems } from '../stories/import/packed-items.ts';
import { hasQueuedPages, fetchQueuedPages } from '../articles/page-queue.ts';
import type { Services } from '../../platform/services.ts';
import { SitemapWalk } from './walk.ts';
import { getStoredSections } from './service.ts';

const MAX_DISCOVERED = 12;

/** On the first fetch, selects only recent entries, or at least the newest `pagesPerRun`; never the whole archive. */
function selectEntriesToImport(walk: SitemapWalk, { db, clock }: Services): ListedItem[] {
  const newest = sortNewestFirst(walk.newEntries).slice(0, MAX_ENTRIES_PER_RUN);
  if (!walk.isFirstRead) return newest;
  const { pagesPerRun } = getPolicy(db).lanes.sitemap;
  return newest.filter(
    (entry, index) => index < pagesPerRun || (getEntryDate(entry) ?? 0) >= clock.now() - RECENT_MS,
  );
}

function getWarning({ failures: [failure], hasOverflowed: overflow }: SitemapWalk): Problem | null {
  if (failure) return { code: 'sitemapPartMissing', params: { url: failure.url } };
  return overflow ? { code: 'sitemapOverflow', params: { limit: MAX_ENTRIES_PER_RUN } } : null;
}

async function readSitemapSource(
  services: Services,
  source: Source,
  input: ParserInput | null,
): Promise<ImportResult> {
  const { db } = services;
  // The newest stories are tracked, so that a rewritten headline is detected.
  const snapshot = [...getSnapshot(db, source.id)]
    .sort(([, a], [, b]) => (b ?? 0) - (a ?? 0))
    .slice(0, MAX_ENTRIES_PER_RUN);
  const stories = loadStoredStories(
    db,
    snapshot.flatMap(([, id]) => id ?? []),
  );
  const walk = new SitemapWalk(
    services,
    source,
    stories.flatMap(({ url }) => url ?? []),
  );
  await walk.run(input);
  const [failure] = walk.failures;
  if (failure && walk.isFirstRead && walk.listedCount === 0)
    throw new ProblemError(failure.problem.code, failure.problem.params);

  const storyIdsByFingerprint = new Map(snapshot);
  const fingerprintsByUrl = new Map(walk.trackedEntries.map((entry) => [entry.url, entry.fingerprint]));
  const urlsByStoryId = new Map(stories.map(({ id, url }) => [id, url]));
  // Only some children of an index were fetched, so a story that was not seen may still be listed.
  const isUnchanged = ([fingerprint, id]: (typeof snapshot)[number]): boolean =>
    (fingerprintsByUrl.get(urlsByStoryId.get(id ?? 0) ?? null) ??
      (walk.currentUrls.size > 1 && fingerprint)) === fingerprint;
  const rewritten = walk.trackedEntries.filter(
    ({ url, fingerprint }) =>
      fingerprintsByUrl.get(url) === fingerprint && !storyIdsByFingerprint.has(fingerprint),
  );
  const batch = {
    items: packItems(source.id, [...selectEntriesToImport(walk, services), ...rewritten]),
    unchanged: snapshot.filter(isUnchanged).map(([fingerprint]) => fingerprint),
  };
  return {
    siteUrl: new URL('/', source.url).href,
    listedCount: walk.listedCount,
    warning: getWarning(walk),
    store() {
      for (const file of walk.changedFiles) saveSitemapFile(db, source.id, file);
      // A temporarily empty index must not delete the stored state of its children.
      if (walk.listedCount > 0) pruneSitemapFiles(db, source.id, [...walk.currentUrls]);
      return walk.listedCount > 0 ? storeFeedBatch(services, source, batch) : 0;
    },
  };
}

export const sitemapImporter: Importer = {
  read: readSitemapSource,
  // Children without `lastmod` may have changed even if the index has not.
  handleNotModified: (services, source) => readSitemapSource(services, source, null),
  followUp: fetchQueuedPages,
  mayFollowUp: hasQueuedPages,

  // A preview fetches only the entered URL (P9), so for an index it lists the children without fetching them.
  preview: ({ workers, clock }, input) => workers.run('previewSitemap', input, clock.now()),

  getStoredPreview: ({ db }, source) => ({ sections: getStoredSections(db, source.id) }),

  async discoverSources({ policyClient }, { url }) {
    if (url === null) return [];
    const { sitemaps } = await policyClient.loadRobots({ purpose: 'reader', url });
    const sitemapUrls = new Set(sitemaps.flatMap((rawUrl) => resolveUrl(rawUrl, new URL(url).origin) ?? []));
    return [...sitemapUrls]
      .sort((a, b) => Number(isNewsSitemap(b)) - Number(isNewsSitemap(a)))
      .slice(0, MAX_DISCOVERED)
      .map((sitemapUrl) => ({ url: sitemapUrl, title: null }));
  },
};
