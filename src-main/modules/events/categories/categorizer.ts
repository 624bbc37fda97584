import { hashToKey } from '../../../shared/hash-keys.ts';
import type { Language } from '../../../shared/language.ts';
import {
  BUILT_IN_CATEGORIES,
  splitLabels,
  type BuiltInCategory,
  type CategoryOrigin,
} from '../model/category.ts';
import type { EventDetails } from '../model/event.ts';
import { getNameKey } from '../model/names.ts';
import type { CategoryList } from './category-list.ts';
import {
  addScore,
  isStrongScore,
  rankScores,
  scoreLabel,
  scoreText,
  selectBest,
  type Scores,
} from './classifier.ts';
import type { Learner } from './learning.ts';
import { tokenizeText } from './lexicon.ts';

export interface Suggestion {
  id: number;
  origin: Exclude<CategoryOrigin, 'rule'>;
}

export interface MappedLabel {
  /** Null if the label is ignored. */
  categoryId: number | null;
  /** The higher rank wins among an event's labels. A `vague` label, such as "Community", yields to the event's text. */
  rank: (typeof LABEL_RANKS)[keyof typeof LABEL_RANKS];
}

export interface Categorizer extends CategoryList {
  mapLabel(label: string): MappedLabel;
  /** `details.category` holds the source's labels. Returns null if no category is likely. */
  suggest(details: EventDetails, townName: string): Suggestion | null;
}

export const LABEL_RANKS = { vague: 0, automatic: 1, manual: 2 } as const;
const VAGUE_LABEL_SCORE = 1.5;
const SPECIFIC_LABEL_SCORE = 4;
/** For a title that contains the name of a category that the newsroom added. It outweighs any built-in term. */
const OWN_NAME_SCORE = 13;

export const getLabelKey = (label: string): number => hashToKey(getNameKey(label));

/** `mappings` holds the editors' category ids by `getLabelKey`. */
export function createCategorizer(
  list: CategoryList,
  mappings: Map<number, number | null>,
  learner: Learner,
  language: Language,
): Categorizer {
  const ownNames = list.categories
    .filter(({ slug, isLegacy }) => !isLegacy && !BUILT_IN_CATEGORIES.includes(slug as BuiltInCategory))
    .map(({ id, name }) => ({ id, phrase: ` ${tokenizeText(name).join(' ')} ` }))
    .filter(({ phrase }) => phrase.trim() !== '');

  /** Converts to category ids. Merged categories take their best score, and deleted ones get the id 0. */
  function toIdScores(builtInScores: Scores<BuiltInCategory>, text: string): Scores<number> {
    const scores: Scores<number> = new Map();
    for (const [slug, score] of builtInScores) {
      const id = list.findBySlug(slug)?.id ?? 0;
      scores.set(id, Math.max(score, scores.get(id) ?? 0));
    }
    const paddedText = ownNames.length > 0 ? ` ${tokenizeText(text).join(' ')} ` : '';
    for (const { id, phrase } of ownNames)
      if (paddedText.includes(phrase)) addScore(scores, id, OWN_NAME_SCORE);
    return scores;
  }

  function computeMapping(label: string): MappedLabel {
    const mappedId = mappings.get(getLabelKey(label));
    if (mappedId !== undefined)
      return { categoryId: list.findById(mappedId)?.id ?? null, rank: LABEL_RANKS.manual };
    const named = list.findByName(label);
    const scores = toIdScores(scoreLabel(label, language), label);
    const bestId = selectBest(scores);
    const categoryId = (named && !named.isLegacy ? named.id : bestId) || null;
    const isVague = bestId === categoryId && !isStrongScore(scores.get(bestId)!);
    return { categoryId, rank: isVague ? LABEL_RANKS.vague : LABEL_RANKS.automatic };
  }

  const mappedLabels = new Map<string, MappedLabel>();
  const mapLabel = (label: string): MappedLabel =>
    mappedLabels.get(label) ?? mappedLabels.set(label, computeMapping(label)).get(label)!;

  function suggest(details: EventDetails, townName: string): Suggestion | null {
    const correctedId = learner.findByTitle(details.title);
    if (correctedId !== undefined) return { id: correctedId, origin: 'learned' };
    const scores = toIdScores(scoreText(details, language), details.title);
    const learnedScores = learner.scoreTitle(details.title, `${townName} ${details.location ?? ''}`);
    for (const [id, score] of learnedScores) addScore(scores, id, score);

    const labels = splitLabels(details.category)
      .map(mapLabel)
      .filter(({ categoryId }) => categoryId !== null);
    const topRank = Math.max(...labels.map(({ rank }) => rank));
    if (topRank > LABEL_RANKS.vague) {
      // The text decides between the labels, and then the source's order.
      const labelScores: Scores<number> = new Map();
      for (const { categoryId, rank } of labels) {
        if (topRank === LABEL_RANKS.manual && rank !== topRank) continue;
        const score =
          (scores.get(categoryId!) ?? 0) + (rank === LABEL_RANKS.vague ? 0 : SPECIFIC_LABEL_SCORE);
        labelScores.set(categoryId!, Math.max(score, labelScores.get(categoryId!) ?? 0));
      }
      return { id: rankScores(labelScores)[0]![0], origin: 'label' };
    }
    const labelIds = labels.map(({ categoryId }) => categoryId!);
    const isUncontested = [...scores].every(
      ([id, score]) => labelIds.includes(id) || score < VAGUE_LABEL_SCORE,
    );
    for (const id of new Set(labelIds)) addScore(scores, id, VAGUE_LABEL_SCORE);
    const id = selectBest(scores) ?? (isUncontested ? labelIds[0] : undefined);
    if (!id) return null;
    return { id, origin: labelIds.includes(id) ? 'label' : learnedScores.has(id) ? 'learned' : 'text' };
  }

  return { ...list, mapLabel, suggest };
}
