export const submissions = `
-- One row.
create table submission_form (is_enabled integer not null) strict;
insert into submission_form (is_enabled) values (0);

-- What was sent through the public form: an event, or else a calendar's URL. The sender's contact is not in the
-- database, so that no backup has it: contact_key names its file in the secret store.
create table submissions (
  id integer primary key autoincrement,
  event_id integer unique references event_listings on delete cascade,
  calendar_url text,
  town_id integer references towns on delete set null,
  organiser text not null,
  received_at integer not null,
  contact_key text not null unique
) strict;
`;
