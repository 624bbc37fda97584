import type { Category } from '../../model/category.ts';
import { createRuleSubject, findMatchingRules } from '../../standing-rules/conditions.ts';
import type { EffectiveListing } from './listing.ts';
import type { CategoryChoice, EventRecord, TownContext } from './record.ts';
import type { SourceEvent } from './source-values.ts';

/** An event's category before edits. */
export interface SourceCategory {
  category: Category | undefined;
  choice: CategoryChoice | null;
  /** Set if the default of this listing's source replaces `choice`. */
  defaultOwner: EffectiveListing | undefined;
}

/** Returns the category that an unapproved event has. It follows the list, the mapping, the rules and corrections. */
export function suggestCategory(
  { shared, versions }: SourceEvent,
  context: TownContext,
): CategoryChoice | null {
  const { listing } = shared.owners.category.version;
  const typed = listing.entered && context.categories.findByReference(shared.facts.category);
  if (typed) return { id: typed.id, origin: 'label' };
  const sourceIds = versions.map(({ member }) => member.sourceId);
  const rule = findMatchingRules(
    'category',
    [createRuleSubject(shared.facts, sourceIds, undefined, context)],
    context,
  ).find(({ targetId }) => context.categories.findById(targetId));
  if (rule)
    return {
      id: rule.targetId!,
      origin: 'rule',
      rule: { userId: rule.userId, at: rule.at, ruleId: rule.id },
    };
  return context.categories.suggest(shared.facts, context.town.name);
}

/** An approval fixes the choice, so that nothing learnt or mapped later changes what is published. */
export function chooseCategory(
  record: EventRecord,
  { current, approved }: { current: SourceEvent; approved: SourceEvent | null },
  context: TownContext,
): CategoryChoice | null {
  if (!approved) return suggestCategory(current, context);
  const { category } = record.members[0].decision;
  if (category !== undefined) return category;
  // Formats up to 14 published the source's own text.
  const legacy = context.categories.findByReference(approved.shared.facts.category);
  return legacy ? { id: legacy.id, origin: 'label' } : null;
}

/** A source's default outranks only a guess from the text. Like every source setting, it applies at once. */
export function resolveCategory(
  record: EventRecord,
  stages: Parameters<typeof chooseCategory>[1],
  context: TownContext,
): SourceCategory {
  const { categories } = context;
  const choice = chooseCategory(record, stages, context);
  const chosen = categories.findById(choice?.id);
  const defaultOwner =
    chosen && choice?.origin !== 'text'
      ? undefined
      : (stages.approved ?? stages.current).versions.find(
          ({ source, member }) => source?.defaultCategory && !(stages.approved && member.decision.unreviewed),
        );
  const category = defaultOwner ? categories.findByName(defaultOwner.source!.defaultCategory!) : chosen;
  return { category, choice, defaultOwner };
}
