import { ProblemError } from '../../../shared/problem.ts';
import type { Folder } from '../model/source.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';

/** A folder exists while a source is in it. */
export function listFolders(db: Db): Folder[] {
  return db.all<Folder>(
    `select id, name from folders
     where exists (select 1 from sources where folder_id = folders.id and removed_at is null)
     order by name`,
  );
}

export function getOrCreateFolderId(db: Db, name: string | null): number | null {
  if (!name) return null;
  db.run('insert or ignore into folders (name) values (?)', name);
  return db.value<number>('select id from folders where name = ?', name) ?? null;
}

export function saveSourceFolder(db: Db, sourceId: number, folderId: number | null): void {
  db.run('update sources set folder_id = ? where id = ?', folderId, sourceId);
  markChanged(db, 'sources');
}

export function renameFolder(db: Db, id: number, name: string): void {
  db.transaction(() => {
    const sameNameSql = 'from folders where name = ? and id <> ?';
    db.run(
      `delete ${sameNameSql} and not exists (select 1 from sources where folder_id = folders.id)`,
      name,
      id,
    );
    if (db.value(`select 1 ${sameNameSql}`, name, id)) throw new ProblemError('folderExists', { name });
    if (!db.run('update folders set name = ? where id = ?', name, id).changes)
      throw new ProblemError('notFound');
    markChanged(db, 'sources');
  });
}
