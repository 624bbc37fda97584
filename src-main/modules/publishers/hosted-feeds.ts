import { getHostname } from '../../shared/url.ts';
import { normalizePath, createScopeMatcher, type Scope } from '../../crawler/model/exclusion.ts';
import { getUrlSite, getHostSite } from '../../shared/site.ts';
import type { Db } from '../../platform/database/connection.ts';
import { listSourceSites, listStorySites, type SourceSite } from './queries.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';

export interface AttributedSource extends SourceSite {
  /** The site of the publisher. It differs from `site` for a feed on a feed hosting service. */
  publisher: string;
}

const getHomeSite = ({ siteUrl }: SourceSite): string | null =>
  siteUrl && URL.canParse(siteUrl) ? getUrlSite(siteUrl) : null;

/** `isSharedHost`: sources on the same site declare different home pages. */
function findPublisher(db: Db, source: SourceSite, isSharedHost: boolean): string {
  const homeSite = getHomeSite(source);
  const { mayBeHostedExternally } = getCapabilities(source.kind);
  if (!mayBeHostedExternally || homeSite === null || homeSite === source.site) return source.site;
  // A feed whose stories are on its own site belongs there, whichever home page it declares.
  return isSharedHost || !listStorySites(db, source.id).includes(source.site) ? homeSite : source.site;
}

export function listAttributedSources(db: Db): AttributedSource[] {
  return [...Map.groupBy(listSourceSites(db), ({ site }) => site).values()].flatMap((sources) => {
    const isSharedHost = new Set(sources.flatMap((source) => getHomeSite(source) ?? [])).size > 1;
    return sources.map((source) => ({ ...source, publisher: findPublisher(db, source, isSharedHost) }));
  });
}

/**
 * If `scope` is a whole site: the sections of other sites that hold this publisher's feeds and nobody else's.
 * They are excluded, lifted and erased with it.
 */
export function listHostedFeedScopes(db: Db, { domain, section }: Scope): Scope[] {
  if (section !== '' || getHostSite(domain) !== domain) return [];
  const sources = listAttributedSources(db);
  return sources
    .filter(({ publisher, site }) => publisher === domain && site !== domain)
    .map(({ url }) => ({ domain: getHostname(new URL(url)), section: normalizePath(new URL(url).pathname) }))
    .filter((scope) => {
      const isInScope = createScopeMatcher([scope]);
      return (
        scope.section !== '' && !sources.some(({ publisher, url }) => publisher !== domain && isInScope(url))
      );
    });
}
