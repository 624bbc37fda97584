import { domainToUnicode } from 'node:url';
import { getHostSite } from '../../shared/site.ts';
import type { Exclusion } from '../../crawler/model/exclusion.ts';
import type { PublisherRow } from './model/publisher.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findCoveringExclusion, listExclusions } from '../../crawler/queries/exclusions.ts';
import { listKnownSites } from './queries.ts';
import { listAttributedSources } from './hosted-feeds.ts';

export function groupExclusionsBySite(db: Db): Map<string, Exclusion[]> {
  return Map.groupBy(listExclusions(db), ({ domain }) => getHostSite(domain));
}

/** Every site, those with sources first. */
export function listPublishers(db: Db): PublisherRow[] {
  const exclusions = groupExclusionsBySite(db);
  const { compare } = new Intl.Collator();
  const knownRows = listKnownSites(db, listAttributedSources(db));
  const onlyExcluded = new Set(exclusions.keys()).difference(new Set(knownRows.map(({ site }) => site)));
  return [
    ...knownRows,
    ...[...onlyExcluded].map((site) => ({ site, title: null, sources: 0, lastRequestAt: null })),
  ]
    .sort(
      (a, b) =>
        Math.sign(b.sources) - Math.sign(a.sources) ||
        compare(a.title ?? a.site, b.title ?? b.site) ||
        compare(a.site, b.site),
    )
    .map((row) => {
      const exclusion =
        (exclusions.size > 0 && findCoveringExclusion(db, { domain: row.site, section: '' })) || null;
      // Internationalized domain names are stored as Punycode, so decode them for display.
      const title = row.title ?? (row.site.includes('xn--') ? domainToUnicode(row.site) : null);
      return {
        ...row,
        title,
        exclusion,
        partsExcluded: exclusion ? 0 : (exclusions.get(row.site)?.length ?? 0),
      };
    });
}
