import { ProblemError } from '../../shared/problem.ts';
import type { Feed, ParserInput } from '../model/feed.ts';
import { decodeText } from '../decode.ts';
import { parseJsonFeed } from './json-feed.ts';
import { parseXmlFeed } from './xml-feed.ts';

const WHITESPACE_BYTES = new Set([0x09, 0x0a, 0x0d, 0x20]);

export function decodeFeedText(input: ParserInput): string {
  // Templates emit blank lines before the XML declaration, which is recognized only at offset 0.
  const start = input.bytes.findIndex((byte) => !WHITESPACE_BYTES.has(byte));
  return decodeText({ ...input, bytes: input.bytes.subarray(Math.max(start, 0)) }, 'xml').trimStart();
}

/**
 * Parses RSS 0.9x, 1.0 and 2.0, Atom and JSON Feed. Entries in `knownFingerprints` are not parsed, only listed in
 * `unchanged`.
 */
export function parseFeed(input: ParserInput, knownFingerprints: ReadonlySet<number> = new Set()): Feed {
  const text = decodeFeedText(input);
  if (!text) throw new ProblemError('feedEmpty');
  return text.startsWith('{')
    ? parseJsonFeed(text, input, knownFingerprints)
    : parseXmlFeed(text, input, knownFingerprints);
}
