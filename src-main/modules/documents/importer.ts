import { hash } from 'node:crypto';
import { getWatchedText, hasIgnoredPrefix, sampleLines, type DocumentRules } from './model/rules.ts';
import type { Difference } from '../../parsers/document/difference.ts';
import type { DocumentText, DocumentVersion } from './model/document.ts';
import { ACCESS_RESTRICTION_PROBLEMS } from '../../parsers/model/page.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { ParserInput, Item } from '../../parsers/model/feed.ts';
import type { Source } from '../sources/model/source.ts';
import { maskRelativeTimes, showsCurrentTime } from '../../parsers/document/noise.ts';
import { truncateText } from '../../parsers/plain-text.ts';
import { findDocument, getDocumentRules, saveDocument, saveVersion } from './queries.ts';
import { getStoryKeys } from '../../shared/hash-keys.ts';
import { findPageText, savePageText } from '../articles/queries/pages.ts';
import { insertStory, createStoryIdAllocator, type NewStory } from '../stories/queries/stories.ts';
import { hasTombstone } from '../stories/queries/tombstones.ts';
import { assertSelectorsMatched } from '../../parsers/layout/selector-engine.ts';
import { invalidateIfChoiceChanged } from '../sources/layout-choice.ts';
import { toGuessParams } from '../sources/model/layout-problem.ts';
import { cacheSourcePage } from '../sources/page-cache.ts';
import type { Importer, ImportResult } from '../../crawler/importer.ts';
import { applyListingChange } from '../stories/import/feed-batch.ts';
import { isWithheld } from '../articles/extraction.ts';
import type { Services } from '../../platform/services.ts';

const MAX_SUMMARY_LENGTH = 600;
const MAX_PREVIEW_LENGTH = 4000;
const MAX_SAMPLE_LINES = 100;
const GAP_WARNINGS = { scan: 'documentScan', withheld: 'documentWithheld' } as const;

async function parseDocumentInput(
  { workers }: Services,
  input: ParserInput,
  selector: string | null,
): Promise<DocumentText> {
  const document = await workers.run('parseDocument', input, selector ?? undefined);
  if (document.barrier && document.barrier !== 'scan')
    throw new ProblemError(ACCESS_RESTRICTION_PROBLEMS[document.barrier]);
  return document;
}

/** Hash for change detection when the document's text may not, or cannot, be stored. */
function computeDigest(
  document: DocumentText,
  rules: DocumentRules,
  input: ParserInput,
  now: number,
): string {
  if (document.barrier === 'scan') return hash('sha256', input.bytes);
  const lines = getWatchedText(document.lines, rules).split('\n');
  if (rules.watchedKinds.includes('clock')) return hash('sha256', lines.join(' '));
  // Only the first and last 20 lines are checked: date parsing is slow, and clocks appear there.
  const isClockLine = (line: string, index: number): boolean =>
    (index < 20 || index >= lines.length - 20) && showsCurrentTime(line, now, input.timeZone);
  return hash(
    'sha256',
    maskRelativeTimes(lines.filter((line, index) => !isClockLine(line, index)).join(' ')),
  );
}

const removeIgnoredLines = (text: string, rules: DocumentRules): string =>
  text
    .split('\n')
    .filter((line) => !hasIgnoredPrefix(line, rules))
    .join('\n');

/** The text for the story list and search: the added passages or, if there are none, the removed ones. */
function getChangedText({ passages }: DocumentVersion): string {
  const sides = [passages.map(({ after }) => after), passages.map(({ before }) => before)];
  return sides.map((side) => side.filter(Boolean).join('\n')).find(Boolean) ?? '';
}

/** Keeps the passages that lie in `partText`. A removal is located by the line before it. */
function limitToPart({ passages }: Difference, partText: string): Difference {
  const partLines = new Set(partText.split('\n'));
  const isInPart = (text: string | null): boolean =>
    text?.split('\n').some((line) => partLines.has(line)) ?? false;
  return { passages: passages.filter(({ after, context }) => isInPart(after || context)), omitted: 0 };
}

/** Keeps the last text, and offers the part that has it now. An empty `guess` offers the whole page. */
async function reportMissingPart(
  { workers }: Services,
  input: ParserInput,
  knownText: string,
): Promise<ImportResult> {
  const guess = await workers.run('guessPart', input, knownText);
  return {
    listedCount: 0,
    warning: {
      code: 'partNotFound',
      params: guess ? { context: 'guess', ...toGuessParams(guess) } : { guess: '' },
    },
    shouldClearValidators: true,
    store: () => 0,
  };
}

function addStory(
  services: Services,
  source: Source,
  title: string | null,
  text: string,
  isFirstRead: boolean,
): NewStory | null {
  const { db, clock } = services;
  const now = clock.now();
  const summary = truncateText(text, MAX_SUMMARY_LENGTH) || null;
  const item: Item = {
    guid: null,
    url: source.url,
    title: title ?? source.title,
    published: now,
    summary,
    image: null,
    author: null,
  };
  const keys = getStoryKeys(source.id, item);
  if (hasTombstone(db, item, keys)) return null;
  const story: NewStory = {
    id: createStoryIdAllocator(db)(now),
    item,
    keys,
    state: isFirstRead ? 'archive' : 'inbox',
  };
  insertStory(db, source, story, now);
  return story;
}

/**
 * The first fetch creates a story that always holds the full current text. Each change creates a story with the diff.
 */
export const documentImporter: Importer = {
  async read(services, source, input, headers) {
    const { db, clock, workers } = services;
    cacheSourcePage(db, source, input);
    const selector = source.selectors?.record ?? null;
    const document = await parseDocumentInput(services, input, selector);
    const previous = findDocument(db, source.id);
    const previousText = previous?.storyId ? findPageText(db, previous.storyId) : undefined;
    if (document.isPartMissing) return reportMissingPart(services, input, previousText ?? '');
    const { title } = document;
    const gap = document.barrier ? 'scan' : isWithheld(db, document.robotsTags, headers) ? 'withheld' : null;
    const lines = gap ? [] : document.lines;
    const rules = getDocumentRules(db, source.id);
    const text = getWatchedText(lines, rules);
    const readAt = clock.now();
    const digest = computeDigest(document, rules, input, readAt);

    // Both texts are compared under the previous rules and part, so that changing these is not a change of content.
    const isNewPart = previous !== undefined && previous.selector !== selector;
    const comparable = isNewPart
      ? await workers.run('parseDocument', input, previous.selector ?? undefined)
      : document;
    const fullDifference =
      previous && previousText && !gap && !comparable.isPartMissing
        ? await workers.run(
            'computeDifference',
            { text: removeIgnoredLines(previousText, rules), readAt: previous.readAt },
            { text: removeIgnoredLines(getWatchedText(comparable.lines, previous.rules), rules), readAt },
            input.timeZone,
            rules.watchedKinds.includes('clock'),
          )
        : undefined;
    const difference = fullDifference && isNewPart ? limitToPart(fullDifference, text) : fullDifference;
    const hasChanged = difference
      ? difference.passages.length > 0
      : !previous ||
        (!isNewPart && computeDigest(document, previous.rules, input, readAt) !== previous.digest);
    const version: DocumentVersion = {
      since: previous ? (source.lastSuccessAt ?? previous.readAt) : null,
      passages: [],
      omitted: 0,
      gap,
      ...difference,
    };

    return {
      title,
      siteUrl: source.url,
      listedCount: 1,
      mayBeCaptivePortal: hasChanged,
      warning: gap && { code: GAP_WARNINGS[gap] },
      store() {
        if (invalidateIfChoiceChanged(db, source)) return 0;
        const storyText = difference ? getChangedText(version) : text;
        const story = hasChanged ? addStory(services, source, title, storyText, !previous) : null;
        if (story) {
          saveVersion(db, story.id, version);
          savePageText(db, story.id, storyText, readAt);
        }
        const baseStoryId = findDocument(db, source.id)?.storyId ?? story?.id ?? null;
        if (baseStoryId !== null && (findPageText(db, baseStoryId) ?? '') !== text)
          savePageText(db, baseStoryId, text, readAt);
        const excludedLines = lines.filter(
          (line) => line.kind !== 'content' || hasIgnoredPrefix(line.text, rules),
        );
        const ignoredLines = baseStoryId === null ? [] : sampleLines(excludedLines, MAX_SAMPLE_LINES);
        saveDocument(db, source.id, { storyId: baseStoryId, digest, readAt, rules, selector, ignoredLines });
        if (!story) return 0;
        applyListingChange(services, {
          source,
          isFirstRead: !previous,
          added: [story],
          rewritten: [],
          listedCount: 1,
          knownCount: 1,
        });
        return 1;
      },
    };
  },

  getStoredPreview({ db }, source) {
    const storyId = findDocument(db, source.id)?.storyId;
    return { documentText: truncateText((storyId && findPageText(db, storyId)) || '', MAX_PREVIEW_LENGTH) };
  },

  async preview(services, input, { selectors }) {
    const selector = selectors?.record ?? null;
    const { title, text, lines, barrier, isPartMissing } = await parseDocumentInput(
      services,
      input,
      selector,
    );
    if (isPartMissing) assertSelectorsMatched(selector);
    return {
      title,
      documentText: truncateText(text, MAX_PREVIEW_LENGTH),
      documentLines: sampleLines(lines, MAX_SAMPLE_LINES),
      warning: barrier && { code: GAP_WARNINGS.scan },
    };
  },
};
