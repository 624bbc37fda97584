import type { SitemapChild } from '../../parsers/model/page.ts';
import type { Validators } from '../sources/model/source.ts';
import { JSON_LIST_SQL, type Db } from '../../platform/database/connection.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';

/** The stored state of one file of a sitemap source. */
export interface SitemapFile extends Validators {
  /** Empty for the source URL itself, which may change. */
  url: string;
  readAt: number | null;
  /** The `lastmod` under which its index listed it when it was read. */
  modified: number | null;
  /** After a failed read, the earliest time of the next attempt. */
  retryAt: number | null;
  /** For an index, the children that were chosen. */
  children: SitemapChild[] | null;
  /** A hash of each entry. */
  seen: Float64Array | null;
}

type Row = Omit<SitemapFile, 'children' | 'seen'> & { children: string | null; seen: Buffer | null };

const childrenSchema = schema.nullable(
  schema.array(
    schema.object<SitemapChild>({
      url: schema.asStored,
      modified: schema.nullable(),
      upTo: schema.nullable(),
    }),
  ),
);

export function listSitemapFiles(db: Db, sourceId: number): SitemapFile[] {
  const rows = db.all<Row>(
    `select url, read_at as readAt, modified, retry_at as retryAt, etag, last_modified as lastModified, children, seen
     from sitemap_files where source_id = ?`,
    sourceId,
  );
  return rows.map((row) => ({
    ...row,
    children: decodeJson(row.children, childrenSchema),
    seen: row.seen && new Float64Array(new Uint8Array(row.seen).buffer),
  }));
}

export function saveSitemapFile(db: Db, sourceId: number, file: SitemapFile): void {
  db.run(
    `replace into sitemap_files (source_id, url, read_at, modified, retry_at, etag, last_modified, children, seen)
     values (:sourceId, :url, :readAt, :modified, :retryAt, :etag, :lastModified, :children, :seen)`,
    {
      ...file,
      sourceId,
      children: file.children && JSON.stringify(file.children),
      seen: file.seen && Buffer.from(file.seen.buffer),
    },
  );
}

export function pruneSitemapFiles(db: Db, sourceId: number, urls: string[]): void {
  db.run(
    `delete from sitemap_files where source_id = ? and url not in ${JSON_LIST_SQL}`,
    sourceId,
    JSON.stringify(urls),
  );
}
