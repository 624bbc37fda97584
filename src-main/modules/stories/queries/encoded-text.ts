import type { Item } from '../../../parsers/model/feed.ts';
import { joinUmlautWords, normalizeForIndex } from '../../../shared/search-text.ts';
import { computeSignature, type Signature } from '../model/signature.ts';
import { detectLanguages } from '../model/story-language.ts';
import { getLanguageToken, getUmlautToken } from './match-expression.ts';

/** UTF-8 text, which Node encodes twice as fast as the driver does. Bind it to a column with `cast(? as text)`. */
export type EncodedText = Uint8Array | null;

const encodeUtf8 = (text: string | null): EncodedText => (text === null ? null : Buffer.from(text));

/** Normalizes and encodes `text` for the search index. */
export const encodeForIndex = (text: string | null): EncodedText =>
  encodeUtf8(text && normalizeForIndex(text));

/** Encodes the tokens that describe the words of `texts`: their language, judged by `signature`, and their umlauts. */
export function encodeTextTokens(signature: Signature, texts: (string | null)[]): EncodedText {
  const umlautTokens = joinUmlautWords(texts.join(' '), ` ${getUmlautToken('')}`);
  const languages = detectLanguages(signature);
  const languageTokens = (languages.length > 0 ? languages : [null]).map(getLanguageToken);
  return encodeUtf8(languageTokens.join(' ') + umlautTokens);
}

/** A new story's encoded text. Encoding takes half as long as inserting its rows, so it runs in a worker. */
export type EncodedStory = [
  summary: EncodedText,
  indexedTitle: EncodedText,
  indexedSummary: EncodedText,
  textTokens: EncodedText,
];

export function encodeStory(item: Item, signature: Signature = computeSignature(item)): EncodedStory {
  const { title, summary } = item;
  return [
    encodeUtf8(summary),
    encodeForIndex(title),
    encodeForIndex(summary),
    encodeTextTokens(signature, [title, summary]),
  ];
}
