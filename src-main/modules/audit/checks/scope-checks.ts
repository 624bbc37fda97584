import { isReadablePage } from '../../events/vetting/rules/completion.ts';
import type { PageRead } from '../queries.ts';
import { hasReachedServer, toCountMeasure, wasSent, type AuditCheck } from './audit-check.ts';
import { isSourceFetch, isApiPage, isArticle, isInteractive } from './purposes.ts';

/** The ledger counts bytes on the wire, and compression slightly enlarges incompressible data. */
const WIRE_OVERHEAD = 1.01;

/** Checks that need only a single entry: P1, P20, P21 and the size limits. */
export const createEntryCheck =
  (): AuditCheck =>
  (entry, urlParts, { policyState, report }) => {
    if (!wasSent(entry)) return;
    const { policy } = policyState;
    const isRobots = entry.purpose === 'robots';
    const isInteractiveRequest = isRobots ? entry.lane === 'person' : isInteractive(entry);
    if (entry.identity !== (isInteractiveRequest ? 'person' : 'bot')) report('identity');
    if (policyState.isExcluded(urlParts)) report('excluded');

    const lane = policy.lanes[entry.lane];
    const { redirects } = isRobots ? policy.robots : lane;
    const sourceLimit =
      entry.lane === 'agenda' && (isSourceFetch(entry) || isApiPage(entry))
        ? policyState.sourceSizeLimits.get(entry.sourceId)
        : null;
    const maxBytes = Math.max((isArticle(entry) ? policy.article : lane).maxBytes, sourceLimit ?? 0);
    if (entry.hop > redirects) report('redirects', toCountMeasure(entry.hop, redirects));
    if (!isRobots && entry.outcome === 'ok' && entry.bytes > maxBytes * WIRE_OVERHEAD)
      report('size', { unit: 'bytes', actual: entry.bytes, limit: maxBytes });
  };

/** P3: at most `maxApiPages` further pages follow one read of an event API, all on the origin of that read. */
export function createApiPageCheck(): AuditCheck {
  const lastReadBySource = new Map<number | null, { origin: string; pageCount: number }>();
  return (entry, { origin }, { policyState, report }) => {
    if (!wasSent(entry) || entry.lane !== 'agenda') return;
    if (isSourceFetch(entry)) lastReadBySource.set(entry.sourceId, { origin, pageCount: 0 });
    // A read that started before the audited range cannot be checked.
    const read = isApiPage(entry) ? lastReadBySource.get(entry.sourceId) : undefined;
    if (!read) return;
    const { maxApiPages } = policyState.policy;
    if (++read.pageCount > maxApiPages) report('apiPages', toCountMeasure(read.pageCount, maxApiPages));
    else if (origin !== read.origin) report('apiPages');
  };
}

/**
 * P4 and P5: each page is fetched once, at most `pagesPerRun` between two reads of its source, and no event page is a
 * social network URL or a file.
 */
export function createPageCheck(earlierReads: PageRead[]): AuditCheck {
  const fetchedUrlIds = { article: new Set<number>(), event: new Set<number>() };
  for (const { addressId, purpose } of earlierReads)
    fetchedUrlIds[purpose === 'event-page' ? 'event' : 'article'].add(addressId);
  const pageCountBySource = new Map<number | null, number>();
  return (entry, { url }, { policyState, report }) => {
    const { sourceId, addressId } = entry;
    if (isSourceFetch(entry) && wasSent(entry)) pageCountBySource.set(sourceId, 0);
    const isEvent = entry.purpose === 'event-page';
    if (!(isEvent || isArticle(entry)) || isInteractive(entry) || entry.hop > 0 || !hasReachedServer(entry))
      return;
    const seen = fetchedUrlIds[isEvent ? 'event' : 'article'];
    if (seen.has(addressId)) report(isEvent ? 'eventPages' : 'pageAgain');
    else if (isEvent && !isReadablePage(url)) report('eventPages');
    seen.add(addressId);

    // A run that started before the audited range cannot be counted.
    const pageCount = pageCountBySource.get(sourceId);
    if (pageCount === undefined) return;
    pageCountBySource.set(sourceId, pageCount + 1);
    const { pagesPerRun } = policyState.policy.lanes[entry.lane];
    if (pageCount >= pagesPerRun)
      report(isEvent ? 'eventPages' : 'tooManyPages', toCountMeasure(pageCount + 1, pagesPerRun));
  };
}
