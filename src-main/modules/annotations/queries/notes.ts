import type { Note } from '../model.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { indexStory } from '../../stories/queries/search-index.ts';
import { getGroupMemberIdsSql } from '../../stories/queries/badges.ts';

const SELECT = `select notes.id, story_id as storyId, user_id as userId, name as "by", at, edited_at as editedAt, text
  from notes join users on users.id = user_id`;

/** The notes on a story and on its copies, oldest first. */
export function listStoryNotes(db: Db, storyId: number): Note[] {
  return db.all<Note>(
    `${SELECT} where story_id in ${getGroupMemberIdsSql(':storyId')} order by at, notes.id`,
    {
      storyId,
    },
  );
}

export function findNote(db: Db, id: number): Note | undefined {
  return db.get<Note>(`${SELECT} where notes.id = ?`, id);
}

function runNoteWrite(db: Db, sql: string, note: Pick<Note, 'storyId'>): number {
  return db.transaction(() => {
    indexStory(db, note.storyId);
    markChanged(db, 'notes');
    return Number(db.run(sql, note).lastInsertRowid);
  });
}

export function insertNote(db: Db, note: Pick<Note, 'storyId' | 'userId' | 'at' | 'text'>): number {
  return runNoteWrite(
    db,
    'insert into notes (story_id, user_id, at, text) values (:storyId, :userId, :at, :text)',
    note,
  );
}

export function updateNote(db: Db, note: Note): void {
  runNoteWrite(db, 'update notes set text = :text, edited_at = :editedAt where id = :id', note);
}

export function deleteNote(db: Db, note: Note): void {
  runNoteWrite(db, 'delete from notes where id = :id', note);
}
