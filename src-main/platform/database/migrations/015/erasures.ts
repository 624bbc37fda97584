export const erasures = `
-- Set once the content is deleted from every file, if the final rewrite of the database gave way to a user's change.
alter table erasures add column rewrite_interrupted_at integer;
`;
