import { expect, test } from 'vitest';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { undo } from '../../../src-main/platform/database/migrations/014/undo.ts';
import { MIGRATIONS } from '../../../src-main/platform/database/migrations/index.ts';

test('format 14 gives a group’s verdict note to the copies that format 13 left without it', () => {
  const verdicts = new Db(':memory:').runAndClose((db) => {
    db.sqlite.exec(MIGRATIONS.slice(0, 13).join(';'));
    db.sqlite.exec(`pragma foreign_keys = off;
      insert into queue (story_id, state, arrival, group_id)
        values (1, 'kept', 1, 1), (2, 'kept', 1, 1), (3, 'kept', 1, null), (4, 'inbox', 1, null);
      insert into verdicts (story_id, note, user_id, at)
        values (1, null, 1, 5), (2, 'Lead', 1, 5), (3, null, 1, 5), (4, 'Ask later', 1, 5)`);
    db.sqlite.exec(undo);
    return db.all('select note, note_verdict as noteVerdict from verdicts order by story_id');
  });
  expect(verdicts).toEqual([
    { note: 'Lead', noteVerdict: 'kept' },
    { note: 'Lead', noteVerdict: 'kept' },
    { note: null, noteVerdict: null },
    { note: 'Ask later', noteVerdict: null },
  ]);
});
