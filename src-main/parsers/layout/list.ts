import type { Item, ParserInput } from '../model/feed.ts';
import { toSingleLine } from '../plain-text.ts';
import { isScriptRendered, loadDocument, type DomElement } from './dom.ts';
import { createDateParser, isRelativeDate } from './list-dates.ts';
import { listRecordGroups, selectStoryGroups, type RecordGroup } from './list-guess.ts';
import { getPageKey, parseStoryLink, type StoryLink } from './list-links.ts';
import { removePromotions } from './list-promotions.ts';
import { readRecords, type ListPage, type StoryRecord } from './list-records.ts';
import { mapRegions } from './list-regions.ts';
import {
  MAX_SELECTOR_LENGTH,
  type LayoutCandidate,
  type LayoutResult,
  type LayoutSelectors,
} from './model.ts';
import { applySelectors, type Selection } from './selection.ts';
import { getMarkupLength } from './selector-engine.ts';

export interface StoryList {
  title: string | null;
  language: string | null;
  items: Item[];
  /** The URLs of the items whose date was computed from the time of the read. */
  relativelyDatedUrls: Set<string>;
  layout: LayoutResult;
}

export interface ListOptions {
  selectors?: LayoutSelectors | undefined;
  /** The instant relative to which "yesterday" or a date without a year is resolved. Without it, they are not read. */
  now?: number | undefined;
}

/** Separates the groups in a guessed `record` selector. The first is the page's main list. */
export const SELECTOR_SEPARATOR = ', ';
const MAX_CANDIDATES = 6;
const MAX_SELECTORS = 100;
const SAMPLE_TITLE_COUNT = 3;
const READ_STEPS_PER_CHARACTER = 2;

export function loadListPage(input: ParserInput): ListPage {
  const document = loadDocument(input);
  const regions = mapRegions(document.root);
  const pageUrl = URL.parse(input.url ?? '');
  const pageKey = pageUrl && getPageKey(pageUrl);
  const links = new Map<DomElement, StoryLink>();
  for (const element of regions.keys()) {
    const link = element.name === 'a' && parseStoryLink(element, document.baseUrl);
    if (link && link.key !== pageKey) links.set(element, link);
  }
  return { ...document, regions, links };
}

/** Returns one record per linked page. A record with its own headline replaces a "read more" teaser. */
function deduplicateRecords(records: StoryRecord[]): StoryRecord[] {
  const rankRecord = ({ hasHeading, link }: StoryRecord): number => (hasHeading ? 2 : link.title ? 1 : 0);
  return [...Map.groupBy(records, ({ link }) => link.key).values()].map((duplicates) =>
    duplicates.reduce((kept, record) => {
      const [main, other] = rankRecord(record) > rankRecord(kept) ? [record, kept] : [kept, record];
      return {
        ...main,
        dateText: main.dateText ?? other.dateText,
        summary: main.summary ?? other.summary,
        image: main.image ?? other.image,
      };
    }),
  );
}

/** A selector may also match menus and adverts, so only the matches in the best region count. */
export function readSelection(page: ListPage, { records: elements, fields }: Selection): StoryRecord[] {
  // Nested records are read once for each level.
  for (const element of elements)
    page.engine.chargeSteps(getMarkupLength(element) * READ_STEPS_PER_CHARACTER);
  const records = readRecords(page, elements, fields);
  const byRegion = Map.groupBy(records, ({ link }) => page.regions.get(link.element));
  return removePromotions(
    deduplicateRecords(byRegion.get('content') ?? byRegion.get('peripheral') ?? records),
  );
}

function toSelectors(groups: RecordGroup[]): LayoutSelectors {
  const parts = new Set(groups.flatMap(({ selectors }) => selectors));
  let length = 0;
  const fittingParts = [...parts]
    .slice(0, MAX_SELECTORS)
    .filter((part) => (length += part.length + SELECTOR_SEPARATOR.length) <= MAX_SELECTOR_LENGTH);
  return { record: fittingParts.join(SELECTOR_SEPARATOR) };
}

function toCandidate(selectors: LayoutSelectors, records: StoryRecord[]): LayoutCandidate {
  const sampleTitles = records.slice(0, SAMPLE_TITLE_COUNT).map(({ title }) => title);
  return { selectors, recordCount: records.length, sampleTitles };
}

/** Extracts the stories that an HTML page lists. Guesses the records unless `options.selectors` is set. */
export function parseStoryList(input: ParserInput, options: ListOptions = {}): StoryList {
  const page = loadListPage(input);
  const groups = listRecordGroups(page);
  const storyGroups = selectStoryGroups(groups);
  const guessedSelectors = toSelectors(storyGroups);
  const guessedRecords = guessedSelectors.record
    ? readSelection(page, applySelectors(page, guessedSelectors))
    : [];
  const guess = guessedRecords.length > 0 ? toCandidate(guessedSelectors, guessedRecords) : null;
  const selection = options.selectors && applySelectors(page, options.selectors);
  const records = selection ? readSelection(page, selection) : guessedRecords;
  const candidates = [
    ...(guess ? [guess] : []),
    ...groups
      .filter((group) => group.records.length > 1)
      .map((group) => toCandidate(toSelectors([group]), group.records)),
  ];
  const language = page.$('html').attr('lang')?.trim() || null;
  const parseDateText = createDateParser(
    records.flatMap(({ dateText }) => dateText ?? []),
    language ?? '',
    input.timeZone,
    options.now,
  );
  return {
    title: toSingleLine(page.$('title').first().text()) || null,
    language,
    items: records.map(({ link, title, dateText, summary, image }) => ({
      guid: null,
      url: link.url.href,
      title,
      published: dateText ? parseDateText(dateText) : null,
      summary,
      image,
      author: null,
    })),
    relativelyDatedUrls: new Set(
      records.flatMap(({ link, dateText }) => (dateText && isRelativeDate(dateText) ? link.url.href : [])),
    ),
    layout: {
      selectors: options.selectors ?? guess?.selectors ?? null,
      guess,
      unmatchedSelector: selection?.unmatchedSelector ?? null,
      candidates: [...Map.groupBy(candidates, ({ selectors }) => selectors.record).values()]
        .flatMap((duplicates) => duplicates.slice(0, 1))
        .slice(0, MAX_CANDIDATES),
      needsScripts: records.length === 0 && isScriptRendered(page),
    },
  };
}
