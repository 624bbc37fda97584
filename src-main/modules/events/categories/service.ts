import type { AppContext } from '../../../app-context.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { recordUndo, runUndoable } from '../../../platform/undo/record.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { User } from '../../../shared/user.ts';
import { splitLabels, type Category, type CategoryOverview, type LabelMapping } from '../model/category.ts';
import type { EventAction } from '../model/vetting.ts';
import { createTownContextCache } from '../queries/context.ts';
import { loadEventRecords } from '../queries/records.ts';
import { refreshAfterListChange, refreshUpcomingCategories } from '../queries/views.ts';
import { listTowns } from '../towns/queries.ts';
import { runEventAction } from '../vetting/action.ts';
import { suggestCategory } from '../vetting/rules/category.ts';
import type { Decisions } from '../vetting/rules/decisions.ts';
import { hasEditedField } from '../vetting/rules/edits.ts';
import { selectSourceValues } from '../vetting/rules/source-values.ts';
import { getLabelKey, LABEL_RANKS } from './categorizer.ts';
import type { StoredCategory } from './category-list.ts';
import * as queries from './queries.ts';
import { categoryUndo, mappingUndo } from './undo.ts';
import {
  countUpcomingByCategory,
  listUncategorizedApprovedIds,
  listUpcomingLabels,
} from '../queries/category-usage.ts';

export const getCategories = ({ db }: AppContext): Category[] => queries.listCategories(db);

/** Returns the decisions that give the uncategorized approved events their suggested category. */
function buildMissingCategories(db: Db, now: number): Decisions {
  const getContext = createTownContextCache(db);
  return new Map(
    loadEventRecords(db, listUncategorizedApprovedIds(db, now)).flatMap((record) => {
      const context = getContext(record.townId);
      const { approved } = selectSourceValues(record, context);
      const category = approved && !hasEditedField(record, 'category') && suggestCategory(approved, context);
      return category ? [[record.id, { ...record.members[0].decision, category }]] : [];
    }),
  );
}

export function getCategoryOverview({ db, clock }: AppContext): CategoryOverview {
  const categorizer = queries.getCategorizer(db);
  const counts = countUpcomingByCategory(db, clock.now());
  return {
    categories: categorizer.categories.map((category) => ({
      ...category,
      eventCount: counts.get(category.name) ?? 0,
      suggestedId: category.isLegacy ? categorizer.mapLabel(category.name).categoryId : null,
    })),
    fillableCount: buildMissingCategories(db, clock.now()).size,
  };
}

export function fillMissingCategories(context: AppContext, user: User): EventAction {
  return runEventAction(context, user, ({ at }) => buildMissingCategories(context.db, at));
}

function getListedCategory(db: Db, id: number): StoredCategory {
  const category = queries.listStoredCategories(db).find((row) => row.id === id && !row.isRemoved);
  if (!category) throw new ProblemError('categoryUnknown');
  return category;
}

export function addCategory(context: AppContext, user: User, name: string): { id: number; undo: number } {
  const { db, clock } = context;
  const { undo, result: id } = recordUndo(context, user, categoryUndo, (tracker) => {
    const insertedId = queries.insertCategory(db, queries.validateCategoryName(db, name));
    tracker.trackInserted(insertedId);
    refreshUpcomingCategories(db, clock.now());
    return insertedId;
  });
  return { id, undo };
}

/** Saves the result of `buildChanges` as one undo action. */
function changeCategories(
  context: AppContext,
  user: User,
  buildChanges: () => StoredCategory[],
): { undo: number } {
  const { undo } = recordUndo(context, user, categoryUndo, (tracker) => {
    const changes = buildChanges();
    tracker.track(changes.map(({ id }) => id));
    for (const category of changes) queries.updateCategory(context.db, category);
    refreshAfterListChange(context.db, context.clock.now());
  });
  return { undo };
}

/** Saving a legacy category makes it a regular one. */
export function renameCategory(context: AppContext, user: User, id: number, input: string): { undo: number } {
  const { db } = context;
  return changeCategories(context, user, () => {
    const category = getListedCategory(db, id);
    const name = queries.validateCategoryName(db, input, id);
    // An unchanged default name stays translated.
    const isUnchanged = name === queries.getCategorizer(db).findById(id)?.name;
    return [{ ...category, name: isUnchanged ? category.name : name, isLegacy: false }];
  });
}

/** Puts the categories `ids` first, in that order. */
export function reorderCategories(context: AppContext, user: User, ids: number[]): { undo: number } {
  const { db } = context;
  const orderedIds = [...new Set([...ids, ...queries.listCategories(db).map(({ id }) => id)])];
  const { undo } = runUndoable(context, user, categoryUndo, orderedIds, () => {
    for (const [index, id] of orderedIds.entries())
      queries.updateCategory(db, { ...getListedCategory(db, id), position: index + 1 });
  });
  return { undo };
}

/** The events of each category `id` move to its `into`, or lose their category if that is null. */
export function removeCategories(
  context: AppContext,
  user: User,
  removals: { id: number; into: number | null }[],
): { undo: number } {
  const { db } = context;
  const removedIds = new Set(removals.map(({ id }) => id));
  return changeCategories(context, user, () =>
    removals.map(({ id, into }) => {
      if (into !== null && removedIds.has(getListedCategory(db, into).id))
        throw new ProblemError('categoryMergeTarget');
      return { ...getListedCategory(db, id), isRemoved: true, mergedInto: into };
    }),
  );
}

/** Lists the labels of upcoming events, the most used first. Excluded and removed sources are omitted. */
export function listLabelMappings({ db, clock }: AppContext): LabelMapping[] {
  const [town] = listTowns(db);
  if (!town) return [];
  const { sources, categories } = createTownContextCache(db)(town.id);
  const uses = listUpcomingLabels(db, clock.now())
    .filter(({ sourceId }) => sources.has(sourceId))
    .flatMap((row) => splitLabels(row.labels).map((label) => ({ ...row, label })));
  const mappings = [...Map.groupBy(uses, ({ label }) => getLabelKey(label)).values()].map((group) => {
    const { label } = group[0]!;
    const { categoryId, rank } = categories.mapLabel(label);
    return {
      label,
      sourceNames: [...new Set(group.map(({ sourceId }) => sources.get(sourceId)!.name))],
      eventCount: new Set(group.map(({ rowKey }) => rowKey)).size,
      categoryId,
      isManual: rank === LABEL_RANKS.manual,
    };
  });
  return mappings.sort((a, b) => b.eventCount - a.eventCount || a.label.localeCompare(b.label));
}

/** A null `categoryId` ignores `label`, and an undefined one restores its automatic mapping. */
export function mapLabel(
  context: AppContext,
  user: User,
  { label, categoryId }: { label: string; categoryId?: number | null | undefined },
): { undo: number } {
  const { db, clock } = context;
  const { undo } = runUndoable(context, user, mappingUndo, [getLabelKey(label)], () => {
    if (typeof categoryId === 'number') getListedCategory(db, categoryId);
    queries.saveMapping(db, getLabelKey(label), categoryId);
    refreshUpcomingCategories(db, clock.now());
  });
  return { undo };
}
