import {
  getLeadStart,
  hashWords,
  SIGNATURE_HEADER_LENGTH,
  WORD_TRAITS,
  type Signature,
} from '../stories/model/signature.ts';

export interface Token {
  /** The hash of the folded word. */
  word: number;
  /** The hash of its first letters, so that "closes" matches "closed". */
  stem: number;
  /** `name` is any capitalized word, which in German includes every noun. */
  kind: 'number' | 'name' | 'plain';
  isLong: boolean;
}

/** The tokens of a story's headline and of the start of its summary. */
export interface TokenizedText {
  headline: Token[];
  /** Number of headline tokens before its first colon; 0 if it has no kicker. */
  kickerLength: number;
  lead: Token[];
}

/** Stop words of four or more letters. */
const STOP_WORDS = new Set(
  hashWords(
    `about after also been before could from have here into more over said says than that their there they this were
     what when which will with would your aber alle auch beim dass diese dieser eine einem einen einer eines gegen haben
     hier ihre jetzt mehr nach nicht noch oder sich sind uber unter werden wird wurde apres aussi avec cette dans elle
     leur mais plus pour sans sont tous tout votre vous como desde entre esta este hasta para pero sobre todo tras`,
  ),
);

function decodeTokens(signature: Signature, start: number, end: number): Token[] {
  const tokens: Token[] = [];
  for (let index = start; index < end; index += 2) {
    const traits = signature[index + 1] as number;
    tokens.push({
      word: signature[index] as number,
      stem: traits >> WORD_TRAITS.stemShift,
      kind: traits & WORD_TRAITS.hasDigit ? 'number' : traits & WORD_TRAITS.isCapitalized ? 'name' : 'plain',
      isLong: (traits & WORD_TRAITS.isLong) !== 0,
    });
  }
  return tokens;
}

export function decodeSignature(signature: Signature): TokenizedText {
  const leadStart = getLeadStart(signature);
  return {
    headline: decodeTokens(signature, SIGNATURE_HEADER_LENGTH, leadStart),
    kickerLength: signature[1] ?? 0,
    lead: decodeTokens(signature, leadStart, signature.length),
  };
}

/** The stems of the significant tokens. */
export function getStems(tokens: Token[]): Set<number> {
  const stems = new Set<number>();
  for (const { word, stem, kind, isLong } of tokens)
    if (kind === 'number' || (isLong && !STOP_WORDS.has(word))) stems.add(stem);
  return stems;
}

/** True if `tokens` has the words of `phrase` in a row. */
export function containsPhrase(tokens: Token[], phrase: Pick<Token, 'word'>[]): boolean {
  for (let start = 0; start + phrase.length <= tokens.length; start++)
    if (phrase.every(({ word }, index) => tokens[start + index]?.word === word)) return true;
  return false;
}

function hashTrigram(tokens: Token[], index: number): number {
  let hash = 0;
  for (let offset = 0; offset < 3; offset++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ (tokens[index + offset] as Token).word, 0x9e3779b1);
  return hash;
}

/** The tokens of `a` that are part of a trigram that also occurs in `b`. */
export function findSharedTokens(a: Token[], b: Token[]): Token[] {
  const trigrams = new Set<number>();
  for (let index = 0; index + 3 <= b.length; index++) trigrams.add(hashTrigram(b, index));
  let sharedEnd = 0;
  return a.filter((_, index) => {
    if (index + 3 <= a.length && trigrams.has(hashTrigram(a, index))) sharedEnd = index + 3;
    return index < sharedEnd;
  });
}
