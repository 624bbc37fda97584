export const undo = `
-- One row per undoable action. change_count includes changes that were deleted with their story.
create table undo_actions (
  id integer primary key autoincrement,
  user_id integer not null references users,
  kind text not null,
  at integer not null,
  change_count integer not null default 0
) strict;

-- The JSON state of one entity before and after an action. Deleting a story deletes the text recorded about it.
create table undo_changes (
  action_id integer not null references undo_actions on delete cascade,
  key any not null,
  story_id integer references stories on delete cascade,
  state_before text not null,
  state_after text not null,
  primary key (action_id, key)
) strict, without rowid;
create index undo_changes_by_story on undo_changes (story_id) where story_id is not null;

-- Records whose story or town is missing since a restore, as JSON. See store/detached-rows.ts.
create table detached_rows (
  table_name text not null,
  row text not null,
  primary key (table_name, row)
) strict, without rowid;

drop table seal_key;

-- The verdict that the note was written for. Null once a different verdict, or another user's, has followed.
alter table verdicts add column note_verdict text;

-- Copies that joined a group after its verdict did not get the note.
update verdicts set note = annotated.note
from queue, (
  select group_id, note, max(at) from verdicts join queue using (story_id)
  where note is not null and group_id is not null group by group_id
) annotated
where verdicts.note is null and queue.story_id = verdicts.story_id and queue.group_id = annotated.group_id;

update verdicts set note_verdict = case
  when state <> 'inbox' then state
  when verdicts.story_id in (select story_id from comebacks) then 'kept' end
from queue where note is not null and queue.story_id = verdicts.story_id;
`;
