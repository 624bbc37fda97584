import type { HoldReason, RuleAction, StandingRule } from '../model/standing-rule.ts';
import { hasSameClock, REGION_ID } from '../model/town.ts';
import type { EventState } from '../model/vetting.ts';
import { listChanges } from '../vetting/rules/changes.ts';
import type { ComposedEvent, ResolvedEvent } from '../vetting/rules/compose.ts';
import { applyDecisions } from '../vetting/rules/decisions.ts';
import { omitInheritedEdits } from '../vetting/rules/inheritance.ts';
import { getChosenTown } from '../vetting/rules/town.ts';
import { hasEdits } from '../vetting/rules/edits.ts';
import type { Attribution, EventRecord, TownContext } from '../vetting/rules/record.ts';
import { listEventWarnings } from '../vetting/rules/warnings.ts';
import { createRuleSubject, findMatchingRules, matchesRule, type RuleSubject } from './conditions.ts';

/** An event with what the rules need to know about it beyond its record. */
export interface RuleCandidate {
  record: EventRecord;
  resolved: ResolvedEvent;
  context: TownContext;
  isExempt: boolean;
  hasSuggestions: boolean;
  /** The states in which editors have put other upcoming dates of the same repeat. */
  repeatStates: EventState[];
}

/** The rule that matches an event. It applies unless `heldBy` is set. */
export interface RuleOutcome {
  rule: StandingRule;
  heldBy: HoldReason | undefined;
}

const isByEditor = (attribution: Attribution | undefined): boolean =>
  !!attribution && attribution.userId !== null && attribution.ruleId === undefined;

/**
 * True if an editor has entered, edited, merged, moved or decided on the event. Rules then leave it alone.
 * The edits and the town that a new date inherited do not count, or a rule would stop working on a corrected row.
 */
export function hasEditorDecision(record: EventRecord): boolean {
  const ownDecisions = new Map(record.members.map(({ id, decision }) => [id, omitInheritedEdits(decision)]));
  return (
    hasEdits(applyDecisions(record, ownDecisions)) ||
    record.members.some(
      ({ listing, decision: { decided, merged, town, distinct } }) =>
        [listing?.entered, decided, merged, town?.isInherited ? undefined : town].some(isByEditor) ||
        !!distinct?.length,
    )
  );
}

const listSourceIds = ({ versions }: ComposedEvent): (number | null)[] =>
  versions.map(({ member }) => member.sourceId);

/** One subject for the dates that have the event's values, and one for each date that differs. */
export function listRuleSubjects(event: ComposedEvent, context: TownContext): RuleSubject[] {
  const allDetails = new Set(event.dates.map(({ details, facts }) => (details ? facts : event.details)));
  return [...allDetails].map((details) => {
    const categoryId =
      details.category === null ? undefined : context.categories.findByName(details.category)?.id;
    return createRuleSubject(details, listSourceIds(event), categoryId, context);
  });
}

/** A verdict needs a rule for every source of a merged event, as it publishes or hides what each of them lists. */
function coversAllSources(rules: StandingRule[], event: ComposedEvent): boolean {
  return listSourceIds(event).every((id) =>
    rules.some(({ sourceId }) => sourceId === null || sourceId === id),
  );
}

/** Returns the outcome of the highest-ranking rule with `action`, or undefined if none matches. */
export function evaluateRules(
  action: Exclude<RuleAction, 'category'>,
  { record, resolved: { current: event }, context, ...candidate }: RuleCandidate,
  getContext: (townId: number) => TownContext,
): RuleOutcome | undefined {
  const subjects = listRuleSubjects(event, context);
  const rules = findMatchingRules(action, subjects, context);
  const [rule] = rules;
  if (!rule) return undefined;
  const agreeingStates: EventState[] = action === 'approve' ? ['approved', 'changed'] : ['rejected'];
  const isApproval = action === 'approve';
  const holds: Record<HoldReason, boolean> = {
    editor:
      candidate.isExempt ||
      hasEditorDecision(record) ||
      (action === 'town'
        ? isByEditor(getChosenTown(record))
        : candidate.repeatStates.some((state) => !agreeingStates.includes(state))),
    otherRule:
      isApproval &&
      context.rules.some(
        (other) =>
          other.action === 'decline' && subjects.some((subject) => matchesRule(other, subject, context)),
      ),
    submitted: isApproval && record.members.some(({ listing }) => listing?.submitted),
    outside: isApproval && record.townId === REGION_ID,
    warning: isApproval && listEventWarnings(event, context.town.timeZone).length > 0,
    duplicate: isApproval && candidate.hasSuggestions,
    otherSource: action !== 'town' && !coversAllSources(rules, event),
    otherClock: action === 'town' && !hasSameClock(context.town, getContext(rule.targetId!).town),
  };
  return { rule, heldBy: (Object.keys(holds) as HoldReason[]).find((reason) => holds[reason]) };
}

/** True if an approved event has changed only in details that its own page has filled in. */
export function isOnlyCompleted(resolved: ResolvedEvent): boolean {
  const changes = listChanges(resolved);
  return changes.length > 0 && changes.every(({ fromPage, field }) => fromPage && field !== 'status');
}
