import type { Db } from '../../../platform/database/connection.ts';
import { RULE_LIMITS, type HoldReason, type RulePreview, type StandingRule } from '../model/standing-rule.ts';
import { getEventEnd } from '../model/event.ts';
import { createTownContextCache } from '../queries/context.ts';
import { pickWhen } from '../vetting/rules/listing.ts';
import { resolveEvent } from '../vetting/rules/compose.ts';
import type { TownContext } from '../vetting/rules/record.ts';
import { getChosenTown } from '../vetting/rules/town.ts';
import { matchesRule } from './conditions.ts';
import { loadCandidates } from './engine.ts';
import { evaluateRules, listRuleSubjects, type RuleCandidate } from './evaluation.ts';
import { listActiveRules, listPendingCandidates } from './queries.ts';

type GetContext = (townId: number) => TownContext;

function findHoldReason(
  draft: StandingRule,
  candidate: RuleCandidate,
  getContext: GetContext,
): HoldReason | undefined {
  const { record, resolved } = candidate;
  if (draft.action === 'category') {
    const { shared, sourceCategory } = resolved.current;
    if (shared.edits.category) return 'editor';
    if (sourceCategory.choice?.rule?.ruleId === draft.id) return undefined;
    return sourceCategory.choice?.rule ? 'otherRule' : 'editor';
  }
  const { rule, heldBy } = evaluateRules(draft.action, candidate, getContext)!;
  return (
    heldBy ?? (draft.action === 'town' && (rule !== draft || getChosenTown(record)) ? 'otherRule' : undefined)
  );
}

function isThenApproved(draft: StandingRule, candidate: RuleCandidate, getContext: GetContext): boolean {
  if (draft.action === 'approve' || draft.action === 'decline') return false;
  const townId = draft.action === 'town' ? draft.targetId! : candidate.record.townId;
  const [record, context] = [{ ...candidate.record, townId }, getContext(townId)];
  const moved = { ...candidate, record, context, resolved: resolveEvent(record, context)! };
  const outcome = evaluateRules('approve', moved, getContext);
  return !!outcome && !outcome.heldBy;
}

/** Evaluates `draft` together with the active rules, apart from the rule `replacedId`. It writes nothing. */
export function previewDraft(
  db: Db,
  draft: StandingRule,
  replacedId: number | undefined,
  now: number,
): RulePreview {
  const rules = [...listActiveRules(db).filter(({ id }) => id !== replacedId), draft];
  const getStoredContext = createTownContextCache(db);
  const getContext: GetContext = (townId) => ({ ...getStoredContext(townId), rules });
  const rows = listPendingCandidates(db, now);
  const repeatKeys = new Map(rows.map(({ id, repeatKey }) => [id, repeatKey]));
  const preview: RulePreview = { count: 0, rows: [], thenApprovedCount: 0, heldCounts: {} };
  const countedKeys = new Set<string>();
  for (const candidate of loadCandidates(db, rows, getContext)) {
    const { record, resolved, context } = candidate;
    const { details, dates } = resolved.current;
    const isMatch =
      resolved.current.sourceCategory.choice?.rule?.ruleId === draft.id ||
      listRuleSubjects(resolved.current, context).every((subject) => matchesRule(draft, subject, context));
    if (!isMatch) continue;
    const heldBy = findHoldReason(draft, candidate, getContext);
    const key = `${heldBy} ${repeatKeys.get(record.id) ?? record.id}`;
    if (countedKeys.has(key)) continue;
    countedKeys.add(key);
    if (heldBy) {
      preview.heldCounts[heldBy] = (preview.heldCounts[heldBy] ?? 0) + 1;
      continue;
    }
    preview.count++;
    if (isThenApproved(draft, candidate, getContext)) preview.thenApprovedCount++;
    const when = pickWhen(dates.find((date) => getEventEnd(date) > now) ?? dates[0]!);
    const { title, location } = details;
    preview.rows.push({ ...when, id: record.id, title, location, timeZone: context.town.timeZone });
  }
  return {
    ...preview,
    rows: preview.rows.sort((a, b) => a.start - b.start).slice(0, RULE_LIMITS.previewRows),
  };
}
