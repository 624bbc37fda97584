import { isUtf8 } from 'node:buffer';
import { ProblemError } from '../../shared/problem.ts';
import type { SourceListLine } from '../../modules/sources/model/source.ts';
import { MEGABYTE } from '../../shared/units.ts';
import { decodeText } from '../decode.ts';
import { MAX_LIST_BYTES, MAX_LIST_ENTRIES } from './limits.ts';
import { parseOpmlEntries } from './opml.ts';
import { parseTableEntries } from './table.ts';
import type { KindPatterns } from './columns.ts';

/** Decodes a list file. Throws if `bytes` exceeds `MAX_LIST_BYTES` or is not plain text. */
export function decodeListText(bytes: Uint8Array): string {
  if (bytes.length > MAX_LIST_BYTES)
    throw new ProblemError('listTooLarge', { megabytes: MAX_LIST_BYTES / MEGABYTE });
  // Excel's plain "CSV" format is Windows-1252, with no encoding declaration.
  const text = decodeText({ bytes, contentType: null }, 'xml', isUtf8(bytes) ? 'UTF-8' : 'windows-1252');
  if (text.startsWith('PK\x03\x04') || text.startsWith('ÐÏ\x11à')) throw new ProblemError('listIsWorkbook');
  if (text.includes('\0') || /^(%PDF|\{\\rtf)/.test(text)) throw new ProblemError('listNotText');
  return text;
}

function parseListEntries(text: string, kindPatterns: KindPatterns): Generator<SourceListLine> {
  if (/<(opml|outline)[\s>]/i.test(text)) return parseOpmlEntries(text);
  if (/^\s*(<(\?xml|!doctype|html|rss|feed)\b|\{|\[\s*[{"])/i.test(text))
    throw new ProblemError('listOtherFormat');
  return parseTableEntries(text, kindPatterns);
}

/** Parses the sources in an OPML file, a spreadsheet saved as text, or a pasted list. */
export function parseSourceList(bytes: Uint8Array, kindPatterns: KindPatterns = []): SourceListLine[] {
  const entries = parseListEntries(decodeListText(bytes), kindPatterns)
    .take(MAX_LIST_ENTRIES + 1)
    .toArray();
  if (entries.length > MAX_LIST_ENTRIES) throw new ProblemError('listTooLong', { limit: MAX_LIST_ENTRIES });
  if (entries.length === 0) throw new ProblemError('listEmpty');
  return entries;
}
