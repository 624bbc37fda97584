import { ProblemError } from '../../../shared/problem.ts';
import { parseHtmlPage } from '../../html/index.ts';
import { getTextContent } from '../../html/tree.ts';
import { detectInputKind } from '../../kind.ts';
import type { Item, ParserInput } from '../../model/feed.ts';
import { isScriptRendered, loadDocument, type LoadedDocument } from '../dom.ts';
import { scoreRecord } from '../list-guess.ts';
import { loadListPage, parseStoryList, readSelection, SELECTOR_SEPARATOR } from '../list.ts';
import {
  toLayoutSelectors,
  type LayoutCandidate,
  type LayoutMode,
  type LayoutResult,
  type LayoutSelectors,
  type PageHighlights,
  type PagePicks,
} from '../model.ts';
import { buildPartSelector, expandPart } from '../part.ts';
import { scoreRecords } from '../programme/candidates.ts';
import {
  loadProgrammePage,
  locateEvents,
  parseProgrammePage,
  type LocatedEvent,
} from '../programme/index.ts';
import { parseRecords } from '../programme/records.ts';
import { applySelectors } from '../selection.ts';
import { assertSelectorsMatched } from '../selector-engine.ts';
import { extractPageLines, getTextRun, listHighlights, type PageLines } from './page-copy.ts';
import { deriveRecordSelectors } from './record-selectors.ts';

export interface PickerOptions {
  mode: LayoutMode;
  country: string | null;
  now: number;
}

interface Picker {
  parseLayout?(input: ParserInput, options: PickerOptions): LayoutResult;
  deriveSelectors(input: ParserInput, picks: PagePicks, options: PickerOptions): LayoutSelectors;
}

/** Ranks lists whose dates are not known yet, below any list that has dates. */
const UNDATED_RECORD_SCORE = 0.0001;

const PICKERS: Record<LayoutMode, Picker> = {
  stories: {
    parseLayout: (input) => parseStoryList(input).layout,
    deriveSelectors(input, picks) {
      const page = loadListPage(input);
      return deriveRecordSelectors(page, picks, {
        spansSections: false,
        rateSelection({ engine }, selection, clickedRecord) {
          // A page may list the clicked story twice, so it is identified by its link.
          const [clicked] = readSelection({ ...page, engine }, { ...selection, records: [clickedRecord] });
          const records = readSelection({ ...page, engine }, selection);
          if (!records.some(({ link }) => link.key === clicked?.link.key)) return 0;
          const score = records.reduce((sum, record) => sum + scoreRecord(record), 0);
          return score * Math.sqrt(records.length / selection.records.length);
        },
      });
    },
  },
  events: {
    parseLayout: (input, options) => parseProgrammePage(input, { ...options, isKnownProgramme: true }).layout,
    deriveSelectors(input, picks, options) {
      const { document, page } = loadProgrammePage(input, options);
      return deriveRecordSelectors(document, picks, {
        spansSections: true,
        rateSelection(_, { records: elements, fields }, clickedRecord) {
          // The user has confirmed the titles, also where the clicked text is the record's own.
          const records = parseRecords(page, elements, { fields }).map((record) => ({
            ...record,
            title: record.title && { ...record.title, confidence: 1 },
          }));
          const clicked = records.find(({ element }) => element === clickedRecord);
          if (!clicked?.title) return 0;
          return clicked.date
            ? scoreRecords(page, records)
            : (records.filter(({ title }) => title).length ** 2 / records.length) * UNDATED_RECORD_SCORE;
        },
      });
    },
  },
  part: {
    deriveSelectors(input, { title, expansionCount = 0 }) {
      const document = loadDocument(input);
      return {
        record: buildPartSelector(document, expandPart(getTextRun(document, title).element, expansionCount)),
      };
    },
  },
};

/** The copy includes hidden text, so there is none of a page behind a paywall (P7). */
function loadCopyableDocument(input: ParserInput): LoadedDocument {
  if (detectInputKind(input) !== 'page') throw new ProblemError('pageCopyNotHtml');
  const { paywalled } = parseHtmlPage(input, (root) => ({ html: '', text: getTextContent(root) }));
  if (paywalled) throw new ProblemError('pageCopyPaywalled');
  return loadDocument(input);
}

interface PageEntries {
  items: Item[];
  events: LocatedEvent[];
}

/** Returns the stories and events of a page, whatever the mode, so that those that were taken down can be omitted. */
function listPageEntries(
  input: ParserInput,
  options: PickerOptions,
  selectors?: LayoutSelectors,
): PageEntries {
  try {
    return {
      items: parseStoryList(input, { ...options, selectors }).items,
      events: locateEvents(input, { ...options, selectors }),
    };
  } catch (error) {
    // The picker must open in order to replace `selectors` that have become too costly.
    if (selectors && error instanceof ProblemError) return listPageEntries(input, options);
    throw error;
  }
}

/** Returns the text of a page for the picker, and the lists that were found on it. */
export function createPageCopy(
  input: ParserInput,
  options: PickerOptions,
  storedSelectors: LayoutSelectors | null = null,
): PageLines & PageEntries & { candidates: LayoutCandidate[]; needsScripts: boolean } {
  const document = loadCopyableDocument(input);
  const layout = PICKERS[options.mode].parseLayout?.(input, options);
  const candidates = layout?.candidates ?? [];
  return {
    ...extractPageLines(document),
    ...listPageEntries(input, options, storedSelectors ?? undefined),
    candidates,
    needsScripts: candidates.length === 0 && isScriptRendered(document),
  };
}

/** The click-to-selector function. With several lists, a field is guessed unless each list has a selector for it. */
export function deriveSelectors(
  input: ParserInput,
  picks: PagePicks,
  options: PickerOptions,
): LayoutSelectors {
  const picker = PICKERS[options.mode];
  const first = picker.deriveSelectors(input, picks, options);
  const others = (picks.otherTitles ?? []).map((title) => picker.deriveSelectors(input, { title }, options));
  return (
    toLayoutSelectors((field) => {
      const parts = new Set([first, ...others].map((selectors) => selectors[field]));
      return parts.has(undefined) ? undefined : [...parts].join(SELECTOR_SEPARATOR);
    }) ?? first
  );
}

/** Returns the text runs that `selectors`, or else the guess, match. Throws if one of `selectors` matches nothing. */
export function highlightMatches(
  input: ParserInput,
  selectors: LayoutSelectors | null,
  options: PickerOptions,
): PageHighlights {
  const applied = selectors ?? PICKERS[options.mode].parseLayout?.(input, options).selectors;
  if (!applied) return [];
  const document = loadDocument(input);
  const selection = applySelectors(document, applied);
  assertSelectorsMatched(selection.unmatchedSelector);
  return listHighlights(document, selection);
}
