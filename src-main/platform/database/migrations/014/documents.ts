export const documents = `
-- The user's DocumentRules as JSON; null for the defaults.
alter table sources add column document_rules text;

-- The DocumentRules under which the stored text was selected, and a sample of the lines that were left out.
alter table documents add column rules text;
alter table documents add column ignored_lines text;
create trigger documents_clear_ignored_lines after update of story_id on documents when new.story_id is null
begin update documents set ignored_lines = null where source_id = new.source_id; end;
`;
