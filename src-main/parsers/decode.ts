import { TextDecoder } from 'node:util';
import sniffEncoding from 'html-encoding-sniffer';
import type { ParserInput } from './model/feed.ts';

type EncodedInput = Pick<ParserInput, 'bytes' | 'contentType'>;

/** Browsers accept a charset declaration beyond the standard's 1,024-byte limit, and pages rely on it. */
const PRESCAN_BYTES = 32 * 1024;

/**
 * Detects the encoding by the WHATWG rules. Use `syntax` `xml` also for JSON, iCal and plain text, which have no inline
 * charset declaration.
 */
export function createDecoder(
  { bytes, contentType }: EncodedInput,
  syntax: 'xml' | 'html',
  defaultEncoding = 'UTF-8',
): TextDecoder {
  const encoding = sniffEncoding(bytes, {
    ...(syntax === 'xml' ? { xml: true } : { maxPrescanBytes: PRESCAN_BYTES }),
    transportLayerEncodingLabel: contentType?.match(/charset\s*=\s*["']?([^"';\s]+)/i)?.[1],
    defaultEncoding,
  });
  return new TextDecoder(encoding);
}

export function decodeText(input: EncodedInput, syntax: 'xml' | 'html', defaultEncoding?: string): string {
  return createDecoder(input, syntax, defaultEncoding).decode(input.bytes);
}
