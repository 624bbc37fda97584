import { SEARCH_TOKENIZER } from '../004-search.ts';

export const searchIndex = `
-- Every word of story_search, backwards.
create table search_words (reversed text primary key) strict, without rowid;
-- The stories whose words are not in search_words yet, as a JSON array; null stands for all.
create table search_word_backlog (id integer primary key autoincrement, story_ids text) strict;
insert into search_word_backlog (story_ids) select null where exists (select 1 from stories);

drop table event_search;
create virtual table event_search using fts5 (
  text, title, marks,
  content = '', contentless_delete = 1, ${SEARCH_TOKENIZER}
);
update events set indexed_key = null;
`;
