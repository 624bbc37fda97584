import type { AppContext } from '../../app-context.ts';
import { formatScope } from '../../crawler/model/exclusion.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';
import type { LayoutSelectors, PageCopy, PageHighlights, PagePicks } from '../../parsers/layout/model.ts';
import type { PickerOptions } from '../../parsers/layout/picker/index.ts';
import { ProblemError } from '../../shared/problem.ts';
import { parseUrlInput } from '../../shared/url.ts';
import { createEventVisibilityFilter } from '../events/import/preview.ts';
import { describeNewTown, resolveTown } from '../events/towns/source-settings.ts';
import { findTownSource, getTown } from '../events/towns/queries.ts';
import { assertSelectorsApply } from '../sources/layout-choice.ts';
import type { Preview, PreviewRequest, SourceKind } from '../sources/model/source.ts';
import { findCachedPage } from '../sources/page-cache.ts';
import { clearValidators, findSourceByUrl } from '../sources/queries/sources.ts';
import { isUrlTakenDown } from '../stories/queries/tombstones.ts';
import { findPreviewResponse, type PreviewResponse } from './response-cache.ts';
import { createItemFilter, previewResponse } from './service.ts';

// The picker works on a response that is already in memory, and never makes a request.

type PickerRequest = Pick<PreviewRequest, 'url' | 'agenda'> & { kind: SourceKind };

export interface PickerResult {
  /** Null for the guess, or for the whole page. */
  selectors: LayoutSelectors | null;
  highlights: PageHighlights;
  preview: Preview;
}

interface PickerPage {
  response: PreviewResponse;
  request: PickerRequest;
  options: PickerOptions;
  storedSelectors: LayoutSelectors | null;
}

function getResponse(context: AppContext, url: string): PreviewResponse {
  const { db } = context;
  const exclusion = getExclusionMatcher(db)(url);
  if (exclusion) throw new ProblemError('excluded', { scope: formatScope(exclusion) });
  const source = findSourceByUrl(db, url);
  const input = source && findCachedPage(db, source);
  const response = input
    ? { input, format: 'page' as const, wireBytes: 0 }
    : findPreviewResponse(context, url);
  if (response) return response;
  if (!source) throw new ProblemError('pageCopyExpired');
  // A 304 has no body to cache.
  clearValidators(db, source.id);
  throw new ProblemError('pageCopyPending');
}

function loadPickerPage(context: AppContext, request: PickerRequest): PickerPage {
  const { db, clock } = context;
  const url = parseUrlInput(request.url);
  const mode = getCapabilities(request.kind).layoutMode;
  if (!mode) throw new ProblemError('selectorsNotSupported');
  const response = getResponse(context, url);
  const source = findSourceByUrl(db, url);
  const townId = findTownSource(db, source?.id ?? 0)?.townId;
  const agenda = townId === undefined ? request.agenda : { town: getTown(db, townId).name };
  const { country } = agenda?.town ? resolveTown(db, agenda) : describeNewTown(db, agenda ?? {});
  return {
    response,
    request: { url, kind: request.kind, agenda },
    options: { mode, country, now: clock.now() },
    storedSelectors: source?.selectors ?? null,
  };
}

/** Returns the inert copy of a page, without the entries that are excluded or taken down (P21, P22). */
export async function getPageCopy(context: AppContext, request: PickerRequest): Promise<PageCopy> {
  const { db, workers } = context;
  const { response, options, storedSelectors } = loadPickerPage(context, request);
  const { lines, offsetsByUrl, candidates, items, events, ...rest } = await workers.run(
    'createPageCopy',
    response.input,
    options,
    storedSelectors,
  );
  const isExcluded = getExclusionMatcher(db);
  const isItemVisible = createItemFilter(context);
  const isEventVisible = createEventVisibilityFilter(context);
  const hiddenOffsets = new Set([
    ...[...offsetsByUrl].flatMap(([url, offsets]) =>
      isExcluded(url) || isUrlTakenDown(db, url) ? offsets : [],
    ),
    ...items.flatMap((item) => (isItemVisible(item) ? [] : (offsetsByUrl.get(item.url ?? '') ?? []))),
    ...events.flatMap((event) => (isEventVisible(event) ? [] : event.offsets)),
  ]);
  const isVisible = ({ offset }: { offset: number }): boolean => !hiddenOffsets.has(offset);
  const hiddenText = lines
    .flatMap(({ runs }) => runs.filter((run) => !isVisible(run)).map(({ text }) => text))
    .join(' ');
  return {
    ...rest,
    lines: lines
      .map((line) => ({ ...line, runs: line.runs.filter(isVisible) }))
      .filter(({ runs }) => runs.length > 0),
    candidates: candidates.map((candidate) => ({
      ...candidate,
      sampleTitles: candidate.sampleTitles.filter((title) => !hiddenText.includes(title)),
    })),
  };
}

/** Previews the list or part that the user clicked (`picks`), else that of `selectors`, else the guess. */
export async function previewSelection(
  context: AppContext,
  selection: PickerRequest & Pick<PreviewRequest, 'selectors'> & { picks?: PagePicks | undefined },
): Promise<PickerResult> {
  const { workers } = context;
  const { response, request, options } = loadPickerPage(context, selection);
  const selectors = selection.picks
    ? await workers.run('deriveSelectors', response.input, selection.picks, options)
    : (selection.selectors ?? null);
  if (selectors) assertSelectorsApply(request.kind, selectors);
  return {
    selectors,
    highlights: await workers.run('highlightMatches', response.input, selectors, options),
    preview: await previewResponse(context, response, { ...request, selectors }),
  };
}
