export const uploads = `
-- An inactive row is a directory from which the uploaded files have yet to be deleted.
create table upload_targets (
  id integer primary key autoincrement,
  host text not null,
  port integer not null,
  username text not null,
  directory text not null,
  host_key_type text not null,
  fingerprint text not null,
  auth_method text not null,
  is_active integer not null,
  -- The site version of the last completed attempt. Null before the first attempt, and during any.
  site_version text,
  next_attempt_at integer not null default 0,
  failure_count integer not null default 0,
  failed_at integer,
  problem text,
  succeeded_at integer,
  file_count integer not null default 0,
  remaining_count integer not null default 0
) strict;
create unique index upload_targets_active on upload_targets (is_active) where is_active;
`;
