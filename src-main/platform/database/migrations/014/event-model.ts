/** Event undo records move to `undo_actions`. store/events/upgrade.ts converts the decisions. */
export const eventModel = `
drop table event_undo;
drop table event_actions;
alter table events drop column action_id;
`;
