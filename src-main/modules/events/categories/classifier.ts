import type { Language } from '../../../shared/language.ts';
import type { BuiltInCategory } from '../model/category.ts';
import type { EventDetails } from '../model/event.ts';
import { detectLanguage, findTerms, tokenizeText, type Term } from './lexicon.ts';

export type ClassifiedText = Pick<EventDetails, 'title' | 'description' | 'location' | 'url'>;
export type Scores<Key> = Map<Key, number>;

type Weights = Partial<Record<Term['tier'], number>>;

const TITLE_WEIGHTS: Weights = { primary: 10, strong: 6, generic: 3, weak: 2.5 };
const DESCRIPTION_WEIGHTS: Weights = { primary: 2.5, strong: 1.5, generic: 0.75, weak: 0.5 };
const PATH_WEIGHTS: Weights = { primary: 3 };
const VENUE_WEIGHTS: Weights = { venues: 3, sharedVenues: 2 };
/** A description alone never outweighs a primary term in the title. */
const MAX_DESCRIPTION_SCORE = 7;
/** Later text is mostly biography and booking terms. */
const DESCRIPTION_PREFIX_LENGTH = 600;
/** Of two equal terms in a title, the first wins. */
const POSITION_PENALTY = 0.25;
const MIN_SCORE = 3;
/** Below `TITLE_WEIGHTS.strong`, the best score must lead by this much. */
const MIN_MARGIN = 1;

export function addScore<Key>(scores: Scores<Key>, key: Key, score: number): void {
  scores.set(key, (scores.get(key) ?? 0) + score);
}

/** In a title, further terms of a category count for a third, so that two subjects do not outweigh a kind of event. */
function scoreTitleTerms(terms: Term[]): Scores<BuiltInCategory> {
  const scores: Scores<BuiltInCategory> = new Map();
  for (const { category, tier } of terms) {
    if (!category) continue;
    const weight = TITLE_WEIGHTS[tier]!;
    const previous = scores.get(category);
    const penalty = weight <= MIN_SCORE ? 0 : POSITION_PENALTY * Math.min(scores.size, 2);
    scores.set(
      category,
      previous ? Math.max(previous, weight) + Math.min(previous, weight) / 3 : weight - penalty,
    );
  }
  return scores;
}

function addTermScores(
  scores: Scores<BuiltInCategory>,
  terms: Term[],
  weights: Weights,
  maxScore: number,
): void {
  const sums: Scores<BuiltInCategory> = new Map();
  for (const { category, tier } of terms) if (category) addScore(sums, category, weights[tier] ?? 0);
  for (const [category, sum] of sums) addScore(scores, category, Math.min(sum, maxScore));
}

/** Scores one of a source's category labels, such as "Live music". */
export function scoreLabel(label: string, fallbackLanguage: Language): Scores<BuiltInCategory> {
  // Some calendars write "LiveMusic".
  const tokens = tokenizeText(label.replace(/(?<=[a-z])(?=[A-Z](?!vent$))/g, ' '));
  // Unlike in a title, an English word in a label is not part of a name.
  const language = { ...detectLanguage(tokens, fallbackLanguage), isEnglishForeign: false };
  return scoreTitleTerms(findTerms(tokens, language, 'text'));
}

/** `fallbackLanguage` settles words with several meanings in a text too short to show its language. */
export function scoreText(text: ClassifiedText, fallbackLanguage: Language): Scores<BuiltInCategory> {
  const title = tokenizeText(text.title);
  const description = tokenizeText(
    text.description?.slice(0, DESCRIPTION_PREFIX_LENGTH).replace(/https?:\S+/g, '') ?? '',
  );
  const language = detectLanguage([...title, ...description], fallbackLanguage);
  const scores = scoreTitleTerms(findTerms(title, language, 'text'));
  addTermScores(scores, findTerms(description, language, 'text'), DESCRIPTION_WEIGHTS, MAX_DESCRIPTION_SCORE);
  // The address after the name is skipped, as streets are named after churches and markets.
  const venue = tokenizeText(text.location?.split(/,? \d/, 1)[0] ?? '');
  addTermScores(scores, findTerms(venue, language, 'venue'), VENUE_WEIGHTS, MIN_SCORE);
  // A directory of a page's path often names its section, as in "/en/concerts/123".
  const section = tokenizeText(
    text.url
      ?.replace(/[?#].*/, '')
      .match(/(?<=\/)[a-z-]{3,20}(?=\/.)/g)
      ?.join(' ') ?? '',
  );
  addTermScores(scores, findTerms(section, language, 'text'), PATH_WEIGHTS, MIN_SCORE);
  return scores;
}

export function rankScores<Key>(scores: Scores<Key>): [Key, number][] {
  return [...scores].sort((a, b) => b[1] - a[1]);
}

/** Returns undefined if the evidence is weak or divided. */
export function selectBest<Key>(scores: Scores<Key>): Key | undefined {
  const [best, second] = rankScores(scores);
  if (!best || best[1] < MIN_SCORE) return undefined;
  return isStrongScore(best[1]) || best[1] - (second?.[1] ?? 0) >= MIN_MARGIN ? best[0] : undefined;
}

/** True for a score that needs more than a generic term. */
export const isStrongScore = (score: number): boolean => score > TITLE_WEIGHTS.strong! - 1;
