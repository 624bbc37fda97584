import type { EventParseResult } from '../../../parsers/model/events.ts';
import type { Services } from '../../../platform/services.ts';
import type { Problem } from '../../../shared/problem.ts';
import { invalidateIfChoiceChanged } from '../../sources/layout-choice.ts';
import { createCollapseProblem, toGuessParams } from '../../sources/model/layout-problem.ts';
import type { Source } from '../../sources/model/source.ts';
import { getProgrammeLayout, saveProgrammeLayout } from '../queries/programme-layouts.ts';
import { storeParsedEvents, type ImportTarget } from './listings.ts';

interface GuardedImport {
  addedCount: number;
  layoutWarning: Problem | null;
  /** Saves the baseline for the next read, in the transaction that commits this one. */
  saveLayout?: () => void;
}

/** Stores `parsed` unless its page was redesigned. If `isEmpty`, nothing is stored in any case. */
export async function storeUnlessRedesigned(
  services: Services,
  source: Source,
  parsed: EventParseResult,
  target: ImportTarget,
  isEmpty: boolean,
): Promise<GuardedImport> {
  const { db } = services;
  const guess = parsed.layout?.guess ?? null;
  const offer: Problem | null = guess && { code: 'eventsLayoutChanged', params: toGuessParams(guess) };
  if (source.selectors && offer && (isEmpty || parsed.layout?.unmatchedSelector))
    return { addedCount: 0, layoutWarning: offer };
  if (isEmpty) return { addedCount: 0, layoutWarning: null };

  const previous = getProgrammeLayout(db, source.id);
  const guessedSelector = guess?.selectors.record ?? null;
  const hasNewDesign =
    guess !== null && previous.guessedSelector !== null && previous.guessedSelector !== guessedSelector;
  const { addedCount, isCollapsed, retainedIds } = await storeParsedEvents(services, parsed, target, {
    hasNewDesign,
    retainedIds: previous.retainedIds,
  });
  if (isCollapsed) {
    const collapse = createCollapseProblem(
      'eventsCollapsed',
      parsed.events.length + parsed.past,
      source.selectors && guess,
    );
    return { addedCount, layoutWarning: hasNewDesign ? offer : collapse };
  }
  return {
    addedCount,
    layoutWarning: null,
    saveLayout() {
      if (parsed.layout && !invalidateIfChoiceChanged(db, source))
        saveProgrammeLayout(db, source.id, { guessedSelector, retainedIds });
    },
  };
}
