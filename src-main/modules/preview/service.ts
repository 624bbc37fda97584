import { createEventVisibilityFilter } from '../events/import/preview.ts';
import { createRefusal } from '../articles/fetch-page.ts';
import { toParserInput } from '../../platform/services.ts';
import { toInspectedEvent, type EventsPreview } from '../events/model/event.ts';
import { toInspectedItem, type Inspection } from '../../parsers/model/inspection.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { Item } from '../../parsers/model/feed.ts';
import type {
  Preview,
  PreviewRequest,
  Source,
  SourceKind,
  DiscoveredSource,
} from '../sources/model/source.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { getStoryKeys } from '../../shared/hash-keys.ts';
import { createImageFilter } from '../stories/image-filter.ts';
import { findSourceByUrl } from '../sources/queries/sources.ts';
import { getLatestInsertSequence } from '../stories/queries/insert-sequence.ts';
import { loadStoredStories } from '../stories/queries/stories.ts';
import { listStoryIds } from '../stories/queries/lists.ts';
import { isUrlTakenDown, hasTombstone } from '../stories/queries/tombstones.ts';
import { parseUrlInput } from '../../shared/url.ts';
import type { AppContext } from '../../app-context.ts';
import { createRendererImageFilter } from '../stories/views.ts';
import { cachePreviewResponse, findPreviewResponse, type PreviewResponse } from './response-cache.ts';
import { assertSelectorsApply } from '../sources/layout-choice.ts';
import { findSizeProblem } from '../sources/size-limit.ts';
import {
  getSourceLane,
  getCapabilities,
  getDefaultKind,
  getKindDefinition,
  listDetectableKinds,
  listSourceKinds,
} from '../../crawler/source-kind.ts';
import { getImporter } from '../../crawler/importer.ts';

const MAX_PREVIEW_ITEMS = 50;
/** The maximum number of URLs in one sitemap. */
const MAX_INSPECTED_ITEMS = 50_000;

type PreviewInput = { url: string; existingSource: Source | undefined } & (
  PreviewResponse | { stored: Source }
);

/**
 * Makes one interactive request to `urlInput` (P9). An existing source is fetched only if its kind has `canCheckNow` and
 * it is not stopped.
 */
async function loadPreviewInput(context: AppContext, urlInput: string): Promise<PreviewInput> {
  const url = parseUrlInput(urlInput);
  const existingSource = findSourceByUrl(context.db, url);
  if (existingSource && (!getCapabilities(existingSource.kind).canCheckNow || existingSource.stopped))
    return { url, existingSource, stored: existingSource };
  const result = await context.policyClient.request({
    purpose: 'preview',
    url,
    acceptsType: (type) => !/^(?:image|video|audio)\//i.test(type),
    claim: (hopUrl) =>
      !existingSource && isUrlTakenDown(context.db, hopUrl)
        ? createRefusal('P22', 'pageWithdrawn')
        : undefined,
  });
  if (result.type === 'not-modified') throw new ProblemError('emptyAnswer');
  if (result.type !== 'response') throw new ProblemError(result.problem.code, result.problem.params);
  const input = toParserInput(context, result, url);
  const format = await context.workers.run('requireInputKind', input);
  const isSubjectToRobots = getKindDefinition(getDefaultKind(format)).request.robots === 'governs';
  for (const fetchedUrl of isSubjectToRobots ? new Set([url, result.url]) : []) {
    const robotsRefusal = await context.policyClient.checkRequest({ purpose: 'reader', url: fetchedUrl });
    if (robotsRefusal) throw new ProblemError(robotsRefusal.problem.code, robotsRefusal.problem.params);
  }
  return { url, existingSource, input, format, wireBytes: result.wireBytes };
}

/** Returns a predicate that rejects items that are excluded or taken down (P21, P22). */
export function createItemFilter({ db }: AppContext): (item: Item) => boolean {
  const isExcluded = getExclusionMatcher(db);
  return (item) => !(item.url && isExcluded(item.url)) && !hasTombstone(db, item, getStoryKeys(0, item));
}

function buildStoredPreview(
  context: AppContext,
  source: Source,
  limit: number,
): Partial<Preview> & Pick<Preview, 'items'> {
  const ids = listStoryIds(
    context.db,
    { view: 'all', sourceId: source.id },
    { asOf: getLatestInsertSequence(context.db), limit },
  );
  const items = loadStoredStories(context.db, ids).reverse();
  return {
    kind: source.kind,
    title: source.title,
    items,
    warning: source.problem,
    ...getImporter(source.kind).getStoredPreview?.(context, source),
  };
}

/** Returns the preview of the first of `kinds` whose importer accepts the response. */
async function previewFirstMatch(
  context: AppContext,
  kinds: SourceKind[],
  { input, wireBytes }: PreviewResponse,
  request: PreviewRequest,
): Promise<Partial<Preview>> {
  for (const kind of kinds) {
    const preview = await getImporter(kind).preview(context, input, request);
    if (!preview) continue;
    const sizeProblem = getSourceLane(kind) === 'agenda' && findSizeProblem(context.db, wireBytes);
    return { kind, ...preview, ...(sizeProblem && { warning: sizeProblem }) };
  }
  return {};
}

/** A page may link to sources of any kind. Any other response may be offered as a kind that is never detected for it. */
async function discoverSources(
  context: AppContext,
  { input, format }: PreviewResponse,
): Promise<DiscoveredSource[]> {
  const discoveredSources: DiscoveredSource[] = [];
  for (const kind of listSourceKinds(
    ({ detection }) => format === 'page' || detection.explicitFormats?.includes(format),
  )) {
    const links = (await getImporter(kind).discoverSources?.(context, input, format)) ?? [];
    discoveredSources.push(...links.map((link) => ({ ...link, kind })));
  }
  return discoveredSources;
}

async function buildResponsePreview(
  context: AppContext,
  response: PreviewResponse,
  request: PreviewRequest,
): Promise<Partial<Preview>> {
  const { format } = response;
  if (request.kind && getKindDefinition(request.kind).detection.formats.includes(format))
    return previewFirstMatch(context, [request.kind], response, request);
  const preview = await previewFirstMatch(context, listDetectableKinds(format), response, {
    ...request,
    kind: undefined,
    selectors: undefined,
  });
  return { ...preview, offers: await discoverSources(context, response) };
}

/** Applies the filters that every preview shares. */
function completePreview(context: AppContext, previewInput: PreviewInput, found: Partial<Preview>): Preview {
  const filterImage = createRendererImageFilter(context);
  const items = (found.items ?? []).values().filter(createItemFilter(context)).take(MAX_PREVIEW_ITEMS);
  return {
    url: previewInput.url,
    kind: null,
    title: null,
    offers: [],
    warning: null,
    ...found,
    items: items.map((item) => ({ ...item, image: filterImage(item.image) })).toArray(),
    declaredId: previewInput.existingSource?.id ?? null,
    isPage: 'format' in previewInput && previewInput.format === 'page',
  };
}

/** Previews a response that is already in memory. */
export async function previewResponse(
  context: AppContext,
  response: PreviewResponse,
  request: PreviewRequest,
): Promise<Preview> {
  const { url } = request;
  const previewInput = { ...response, url, existingSource: findSourceByUrl(context.db, url) };
  return completePreview(context, previewInput, await buildResponsePreview(context, response, request));
}

export async function previewSource(context: AppContext, request: PreviewRequest): Promise<Preview> {
  const { kind, selectors, prefersCache } = request;
  if (kind && selectors) assertSelectorsApply(kind, selectors);
  const url = parseUrlInput(request.url);
  const cached = prefersCache && findPreviewResponse(context, url);
  if (cached) return previewResponse(context, cached, { ...request, url });
  const previewInput = await loadPreviewInput(context, url);
  if ('stored' in previewInput)
    return completePreview(
      context,
      previewInput,
      buildStoredPreview(context, previewInput.stored, MAX_PREVIEW_ITEMS),
    );
  const found = await buildResponsePreview(context, previewInput, request);
  if (found.events || previewInput.format === 'page') cachePreviewResponse(context, previewInput);
  return completePreview(context, previewInput, found);
}

/** The events of a URL that was just previewed, under other agenda options. It makes a request only on a cache miss. */
export async function refreshEventsPreview(
  context: AppContext,
  request: PreviewRequest,
): Promise<EventsPreview | null> {
  return (await previewSource(context, { ...request, prefersCache: true })).events ?? null;
}

/** Returns the stories or events that the layout of a page lists, if a preview detects it as such a source. */
async function inspectLayout(
  context: AppContext,
  response: PreviewResponse & { url: string },
): Promise<Partial<Inspection>> {
  const { kind } = await buildResponsePreview(context, response, { url: response.url });
  const layoutMode = kind && getCapabilities(kind).layoutMode;
  if (!layoutMode) return {};
  const options = { kind: layoutMode === 'events' ? 'agenda' : 'list', now: context.clock.now() } as const;
  const { items, events, layout } = await context.workers.run('inspectInput', response.input, null, options);
  return { items, events, layout };
}

/** Previews a URL, in the format that `inspect` returns for a saved file. */
export async function inspectUrl(context: AppContext, urlInput: string): Promise<Inspection> {
  const previewInput = await loadPreviewInput(context, urlInput);
  const filterImage = createImageFilter(context.db, context.getAddressGuard());
  const withFilteredImage = <Shown extends Pick<Item, 'image'>>(entry: Shown): Shown => ({
    ...entry,
    image: filterImage(entry.image),
  });
  if ('stored' in previewInput) {
    const { kind, title } = previewInput.stored;
    const { items, events } = buildStoredPreview(context, previewInput.stored, MAX_INSPECTED_ITEMS);
    return {
      kind: getKindDefinition(kind).detection.formats[0],
      title,
      items: items.map(toInspectedItem).map(withFilteredImage),
      events: events?.events.map((event) => toInspectedEvent(event, events.timeZone)) ?? [],
      article: null,
    };
  }
  const { items, events, ...rest } = {
    ...(await context.workers.run('inspectInput', previewInput.input, null)),
    ...(previewInput.format === 'page' && (await inspectLayout(context, previewInput))),
  };
  const isShowable = createItemFilter(context);
  return {
    ...rest,
    article: rest.article && withFilteredImage(rest.article),
    items: items
      .filter((item) => isShowable({ ...item, guid: null, author: null, published: null }))
      .map(withFilteredImage),
    events: events.filter(createEventVisibilityFilter(context)),
  };
}
