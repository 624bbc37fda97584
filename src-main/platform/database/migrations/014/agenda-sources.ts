export const agendaSources = `
alter table agenda_sources add column max_bytes integer;

create trigger history_of_size_limits after update of max_bytes on agenda_sources
when new.max_bytes is not old.max_bytes
begin
  insert into history (after_entry, kind, subject, detail)
  values ((select coalesce(max(id), 0) from ledger), 'size', new.source_id, new.max_bytes);
end;

-- The event parsers have changed, so the next read must not be answered with a 304.
update sources set etag = null, last_modified = null where kind in ('calendar', 'agenda');
`;
