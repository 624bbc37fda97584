import type { Importer } from '../../crawler/importer.ts';
import { assertSelectorsMatched } from '../../parsers/layout/selector-engine.ts';
import type { Problem } from '../../shared/problem.ts';
import { fetchQueuedPages, hasQueuedPages } from '../articles/page-queue.ts';
import { invalidateIfChoiceChanged } from '../sources/layout-choice.ts';
import { createCollapseProblem, toGuessParams } from '../sources/model/layout-problem.ts';
import { cacheSourcePage } from '../sources/page-cache.ts';
import { storeFeedBatch } from '../stories/import/feed-batch.ts';
import { getSnapshot } from '../stories/queries/stories.ts';
import { findLayoutProblem, getEmptyListCode, type ListLayout } from './model.ts';
import { deleteListLayout, findListLayout, saveListLayout } from './queries.ts';
import type { ListBatch } from './worker-tasks.ts';

/** A page with fewer stories is previewed as a list only if the request names the kind. */
const MIN_DETECTED_STORIES = 3;

function findRedesignWarning(
  previousLayout: ListLayout | undefined,
  { layout, guess, isChoiceUnmatched }: ListBatch,
): Problem | null {
  const code = isChoiceUnmatched
    ? 'listLayoutChanged'
    : previousLayout && findLayoutProblem(previousLayout, layout);
  if (code === 'listLayoutChanged' && guess) return { code, params: toGuessParams(guess) };
  // Without a guess, the chosen list is all that the page has.
  return code && layout.urlHashes.length < (previousLayout?.urlHashes.length ?? 0)
    ? createCollapseProblem('listCollapsed', layout.urlHashes.length, guess)
    : null;
}

export const listImporter: Importer = {
  prepare: ({ workers }) => workers.start(),

  async read(services, source, input) {
    const { db, clock, workers } = services;
    cacheSourcePage(db, source, input);
    const batch = await workers.run(
      'parseListBatch',
      input,
      source.id,
      [...getSnapshot(db, source.id).keys()],
      {
        selectors: source.selectors ?? undefined,
        now: clock.now(),
      },
    );
    const warning = findRedesignWarning(findListLayout(db, source.id), batch);
    return {
      title: batch.title,
      language: batch.language,
      listedCount: batch.layout.urlHashes.length,
      warning,
      // A 304 would clear the warning.
      shouldClearValidators: warning !== null,
      store() {
        if (invalidateIfChoiceChanged(db, source) || warning?.code === 'listLayoutChanged') return 0;
        const isNewLayout = !findListLayout(db, source.id);
        if (!warning) saveListLayout(db, source.id, batch.layout);
        // The entries of a newly accepted layout are a backlog, so they are archived as on a first read.
        return storeFeedBatch(services, isNewLayout ? { ...source, lastSuccessAt: null } : source, batch);
      },
    };
  },

  followUp: fetchQueuedPages,
  mayFollowUp: hasQueuedPages,

  async preview({ workers, clock }, input, request) {
    const { title, items, layout, hasFeed } = await workers.run('previewList', input, {
      selectors: request.selectors ?? undefined,
      now: clock.now(),
    });
    assertSelectorsMatched(layout.unmatchedSelector);
    const warning = items.length === 0 ? { code: getEmptyListCode(layout) } : null;
    if (request.kind) return { title, items, warning };
    if (hasFeed || (await workers.run('discoverCalendars', input)).length > 0) return undefined;
    if (layout.needsScripts) return { kind: null, warning };
    return items.length >= MIN_DETECTED_STORIES ? { title, items } : undefined;
  },

  resetLayout: ({ db }, { id }) => deleteListLayout(db, id),
};
