import { hashWords } from '../stories/model/signature.ts';
import { getStems, type Token, type TokenizedText } from './tokenized-text.ts';

// Weather warnings, results and police notices come from templates filled in with a different location or number. They
// share nearly every word but are different stories, so such a substitution overrides any similarity.

/** A name after one of these prepositions is a location or a day; any other name could be a sub-editor's synonym. */
const PREPOSITIONS = new Set(
  hashWords('a am an at auf aus bei de del du en for im in near of on pres rue vom von zu zum'),
);

const hasWord = (tokens: Token[], token: Token): boolean => tokens.some(({ word }) => word === token.word);

const isDistinctive = (token: Token | undefined, other: TokenizedText): token is Token =>
  token !== undefined &&
  token.kind !== 'plain' &&
  !hasWord(other.headline, token) &&
  !hasWord(other.lead, token);

const isInHeadline = ({ headline }: TokenizedText, token: Token): boolean => hasWord(headline, token);

/** True if, after the same two words, each lead has a number or a name that the other story lacks. */
export function haveConflictingLeads(a: TokenizedText, b: TokenizedText): boolean {
  const getPrecedingWords = ({ lead }: TokenizedText, index: number): number[] => [
    lead[index - 2]?.word ?? 0,
    lead[index - 1]?.word ?? 0,
  ];
  const distinctiveInB = new Map<string, Token>();
  for (const [index, token] of b.lead.entries())
    if (isDistinctive(token, a)) distinctiveInB.set(getPrecedingWords(b, index).join(), token);

  return a.lead.some((token, index) => {
    const other =
      isDistinctive(token, b) && index > 0
        ? distinctiveInB.get(getPrecedingWords(a, index).join())
        : undefined;
    if (other?.kind !== token.kind) return false;
    const followsPreposition = getPrecedingWords(a, index).some((word) => PREPOSITIONS.has(word));
    return (
      token.kind === 'number' || followsPreposition || (isInHeadline(a, token) && isInHeadline(b, other))
    );
  });
}

const INDEFINITE_ARTICLES = new Set(hashWords('a an ein eine un une una'));

/** A template fills its kicker with values of one type: two place names, or two numbered routes. */
function getKickerType({ headline, kickerLength }: TokenizedText): 'phrase' | 'number' | 'name' {
  const kicker = headline.slice(0, kickerLength);
  if (kicker.some(({ kind }) => kind === 'number')) return 'number';
  return INDEFINITE_ARTICLES.has(kicker[0]?.word ?? 0) || kicker.at(-1)?.kind === 'plain' ? 'phrase' : 'name';
}

/** True if both headlines have a kicker that the outlet wrote itself, as opposed to a template's value. */
function hasEditorialKickers(a: TokenizedText, b: TokenizedText): boolean {
  return a.kickerLength > 0 && b.kickerLength > 0 && getKickerType(a) !== getKickerType(b);
}

/**
 * True if the headlines share at least half of the shorter one's tokens, but each has a number or a name that the other
 * story lacks.
 */
export function haveConflictingHeadlines(a: TokenizedText, b: TokenizedText): boolean {
  const sharedCount = a.headline.filter((token) => isInHeadline(b, token)).length;
  if (sharedCount * 2 < Math.min(a.headline.length, b.headline.length)) return false;
  const shouldSkipKickers = hasEditorialKickers(a, b);
  const hasDistinctiveToken = ({ headline, kickerLength }: TokenizedText, other: TokenizedText): boolean =>
    headline.slice(shouldSkipKickers ? kickerLength : 0).some((token) => isDistinctive(token, other));
  return hasDistinctiveToken(a, b) && hasDistinctiveToken(b, a);
}

/**
 * True if each story has a subject (a stem in both its headline and its lead) that does not occur in the other story.
 */
export function haveDistinctSubjects(a: TokenizedText, b: TokenizedText): boolean {
  const hasDistinctSubject = (story: TokenizedText, other: TokenizedText): boolean =>
    !getStems(story.headline.filter(({ kind }) => kind !== 'number'))
      .intersection(getStems(story.lead))
      .isSubsetOf(getStems([...other.headline, ...other.lead]));
  return hasDistinctSubject(a, b) && hasDistinctSubject(b, a);
}
