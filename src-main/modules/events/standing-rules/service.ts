import type { AppContext } from '../../../app-context.ts';
import { toSingleLine } from '../../../parsers/plain-text.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getUser } from '../../../platform/database/users.ts';
import { recordUndo, runUndoable } from '../../../platform/undo/record.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { User } from '../../../shared/user.ts';
import { findSource } from '../../sources/queries/sources.ts';
import { getCategorizer } from '../categories/queries.ts';
import {
  hasCondition,
  RULE_LIMITS,
  type RuleForm,
  type RulePreview,
  type RuleSummary,
} from '../model/standing-rule.ts';
import { REGION_ID } from '../model/town.ts';
import { saveDecisions } from '../queries/actions.ts';
import { refreshUpcomingCategories } from '../queries/views.ts';
import { findTown, findTownSource } from '../towns/queries.ts';
import { applyStandingRules, revokeRuleDecisions } from './engine.ts';
import { previewDraft } from './preview.ts';
import { insertRule, listEditorIds, listRuleDecisions, listRules, setRuleRemoved } from './queries.ts';
import { ruleUndo } from './undo.ts';

/** Whether the source, the categories and the town that `form` names exist. */
function hasValidReferences(db: Db, { sourceId, categoryId, action, targetId }: RuleForm): boolean {
  const categories = getCategorizer(db);
  return (
    (sourceId === null || (!!findSource(db, sourceId) && !!findTownSource(db, sourceId))) &&
    (categoryId === null || !!categories.findById(categoryId)) &&
    (action !== 'category' || !!categories.findById(targetId)) &&
    (action !== 'town' || (targetId !== null && targetId !== REGION_ID && !!findTown(db, targetId)))
  );
}

function validateRule(db: Db, input: RuleForm): RuleForm {
  const form: RuleForm = {
    sourceId: input.sourceId,
    venue: toSingleLine(input.venue ?? '') || null,
    categoryId: input.categoryId,
    words: toSingleLine(input.words?.replaceAll('\n', ', ') ?? '') || null,
    searchesDescription: input.searchesDescription,
    action: input.action,
    targetId: input.action === 'category' || input.action === 'town' ? input.targetId : null,
  };
  if (!hasCondition(form)) throw new ProblemError('ruleNeedsCondition');
  if (form.action === 'category' && form.categoryId !== null) throw new ProblemError('ruleCategoryCondition');
  if (!hasValidReferences(db, form)) throw new ProblemError('ruleBadReference');
  return form;
}

function checkRuleExists(db: Db, id: number): void {
  if (!listRules(db).some((rule) => rule.id === id)) throw new ProblemError('ruleUnknown');
}

export function listRuleSummaries({ db, clock }: AppContext): RuleSummary[] {
  const editorIds = listEditorIds(db);
  const decisions = Map.groupBy(listRuleDecisions(db, clock.now()), ({ ruleId }) => ruleId);
  return listRules(db).map((rule) => ({
    ...rule,
    categoryId: getCategorizer(db).findById(rule.categoryId)?.id ?? rule.categoryId,
    targetId: (rule.action === 'category' && getCategorizer(db).findById(rule.targetId)?.id) || rule.targetId,
    by: getUser(db, rule.userId).name || null,
    sourceName: (rule.sourceId !== null && findSource(db, rule.sourceId)?.title) || null,
    pausedBy: !editorIds.includes(rule.userId) ? 'author' : hasValidReferences(db, rule) ? null : 'target',
    decidedCount: new Set(decisions.get(rule.id)?.map(({ rowKey }) => rowKey)).size,
  }));
}

export function previewRule(
  { db, clock }: AppContext,
  user: User,
  form: RuleForm,
  replacedId?: number,
): RulePreview {
  const draft = { ...validateRule(db, form), id: Number.MAX_SAFE_INTEGER, userId: user.id, at: clock.now() };
  return previewDraft(db, draft, replacedId, clock.now());
}

/** Creates a rule in the name of `user`, and applies it. The decisions of the rule `replacedId` stay as they are. */
export async function saveRule(
  context: AppContext,
  user: User,
  form: RuleForm,
  replacedId?: number,
): Promise<{ id: number; undo: number }> {
  const { db, clock } = context;
  const { undo, result: id } = recordUndo(context, user, ruleUndo, (tracker) => {
    if (replacedId !== undefined) {
      checkRuleExists(db, replacedId);
      tracker.track([replacedId]);
      setRuleRemoved(db, replacedId, true);
    }
    if (listRules(db).length >= RULE_LIMITS.count)
      throw new ProblemError('ruleLimit', { max: RULE_LIMITS.count });
    const insertedId = insertRule(db, validateRule(db, form), user.id, clock.now());
    tracker.trackInserted(insertedId);
    if (form.action === 'category' || replacedId !== undefined) refreshUpcomingCategories(db, clock.now());
    return insertedId;
  });
  await applyStandingRules(context);
  return { id, undo };
}

/** With `shouldRevoke`, the upcoming events that the rule decided on return to review. */
export function removeRule(
  context: AppContext,
  user: User,
  id: number,
  shouldRevoke: boolean,
): { undo: number } {
  const { db, clock } = context;
  const { undo } = runUndoable(context, user, ruleUndo, [id], () => {
    checkRuleExists(db, id);
    setRuleRemoved(db, id, true);
    if (shouldRevoke) saveDecisions(db, revokeRuleDecisions(db, id, clock.now()));
    refreshUpcomingCategories(db, clock.now());
  });
  return { undo };
}
