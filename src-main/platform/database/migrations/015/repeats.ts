/** `upgradeEvents` fills in `repeat_key`. Events that were imported by an earlier version inherit no decision. */
export const repeats = `
alter table events add column may_inherit integer not null default 1;
update events set may_inherit = 0;
alter table event_views add column repeat_key integer;
create index event_views_by_repeat on event_views (repeat_key) where repeat_key is not null;
drop index event_views_by_end;
create index event_views_by_end on event_views
  (town_id, last_end, state, snoozed_until, missing, series, first_start, repeat_key, words);

-- The hashes of the spellings in dismissed venue suggestions, as a JSON list.
alter table towns add column dismissed_location_keys text not null default '[]';
`;
