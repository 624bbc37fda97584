import { isDeepStrictEqual } from 'node:util';
import type { AppContext } from '../../app-context.ts';
import { getImporter } from '../../crawler/importer.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';
import type { LayoutSelectors } from '../../parsers/layout/model.ts';
import { assertValidSelectors } from '../../parsers/layout/selector-engine.ts';
import type { Db } from '../../platform/database/connection.ts';
import { ProblemError } from '../../shared/problem.ts';
import { isLayoutProblem } from './model/layout-problem.ts';
import type { Source, SourceKind } from './model/source.ts';
import { clearValidators, getSource, saveReadState, saveSourceSelectors } from './queries/sources.ts';

/** Throws unless `selectors` are valid CSS and `kind` reads a page's layout. A document has only `record`. */
export function assertSelectorsApply(kind: SourceKind, selectors: LayoutSelectors): void {
  const { layoutMode } = getCapabilities(kind);
  if (!layoutMode) throw new ProblemError('selectorsNotSupported');
  const { title, link, date, time } = selectors;
  if (layoutMode === 'part' ? (title ?? link ?? date ?? time) : layoutMode === 'stories' && time)
    throw new ProblemError('selectorFieldNotSupported');
  assertValidSelectors(selectors);
}

/** Stores the user's choice and ends a layout warning. Under such a warning, repeating the choice accepts the page as it is. */
export function chooseLayout(context: AppContext, source: Source, selectors: LayoutSelectors | null): void {
  const { db } = context;
  if (selectors) assertSelectorsApply(source.kind, selectors);
  const hasWarning = isLayoutProblem(source.problem);
  const chosen =
    selectors && Object.fromEntries(Object.entries(selectors).filter(([, value]) => value !== undefined));
  if (!hasWarning && isDeepStrictEqual(source.selectors, chosen)) return;
  saveSourceSelectors(db, source.id, selectors);
  saveReadState(db, source.id, {
    ...source,
    etag: null,
    lastModified: null,
    problem: hasWarning ? null : source.problem,
  });
  getImporter(source.kind).resetLayout?.(context, source);
}

/** Returns the choice that accepts the layout warning of `source`. A source that guesses its list keeps guessing. */
export function getOfferedSelectors({ problem, selectors }: Source): LayoutSelectors | null {
  if (!isLayoutProblem(problem)) throw new ProblemError('noLayoutWarning');
  const guess = problem.params?.['guess'];
  if (guess === undefined) return selectors;
  return selectors && guess ? { record: String(guess) } : null;
}

/**
 * True if the user changed the choice while `source` was being read, so that the result must not become the baseline.
 * The next read is then made unconditional.
 */
export function invalidateIfChoiceChanged(db: Db, source: Source): boolean {
  const hasChanged = !isDeepStrictEqual(getSource(db, source.id).selectors, source.selectors);
  if (hasChanged) clearValidators(db, source.id);
  return hasChanged;
}
