import { markChanged, memoizeByTopic } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import type { RuleForm, StandingRule } from '../model/standing-rule.ts';
import type { EventState } from '../model/vetting.ts';

/** What `RuleCandidate` needs from the derived tables. */
export interface CandidateRow {
  id: number;
  repeatKey: number | null;
  isExempt: number;
  hasSuggestions: number;
  repeatStates: string | null;
}

const SELECT_CANDIDATE_SQL = `select v.event_id as id, repeat_key as repeatKey, coalesce(is_exempt, 0) as isExempt,
  exists (select 1 from event_suggestions s join event_views o on o.event_id = s.other_id
    where s.event_id = v.event_id) as hasSuggestions,
  (select group_concat(distinct r.state) from event_views r join events on id = r.event_id
    where r.repeat_key = v.repeat_key and r.last_end > :now and decision ->> '$.decided.userId' is not null
      and coalesce(decision ->> '$.decided.ruleId', decision ->> '$.decided.isException') is null) as repeatStates
  from event_views v left join event_rule_checks c using (event_id)`;
const UPCOMING_SQL = 'town_id in (select id from towns) and last_end > :now';

function loadRules(db: Db): StandingRule[] {
  const rows = db.all<StandingRule>(
    `select id, source_id as sourceId, venue, category_id as categoryId, words,
       searches_description as searchesDescription, action, target_id as targetId, user_id as userId, at
     from event_rules where not is_removed order by id`,
  );
  return rows.map((row) => ({ ...row, searchesDescription: Boolean(row.searchesDescription) }));
}

/** Includes paused rules. */
export const listRules = (db: Db): StandingRule[] => memoizeByTopic(db, 'eventRules', loadRules);

export function listEditorIds(db: Db): number[] {
  return db.column(
    `select id from users left join accounts on user_id = id where role <> 'journalist' and revoked is not 1`,
  );
}

/** Omits the rules whose author is no longer an editor, or whose town no longer exists. */
export function listActiveRules(db: Db): StandingRule[] {
  const rules = listRules(db);
  if (rules.length === 0) return rules;
  const [editorIds, townIds] = [listEditorIds(db), db.column<number>('select id from towns')];
  return rules.filter(
    ({ userId, action, targetId }) =>
      editorIds.includes(userId) && (action !== 'town' || townIds.includes(targetId!)),
  );
}

export function insertRule(db: Db, form: RuleForm, userId: number, at: number): number {
  markChanged(db, 'eventRules');
  return db.value<number>(
    `insert into event_rules (source_id, venue, category_id, words, searches_description, action, target_id, user_id, at)
     values (:sourceId, :venue, :categoryId, :words, :searchesDescription, :action, :targetId, :userId, :at)
     returning id`,
    { ...form, searchesDescription: Number(form.searchesDescription), userId, at },
  )!;
}

export function setRuleRemoved(db: Db, id: number, isRemoved: boolean): void {
  db.run('update event_rules set is_removed = ? where id = ?', Number(isRemoved), id);
  markChanged(db, 'eventRules');
}

export function listPendingCandidates(db: Db, now: number): CandidateRow[] {
  return db.all(`${SELECT_CANDIDATE_SQL} where ${UPCOMING_SQL} and state = 'pending' order by first_start`, {
    now,
  });
}

/** The events that have changed since their last check against `rulesKey`. They wait for the search for duplicates. */
export function listUncheckedIds(db: Db, rulesKey: number, now: number): number[] {
  return db.column(
    `select event_id from event_views v left join event_rule_checks c using (event_id)
     where ${UPCOMING_SQL} and state <> 'approved' and matched = identity
       and (rules_key is not :rulesKey or c.version <> (select version from events where id = event_id))`,
    { rulesKey, now },
  );
}

export function listCandidates(db: Db, ids: number[], now: number): CandidateRow[] {
  return db.all(
    `${SELECT_CANDIDATE_SQL} where v.event_id in (select value from json_each(:ids)) and matched = identity`,
    { ids: JSON.stringify(ids), now },
  );
}

export const parseRepeatStates = ({ repeatStates }: CandidateRow): EventState[] =>
  (repeatStates?.split(',') ?? []) as EventState[];

export function markChecked(db: Db, ids: number[], rulesKey: number): void {
  db.run(
    `insert into event_rule_checks (event_id, version, rules_key) select id, version, ? from events
     where id in ${JSON_LIST_SQL} on conflict do update set version = excluded.version, rules_key = excluded.rules_key`,
    rulesKey,
    JSON.stringify(ids),
  );
}

/** An undo leaves no trace in a decision, so a rule would otherwise decide on the event at once. */
export function exemptFromRules(db: Db, ids: number[]): void {
  db.run(
    `insert into event_rule_checks (event_id, is_exempt) select id, 1 from events where id in ${JSON_LIST_SQL}
     on conflict do update set is_exempt = 1`,
    JSON.stringify(ids),
  );
}

/** Returns the upcoming events that a rule has decided on or moved. `rowKey` is equal for the dates of a repeat. */
export function listRuleDecisions(db: Db, now: number): { id: number; ruleId: number; rowKey: number }[] {
  return db.all(
    `select id, decision ->> paths.value as ruleId, coalesce(repeat_key, id) as rowKey
     from (select event_id, repeat_key from event_views where ${UPCOMING_SQL}) join events on events.id = event_id,
       (select '$.decided.ruleId' as value union all select '$.town.ruleId') paths
     where ruleId is not null`,
    { now },
  );
}
