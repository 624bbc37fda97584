import type { StoryText } from '../modules/versions/model.ts';
import { RELATIVE_TIME, VISIT_TERMS } from './document/noise.ts';

const REACTION_TERMS = String.raw`comments?|replies|responses|likes?|shares|upvotes|kommentare?|antworten|reaktionen|commentaires?|réactions?|réponses|partages?|comentarios?|respuestas|me gusta`;
const COUNTER_TERMS = `(?:${REACTION_TERMS}|${VISIT_TERMS})`;
const NUMBER = String.raw`\d(?:[\d.,' ]{0,12}\d)?k?`;
const ZERO_TERMS = 'no|keine|aucun|pas de|sin';

/**
 * Matches a counter only if it is delimited from the sentence: on its own line, in brackets, between bars or after the
 * last full stop. “400 comments sink the plan”, “3 points” and “12 dead” do not match.
 */
const COUNTER = new RegExp(
  String.raw`(?<=(?:^|[(\[|·•#.!?…\]]| [-–—]) ?)(?:` +
    [
      `(?:${NUMBER}|${ZERO_TERMS}) ?${COUNTER_TERMS}`,
      String.raw`(?:${COUNTER_TERMS}|points) ?:? ?\(?${NUMBER}`,
      RELATIVE_TIME.source,
    ].join('|') +
    String.raw`)(?= ?(?:$|[)\]|·•]|[.,]$))`,
  'gimu',
);

/** Whitespace and punctuation that a template or typography change may add, remove or replace. */
const FORMATTING_CHARACTERS = /[\s\p{Cf}\p{Pi}\p{Pf}"'„‚`´*#|·•()[\]]|\.{3}/gu;

function normalizeForComparison(text: string): string {
  return text
    .normalize('NFKC')
    .replace(COUNTER, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(FORMATTING_CHARACTERS, '')
    .replace(/[-.,]$/, '');
}

/** Returns false if `before` or `after` is null: filling in a missing text is not a change. */
function hasTextChanged(before: string | null, after: string | null): boolean {
  return (
    before !== null &&
    after !== null &&
    before !== after &&
    normalizeForComparison(before) !== normalizeForComparison(after)
  );
}

/** True if the title or summary differs between `before` and `after`, ignoring counters, whitespace and typography. */
export function isReworded(before: StoryText, after: StoryText): boolean {
  return hasTextChanged(before.title, after.title) || hasTextChanged(before.summary, after.summary);
}
