export const layouts = `
-- The user's LayoutSelectors as JSON; null to guess the list, or to watch the whole page.
alter table sources add column selectors text;

-- The selector of the part that the stored text was taken from; null for the whole page.
alter table documents add column selector text;

-- The last accepted read of a programme page: see ProgrammeLayout.
create table programme_layouts (
  source_id integer primary key references sources on delete cascade,
  guessed_selector text,
  retained_ids text
) strict;

-- The warning 'from-layout', always the last of an event's warnings, becomes the flag fromLayout.
update event_views set summary = json_set(json_remove(summary, '$.warnings[#-1]'), '$.fromLayout', json('true'))
where summary ->> '$.warnings[#-1]' = 'from-layout';
`;
