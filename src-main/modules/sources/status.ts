import type { Services } from '../../platform/services.ts';
import { getHostname } from '../../shared/url.ts';
import type { SourceName } from './model/source-name.ts';
import type { Source, SourceRow, SourceState, SourceStatus } from './model/source.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { listFolders } from './queries/folders.ts';
import { getActiveHostPauses } from '../../crawler/queries/rate-limits.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import {
  listSources,
  listSourceOutlines,
  listSourceTimings,
  type SourceOutline,
  type SourceTiming,
  findSource,
} from './queries/sources.ts';
import { getSourceIntervalMs } from '../../crawler/source-kind.ts';

function getSourceState(source: SourceOutline, isExcluded: boolean, isWaiting: boolean): SourceState {
  if (isExcluded) return 'excluded';
  if (source.stopped) return 'stopped';
  if (source.paused) return 'paused';
  if (isWaiting) return 'waiting';
  if (source.failures > 0) return 'failing';
  return source.lastSuccessAt === null ? 'new' : 'active';
}

function createStateResolver({
  db,
  clock,
}: Services): (source: SourceOutline) => { state: SourceState; pausedUntil: number | undefined } {
  const isExcluded = getExclusionMatcher(db);
  const pauses = getActiveHostPauses(db, clock.now());
  return (source) => {
    // The pause may have been requested in a response to another source on the same host.
    const pausedUntil = pauses.size > 0 ? pauses.get(getHostname(new URL(source.url))) : undefined;
    return {
      state: getSourceState(source, isExcluded(source.url) !== undefined, pausedUntil !== undefined),
      pausedUntil,
    };
  };
}

export function listSourceNames(services: Services): SourceName[] {
  const resolveState = createStateResolver(services);
  return listSourceOutlines(services.db).map((source) => {
    const { id, title, kind, folderId } = source;
    return { id, title, kind, folderId, state: resolveState(source).state };
  });
}

function createRowMapper(services: Services): (source: SourceTiming) => SourceRow {
  const policy = getPolicy(services.db);
  const resolveState = createStateResolver(services);
  return (source) => {
    const { id, url, site, kind, title, folderId, lastReadAt, problem } = source;
    const { state, pausedUntil } = resolveState(source);
    const isInactive = state === 'excluded' || state === 'stopped' || state === 'paused';
    return {
      id,
      url,
      site,
      kind,
      title,
      folderId,
      intervalMs: getSourceIntervalMs(source, policy),
      state,
      lastReadAt,
      nextReadAt: isInactive ? null : Math.max(source.nextReadAt, pausedUntil ?? 0),
      waitReason: pausedUntil === undefined ? source.waitReason : 'host-pause',
      problem,
    };
  };
}

/** Lists each source with its state and `waitReason`. */
export function listSourceRows(services: Services): SourceRow[] {
  return listSourceTimings(services.db).map(createRowMapper(services));
}

/** Like `listSourceRows`, plus each source's settings. */
export function listSourceStatuses(
  services: Services,
  sources: Source[] = listSources(services.db),
): SourceStatus[] {
  const toRow = createRowMapper(services);
  const folders = new Map(listFolders(services.db).map(({ id, name }) => [id, name]));
  return sources.map((source) => {
    const { siteUrl, folderId, pages, sections, selectors, lastSuccessAt } = source;
    return {
      ...toRow(source),
      siteUrl,
      folder: folders.get(folderId ?? 0) ?? null,
      pages,
      sections,
      selectors,
      lastSuccessAt,
    };
  });
}

export function findSourceStatus(services: Services, id: number): SourceStatus | null {
  const source = findSource(services.db, id);
  return (source && listSourceStatuses(services, [source])[0]) ?? null;
}
