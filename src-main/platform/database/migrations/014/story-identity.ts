export const storyIdentity = `
-- Consecutive unsuccessful reads. Unlike failures, it includes those that the host answered with a pause.
alter table sources add column failed_read_count integer not null default 0;
`;
