export const eventRules = `
-- A row changes only in is_removed. Editing a rule replaces its row, so a decision names the exact rule that made it.
create table event_rules (
  id integer primary key autoincrement,
  source_id integer references sources on delete cascade,
  venue text,
  category_id integer references categories,
  words text,
  searches_description integer not null,
  action text not null,
  -- The category or the town that the action sets.
  target_id integer,
  user_id integer not null references users,
  at integer not null,
  is_removed integer not null default 0
) strict;

-- The event version and the set of rules at the last check. is_exempt is set for good once an editor has used undo.
create table event_rule_checks (
  event_id integer primary key references events on delete cascade,
  version integer not null default 0,
  rules_key integer not null default 0,
  is_exempt integer not null default 0
) strict;
`;
