import { ProblemError } from '../shared/problem.ts';
import { decodeText } from './decode.ts';
import { detectInputKind } from './kind.ts';
import type { InputKind, ParserInput } from './model/feed.ts';

type EncodedInput = Pick<ParserInput, 'bytes' | 'contentType'>;

const SNIFF_BYTES = 64 * 1024;

/** Matched against the leading bytes as Latin-1. The names are the same in every language. */
const BINARY_SIGNATURES: [RegExp, format: string][] = [
  [/^PK[^]*vnd\.oasis\.opendocument/, 'OpenDocument'],
  [/^PK[^]*xl\/(?:workbook|worksheets|_rels)/, 'Excel'],
  [/^PK[^]*word\/(?:document|_rels)/, 'Word'],
  [/^PK\p{Cc}{2}/u, 'ZIP'],
  [/^\xd0\xcf\p{Cc}\xe0/u, 'Microsoft Office'],
  [/^\{\\rtf/, 'RTF'],
];
const TEXT_SIGNATURES: [RegExp, format: string][] = [
  [/^(?:\{\s*["}]|\[\s*[[\]{"\d])/, 'JSON'],
  [/<opml[\s>]/i, 'OPML'],
  [/^<(?:\?xml|[^<>]*\sxmlns[:=])/, 'XML'],
  [/^[^\n<]{0,500}?([,;\t])(?! )[^\n<]{0,2000}\n[^\n<]{0,500}?\1(?! )/, 'CSV'],
];

function findSignature(signatures: [RegExp, string][], text: string): string | undefined {
  return signatures.find(([pattern]) => pattern.test(text))?.[1];
}

function findUnsupportedFormat(input: EncodedInput, kind: 'page' | null): string | undefined {
  const bytes = input.bytes.subarray(0, SNIFF_BYTES);
  const text = decodeText({ ...input, bytes }, 'xml').trimStart();
  const binaryFormat = findSignature(BINARY_SIGNATURES, Buffer.from(bytes).toString('latin1'));
  if (binaryFormat) return binaryFormat;
  // An element such as `<title>` makes any XML, or JSON with markup in a string, pass for a page.
  const isHtml =
    kind === 'page' && (!/^(?:<\?xml|\[\s*\{)/.test(text) || /^<[^]*<(?:html|body)[\s>]/i.test(text));
  return isHtml ? undefined : findSignature(TEXT_SIGNATURES, text);
}

/** Like `detectInputKind`, but throws a problem that names the format if it is recognised and has no parser. */
export function detectSupportedKind(input: EncodedInput): InputKind | null {
  const kind = detectInputKind(input);
  const format = kind === null || kind === 'page' ? findUnsupportedFormat(input, kind) : undefined;
  if (format) throw new ProblemError('unsupportedFormat', { format });
  return kind;
}

/** Returns the kind of `input`, or throws a problem that says why it has none. */
export function requireInputKind(input: EncodedInput): InputKind {
  const kind = detectSupportedKind(input);
  if (kind === null) throw new ProblemError(input.bytes.length === 0 ? 'emptyAnswer' : 'unknownFormat');
  return kind;
}
