import type { Db } from '../../../platform/database/connection.ts';
import type { Services } from '../../../platform/services.ts';
import { hashToKey } from '../../../shared/hash-keys.ts';
import { writeInBatches } from '../import/batches.ts';
import { matchRegionEvents } from '../import/matching.ts';
import type { StandingRule } from '../model/standing-rule.ts';
import { saveDecisions } from '../queries/actions.ts';
import { createTownContextCache } from '../queries/context.ts';
import { loadEventRecords } from '../queries/records.ts';
import { assignTown } from '../towns/assignment.ts';
import { resolveEvent } from '../vetting/rules/compose.ts';
import { addVerdict, applyDecisions, omitKeys, type Decisions } from '../vetting/rules/decisions.ts';
import type { Attribution, EventRecord, TownContext } from '../vetting/rules/record.ts';
import { getChosenTown } from '../vetting/rules/town.ts';
import { evaluateRules, hasEditorDecision, isOnlyCompleted, type RuleCandidate } from './evaluation.ts';
import * as queries from './queries.ts';

type GetContext = (townId: number) => TownContext;

export function loadCandidates(
  db: Db,
  rows: queries.CandidateRow[],
  getContext: GetContext,
): RuleCandidate[] {
  const records = new Map(
    loadEventRecords(
      db,
      rows.map(({ id }) => id),
    ).map((record) => [record.id, record]),
  );
  return rows.flatMap((row) => {
    const record = records.get(row.id)!;
    const context = getContext(record.townId);
    const resolved = resolveEvent(record, context);
    if (!resolved) return [];
    const [isExempt, hasSuggestions] = [row.isExempt === 1, row.hasSuggestions === 1];
    return {
      record,
      resolved,
      context,
      isExempt,
      hasSuggestions,
      repeatStates: queries.parseRepeatStates(row),
    };
  });
}

/** Removes a rule's verdict without leaving a decision, so that other rules may apply. */
function clearVerdict(record: EventRecord, context: TownContext): Decisions {
  const decisions = addVerdict(record, { verdict: 'reopen' }, { userId: null, at: 0 }, context);
  return decisions.set(record.id, omitKeys(decisions.get(record.id)!, 'decided'));
}

function decideOnEvent(db: Db, candidate: RuleCandidate, getContext: GetContext, now: number): Decisions {
  const { record, resolved, context } = candidate;
  const { verdict, decided } = record.members[0].decision;
  const attribute = ({ userId, id }: StandingRule): Attribution => ({ userId, at: now, ruleId: id });
  const findRule = (action: Parameters<typeof evaluateRules>[0]): StandingRule | undefined => {
    const outcome = evaluateRules(action, candidate, getContext);
    return outcome?.heldBy ? undefined : outcome?.rule;
  };
  const giveVerdict = (ruleVerdict: 'approve' | 'reject', rule: StandingRule | undefined): Decisions =>
    rule ? addVerdict(record, { verdict: ruleVerdict }, attribute(rule), context) : new Map();

  if (verdict === 'approved')
    return decided?.ruleId && isOnlyCompleted(resolved)
      ? giveVerdict('approve', findRule('approve'))
      : new Map();
  if (verdict === 'rejected') {
    // A source that the rule does not cover has since listed the event too.
    const outcome = decided?.ruleId ? evaluateRules('decline', candidate, getContext) : undefined;
    return outcome?.heldBy === 'otherSource' && outcome.rule.id === decided?.ruleId
      ? clearVerdict(record, context)
      : new Map();
  }
  const townRule = getChosenTown(record) ? undefined : findRule('town');
  if (townRule) return assignTown(db, [record], townRule.targetId!, attribute(townRule));
  const declineRule = findRule('decline');
  return declineRule ? giveVerdict('reject', declineRule) : giveVerdict('approve', findRule('approve'));
}

/** Returns the number of events that were decided on. They stay unchecked, as a new town may allow a verdict. */
function checkEvents(db: Db, ids: number[], rulesKey: number, now: number): number {
  const getContext = createTownContextCache(db);
  const candidates = loadCandidates(db, queries.listCandidates(db, ids, now), getContext);
  queries.markChecked(
    db,
    candidates.map(({ record }) => record.id),
    rulesKey,
  );
  const decisions = new Map(
    candidates.flatMap((candidate) => [...decideOnEvent(db, candidate, getContext, now)]),
  );
  return saveDecisions(db, decisions).length;
}

async function checkAllEvents(services: Services): Promise<void> {
  const { db, clock } = services;
  for (;;) {
    const rules = queries.listActiveRules(db).filter(({ action }) => action !== 'category');
    if (rules.length === 0) return;
    const rulesKey = hashToKey(rules.map(({ id }) => id).join());
    const counts = await writeInBatches(
      services,
      queries.listUncheckedIds(db, rulesKey, clock.now()),
      (ids) => checkEvents(db, ids, rulesKey, clock.now()),
    );
    if (counts.every((count) => count === 0)) return;
    await matchRegionEvents(services);
  }
}

/** Applies the rules for verdicts and towns to the events that are new or have changed. Idempotent. */
export function applyStandingRules(services: Services): Promise<void> {
  return services.runExclusive('standing rules', () => checkAllEvents(services));
}

/** Returns the decisions that take back what the rule `ruleId` did to upcoming events that no editor has worked on. */
export function revokeRuleDecisions(db: Db, ruleId: number, now: number): Decisions {
  const getContext = createTownContextCache(db);
  const ids = queries.listRuleDecisions(db, now).flatMap((row) => (row.ruleId === ruleId ? row.id : []));
  return new Map(
    loadEventRecords(db, ids)
      .filter((record) => !hasEditorDecision(record))
      .flatMap((record) => {
        // Another rule's verdict was given for the town that this one set.
        const { members } = applyDecisions(record, clearVerdict(record, getContext(record.townId)));
        return members.map(({ id, decision }) => [
          id,
          decision.town?.ruleId === ruleId ? omitKeys(decision, 'town') : decision,
        ]);
      }),
  );
}
