export const categories = `
-- Rows are never deleted, as decisions refer to them by id: a removed category forwards to merged_into, if that is set.
create table categories (
  id integer primary key autoincrement,
  slug text not null unique,
  -- Null for a built-in category with its default name, which is translated.
  name text,
  position integer not null,
  is_removed integer not null default 0,
  merged_into integer references categories,
  -- The free text by which formats up to 14 stored this category in decisions and source settings.
  legacy_text text unique,
  -- Only a source used this name. It is listed for the events approved with it, and is never suggested.
  is_legacy integer not null default 0
) strict;

insert into categories (id, slug, position) select key + 1, value, key + 1 from json_each('[
  "music", "stage", "film", "exhibitions", "books", "family", "learning", "crafts", "games", "sports", "outdoors",
  "health", "food", "markets", "festivals", "nightlife", "community", "civic", "faith"]');

-- An editor's mapping of a source's category label, keyed by a hash so that erasure leaves no text. Null ignores it.
create table category_mappings (label_key integer primary key, category_id integer references categories) strict;

-- Derived from the editors' corrections, for the classifier.
create table category_examples (
  event_id integer primary key references events on delete cascade,
  category text not null,
  title text not null,
  at integer not null
) strict;
`;
