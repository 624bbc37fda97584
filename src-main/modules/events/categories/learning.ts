import { tokenizeName } from '../model/names.ts';
import { addScore, type Scores } from './classifier.ts';
import { isStopWord } from './lexicon.ts';

/** An editor's correction: the source's title of an event, and the id of the category that she chose. */
export interface Example {
  title: string;
  categoryId: number;
}

export interface Learner {
  /** The category of the latest correction of this title, ignoring numbers. */
  findByTitle(title: string): number | undefined;
  /** Scores by category id. `ignoredText` holds the names of the town and the venue, which say nothing of the kind. */
  scoreTitle(title: string, ignoredText: string): Scores<number>;
}

const MIN_TOKEN_LENGTH = 4;
/** The scores are on the classifier's scale: above a primary term, and just below a strong one. */
const SIMILAR_TITLE_SCORE = 14;
const SHARED_TOKEN_SCORE = 5;
/** Jaccard index of two titles' tokens. */
const MIN_SIMILARITY = 0.5;

/** The tokens by which titles are compared. Each is a substring of `event_views.words`. */
export function listTitleTokens(title: string): string[] {
  const words = tokenizeName(title).filter((token) => !/^\d/.test(token));
  const significant = words.filter((token) => token.length >= MIN_TOKEN_LENGTH && !isStopWord(token));
  return [...new Set(significant.length > 0 ? significant : words)];
}

const getTitleKey = (title: string): string =>
  tokenizeName(title)
    .filter((token) => !/^\d/.test(token))
    .join('') || title;

/** `examples` are sorted oldest first. */
export function createLearner(examples: Example[]): Learner {
  const examplesByTitle = new Map(
    examples.map(({ title, categoryId }) => [
      getTitleKey(title),
      { categoryId, tokens: listTitleTokens(title) },
    ]),
  );
  const postings = Map.groupBy(
    [...examplesByTitle.values()].flatMap((example) => example.tokens.map((token) => ({ token, example }))),
    ({ token }) => token,
  );
  return {
    findByTitle: (title) =>
      examples.length === 0 ? undefined : examplesByTitle.get(getTitleKey(title))?.categoryId,

    scoreTitle(title, ignoredText) {
      const scores: Scores<number> = new Map();
      if (examples.length === 0) return scores;
      const ignoredTokens = new Set(tokenizeName(ignoredText));
      const tokens = listTitleTokens(title).filter((token) => !ignoredTokens.has(token));
      const raiseScore = (categoryId: number, score: number): unknown =>
        scores.set(categoryId, Math.max(score, scores.get(categoryId) ?? 0));
      const sharedCounts: Scores<{ categoryId: number; tokens: string[] }> = new Map();
      for (const token of tokens) {
        const matches = postings.get(token)?.map(({ example }) => example) ?? [];
        for (const example of matches) addScore(sharedCounts, example, 1);
        if (matches.length > 1 && matches.every(({ categoryId }) => categoryId === matches[0]!.categoryId))
          raiseScore(matches[0]!.categoryId, SHARED_TOKEN_SCORE);
      }
      for (const [example, sharedCount] of sharedCounts) {
        const similarity = sharedCount / (tokens.length + example.tokens.length - sharedCount);
        if (sharedCount > 1 && similarity >= MIN_SIMILARITY)
          raiseScore(example.categoryId, SIMILAR_TITLE_SCORE + similarity);
        else if (sharedCount === example.tokens.length) raiseScore(example.categoryId, SHARED_TOKEN_SCORE);
      }
      return scores;
    },
  };
}
