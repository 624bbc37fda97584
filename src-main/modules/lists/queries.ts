import type { Db } from '../../platform/database/connection.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';
import type { ListLayout } from './model.ts';

export function findListLayout(db: Db, sourceId: number): ListLayout | undefined {
  const row = db.get<Record<keyof ListLayout, string>>(
    'select selectors, url_hashes as urlHashes from list_layouts where source_id = ?',
    sourceId,
  );
  return (
    row && {
      selectors: decodeJson(row.selectors, schema.array<string>()),
      urlHashes: decodeJson(row.urlHashes, schema.array<number>()),
    }
  );
}

export function saveListLayout(db: Db, sourceId: number, { selectors, urlHashes }: ListLayout): void {
  db.run(
    'insert or replace into list_layouts (source_id, selectors, url_hashes) values (?, ?, ?)',
    sourceId,
    JSON.stringify(selectors),
    JSON.stringify(urlHashes),
  );
}

export function deleteListLayout(db: Db, sourceId: number): void {
  db.run('delete from list_layouts where source_id = ?', sourceId);
}
