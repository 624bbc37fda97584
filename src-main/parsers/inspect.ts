import { ProblemError } from '../shared/problem.ts';
import { parseLocalDate, toInstant } from '../shared/time-zones.ts';
import { formatIsoInstant } from '../shared/units.ts';
import { listInspectedEvents } from './events/inspect.ts';
import { parseFeed } from './feed/index.ts';
import { discoverFeeds } from './html/feed-discovery.ts';
import { assertSelectorsMatched } from './layout/selector-engine.ts';
import type { InputKind, ParserInput } from './model/feed.ts';
import {
  toInspectedItem,
  type DateWindow,
  type Inspection,
  type InspectionOptions,
} from './model/inspection.ts';
import { requireInputKind } from './unsupported-format.ts';

type Inspector = (
  input: ParserInput,
  range: DateWindow | null,
  options: InspectionOptions,
) => Partial<Inspection> | Promise<Partial<Inspection>>;

function toInstantRange(range: DateWindow | null, timeZone: string): { from?: number; to?: number } {
  const toMidnightInstant = (date: string): number => toInstant(parseLocalDate(date), timeZone);
  return range ? { from: toMidnightInstant(range.from), to: toMidnightInstant(range.to) } : {};
}

const inspectSitemap: Inspector = async (input) => {
  const { parseSitemap } = await import('./sitemap.ts');
  return { items: parseSitemap(input).items.map(toInspectedItem).toArray() };
};

const inspectDocument: Inspector = async (input, _range, { selectors }) => {
  const { parseDocument } = await import('./document/index.ts');
  const { title, text, barrier, isPartMissing } = await parseDocument(input, selectors?.record);
  if (isPartMissing) assertSelectorsMatched(selectors?.record);
  return {
    title,
    article: { title, text: text || null, image: null, published: null, paywalled: barrier === 'paywall' },
  };
};

/** Inspectors for a page whose source kind is given. */
const PAGE_INSPECTORS: Record<NonNullable<InspectionOptions['kind']>, Inspector> = {
  async agenda(input, range, { now, selectors }) {
    const inspection = await listInspectedEvents(input, 'page', {
      ...toInstantRange(range, input.timeZone),
      now,
      selectors,
      isKnownProgramme: true,
    });
    assertSelectorsMatched(inspection.layout?.unmatchedSelector);
    return inspection;
  },
  async list(input, _range, options) {
    const { title, items, layout } = (await import('./layout/list.ts')).parseStoryList(input, options);
    if (layout.needsScripts) throw new ProblemError('listNeedsScripts');
    assertSelectorsMatched(layout.unmatchedSelector);
    return { title, items: items.map(toInspectedItem), layout };
  },
  document: inspectDocument,
};

const INSPECTORS: Record<InputKind, Inspector> = {
  feed(input, range, options) {
    if (options.kind === 'agenda') return PAGE_INSPECTORS.agenda(input, range, options);
    const { title, items, cutOff } = parseFeed(input);
    if (cutOff && items.length === 0) throw new ProblemError('cutOff');
    return { title, items: items.map(toInspectedItem) };
  },
  sitemap: inspectSitemap,
  'sitemap-index': inspectSitemap,
  async calendar(input, range) {
    const { title, events } = await listInspectedEvents(
      input,
      'calendar',
      toInstantRange(range, input.timeZone),
    );
    return { title, events };
  },
  'event-api': PAGE_INSPECTORS.agenda,
  pdf: inspectDocument,
  async page(input, range, options) {
    if (options.kind) return PAGE_INSPECTORS[options.kind](input, range, options);
    const { parseArticle } = await import('./html/article.ts');
    const { title, text, image, published, paywalled } = parseArticle(input);
    const { events } = await listInspectedEvents(input, 'page', toInstantRange(range, input.timeZone));
    return {
      title,
      article: {
        title,
        text,
        image,
        published: published === null ? null : formatIsoInstant(published),
        paywalled,
      },
      events,
      feeds: discoverFeeds(input),
    };
  },
};

/** Parses an input of any kind and returns what the importer would extract from it. */
export async function inspectInput(
  input: ParserInput,
  range: DateWindow | null,
  options: InspectionOptions = {},
): Promise<Inspection> {
  const kind = requireInputKind(input);
  return {
    kind,
    title: null,
    items: [],
    events: [],
    article: null,
    ...(await INSPECTORS[kind](input, range, options)),
  };
}
