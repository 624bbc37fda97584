export const SEARCH_TOKENIZER = "tokenize = 'unicode61 remove_diacritics 2'";

export const searchMigration = `
-- marks holds no text: one token that every story has, one for each of its sources and tags, and a milestone's own.
-- summary is first, as a word in any later column takes two bytes more.
create virtual table story_search using fts5 (
  summary, title, page, notes, marks,
  content = '', contentless_delete = 1, ${SEARCH_TOKENIZER}
);
-- Merging 16 segments at a time, not 4, writes each entry half as often and takes a quarter off an import.
insert into story_search (story_search, rank) values ('automerge', 16), ('crisismerge', 64), ('hashsize', 4194304);

create virtual table event_search using fts5 (text, content = '', contentless_delete = 1, ${SEARCH_TOKENIZER});
`;
