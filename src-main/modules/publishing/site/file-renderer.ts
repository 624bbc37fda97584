import type { RecordIndex } from './manifest.ts';
import type { SiteFile } from './model.ts';

/** Encoded records by `FileRecord.key`. */
export type RecordCache = Map<string, Uint8Array>;

/** Renders `file`, taking its records from `cache` where possible, and adding the others to it. */
export function renderSiteFile(file: SiteFile, cache: RecordCache): { bytes: Buffer; records: RecordIndex } {
  const keys: string[] = [];
  const offsets: number[] = [];
  let offset = 0;
  const chunks = file.render().map((part) => {
    let chunk: Uint8Array;
    if (typeof part === 'string') chunk = Buffer.from(part);
    else if (part instanceof Uint8Array) chunk = part;
    else {
      chunk = cache.get(part.key) ?? cache.set(part.key, Buffer.from(part.render())).get(part.key)!;
      keys.push(part.key);
      offsets.push(offset, offset + chunk.length);
    }
    offset += chunk.length;
    return chunk;
  });
  return { bytes: Buffer.concat(chunks), records: { keys: keys.join('\n'), offsets } };
}
