import { ProblemError } from '../../shared/problem.ts';
import type { Refresh } from '../../shared/status.ts';
import { computeRegularDue } from '../../crawler/next-read.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import {
  getSource,
  saveReadState,
  saveSourceSettings,
  setSourceRemoved,
  findSource,
  findSourceByUrl,
} from './queries/sources.ts';
import type { AppContext } from '../../app-context.ts';
import { parseUrlInput } from '../../shared/url.ts';
import type { Source } from './model/source.ts';
import { refreshSourceContent } from './hooks.ts';

export { listFolders, renameFolder } from './queries/folders.ts';
export { getSource, listSources } from './queries/sources.ts';

export function getSourceByIdOrUrl({ db }: AppContext, idOrUrl: string): Source {
  const source = /^\d+$/.test(idOrUrl)
    ? findSource(db, Number(idOrUrl))
    : findSourceByUrl(db, parseUrlInput(idOrUrl));
  if (!source) throw new ProblemError('noSuchSource', { id: idOrUrl });
  return source;
}

/** Reads source `id` now, as an interactive request. Returns the number of new items. */
export function checkSource({ db, crawler }: AppContext, id: number): Promise<number> {
  return crawler.checkNow(getSource(db, id));
}

export function pauseSource({ db }: AppContext, id: number): void {
  saveSourceSettings(db, getSource(db, id).id, { paused: true });
}

/** Clears a user's pause, a publisher's stop (P17) or a back-off. The interval still applies (P11). */
export function resumeSource({ db }: AppContext, id: number): void {
  db.transaction(() => {
    const source = getSource(db, id);
    const dueCount =
      source.lastReadAt === null ? {} : computeRegularDue(source, getPolicy(db), source.lastReadAt);
    saveSourceSettings(db, id, { paused: false });
    saveReadState(db, id, {
      ...source,
      ...dueCount,
      stopped: false,
      failures: 0,
      problem: source.failures > 0 ? null : source.problem,
    });
  });
}

function setRemoved(context: AppContext, id: number, at: number | null): void {
  const { db } = context;
  db.transaction(() => {
    if (!setSourceRemoved(db, id, at)) throw new ProblemError('noSuchSource', { id });
    refreshSourceContent(context, id);
  });
}

/**
 * Hides the source's stories, except those that were kept or annotated or that another source lists. Nothing is
 * deleted, so `restoreSource` can restore its stories and events at any time.
 */
export function removeSource(context: AppContext, id: number): void {
  setRemoved(context, id, context.clock.now());
}

export function restoreSource(context: AppContext, id: number): void {
  setRemoved(context, id, null);
}

/** Starts a crawl of the due sources, and returns their count and the next due time (P11). */
export function refreshDueSources({ crawler, log }: AppContext): Refresh {
  const dueCount = crawler.listDueSources().length;
  const { nextReadAt } = crawler.getStatus();
  crawler.crawl().catch((error: unknown) => log.error({ err: error }, 'crawl failed'));
  return { due: dueCount, nextReadAt };
}
