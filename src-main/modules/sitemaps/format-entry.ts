import { toInspectedItem } from '../../parsers/model/inspection.ts';
import type { ParserInput } from '../../parsers/model/feed.ts';
import { parseSitemap } from '../../parsers/sitemap.ts';
import { serializeTerminalJson, type Terminal } from '../../platform/cli/terminal.ts';

const CHUNK_LENGTH = 16_384;

/**
 * Prints a sitemap in the `inspect --json` format, serializing entry by entry: returning 50,000 entries from a worker
 * takes three times the memory. Output is buffered as bytes until the whole file has parsed.
 */
export async function printSitemapJson(terminal: Terminal, input: ParserInput): Promise<void> {
  const { kind, items } = parseSitemap(input);
  const chunks: Buffer[] = [];
  let pending = '';
  let separator = '';
  for (const item of items) {
    pending += separator + serializeTerminalJson(toInspectedItem(item));
    separator = ',';
    if (pending.length < CHUNK_LENGTH) continue;
    chunks.push(Buffer.from(pending));
    pending = '';
  }
  await terminal.write(`{"kind":"${kind}","title":null,"items":[`);
  for (const chunk of chunks) await terminal.write(chunk.toString());
  await terminal.write(`${pending}],"events":[],"article":null}\n`);
}
