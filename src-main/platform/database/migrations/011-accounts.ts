export const accountsMigration = `
-- A user with no password has been invited, or revoked. Users are never deleted, as their decisions name them.
create table accounts (
  user_id integer primary key references users,
  email text not null unique,
  password text,
  language text,
  revoked integer not null default 0
) strict;

-- Tokens are kept as hashes, so a copy of the store lets no one in.
create table sessions (token text primary key, user_id integer not null references users, seen_at integer not null) strict, without rowid;
create table invitations (user_id integer primary key references users, token text not null unique, expires_at integer not null) strict;

create table sign_in_attempts (email text not null, origin text not null, at integer not null) strict;
create index sign_in_attempts_by_time on sign_in_attempts (at);

create table assignments (
  story_id integer primary key references stories on delete cascade,
  user_id integer not null references users,
  by_id integer not null references users,
  at integer not null
) strict;
create index assignments_by_user on assignments (user_id);

-- What is shown without a sign-in: a town's agenda, or with no town the disclosure page.
create table public_addresses (town_id integer unique references towns on delete cascade) strict;

create table seal_key (key blob not null) strict;
insert into seal_key values (randomblob(32));
`;
