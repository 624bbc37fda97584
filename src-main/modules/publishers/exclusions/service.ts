import {
  formatScope,
  type ExclusionPreview,
  type Scope,
  type Exclusion,
} from '../../../crawler/model/exclusion.ts';
import { deduplicateIds } from '../../../shared/ids.ts';
import { parseScope } from '../../../crawler/model/scope-input.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { hasRole, type User } from '../../../shared/user.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { findEventsInScope, refreshEventsInScope } from '../../events/queries/removal.ts';
import {
  deleteExclusion,
  findCoveringExclusion,
  insertExclusion,
  listExclusions,
} from '../../../crawler/queries/exclusions.ts';
import { findSource } from '../../sources/queries/sources.ts';
import { countRetentionExempt } from '../../stories/queries/retention-exempt.ts';
import {
  hideStoriesInScope,
  showStoriesInScope,
  listSourceIdsInScope,
  listStoryIdsInScope,
} from '../../stories/queries/visibility.ts';
import type { AppContext } from '../../../app-context.ts';
import { listHostedFeedScopes } from '../hosted-feeds.ts';
import { getErasureStatus } from '../erasure/queries.ts';
import { exclusionUndo } from '../undo.ts';
import { runUndoable } from '../../../platform/undo/record.ts';

export interface ExclusionResult extends Scope {
  /** False if the scope was already excluded. */
  added: boolean;
}

/** An exclusion that withdraws approved events changes a publication, which requires the editor role. */
export function assertMayExclude(db: Db, user: User, scope: Scope): void {
  if (
    !hasRole(user, 'editor') &&
    !findCoveringExclusion(db, scope) &&
    findEventsInScope(db, scope).approved > 0
  )
    throw new ProblemError('notAllowed', { context: 'exclusion', scope: formatScope(scope) });
}

/** Immediately blocks requests to the scope, and hides its stories and events from all lists (P21). */
export function excludeScope(
  { db, clock }: AppContext,
  user: User,
  input: string,
  note: string | null = null,
): ExclusionResult {
  const scope = parseScope(input);
  assertMayExclude(db, user, scope);
  const details = { note: note?.trim() || null, userId: user.id, at: clock.now() };
  const addExclusion = (each: Scope): boolean => {
    if (!insertExclusion(db, { ...each, ...details })) return false;
    hideStoriesInScope(db, each);
    refreshEventsInScope(db, each);
    return true;
  };
  return db.transaction(() => {
    const added = addExclusion(scope);
    listHostedFeedScopes(db, scope).forEach(addExclusion);
    return { ...scope, added };
  });
}

export function liftExclusion({ db }: AppContext, input: string): Scope {
  const scope = parseScope(input);
  db.transaction(() => {
    const coveringExclusion = findCoveringExclusion(db, scope);
    // A hosted feed that was excluded separately, at another time, stays excluded.
    const hostedFeeds = listHostedFeedScopes(db, scope).filter(
      (feed) => findCoveringExclusion(db, feed)?.at === coveringExclusion?.at,
    );
    if (!deleteExclusion(db, scope)) {
      if (!coveringExclusion) throw new ProblemError('notExcluded', { scope: formatScope(scope) });
      throw new ProblemError('excludedMoreWidely', {
        scope: formatScope(scope),
        wider: formatScope(coveringExclusion),
      });
    }
    for (const feed of hostedFeeds) deleteExclusion(db, feed);
    for (const each of [scope, ...hostedFeeds]) {
      showStoriesInScope(db, each);
      refreshEventsInScope(db, each);
    }
  });
  return scope;
}

/** Records an undo action for the exclusions of the scope `input` and of its hosted feeds. */
function changeExclusion<Result>(
  context: AppContext,
  user: User,
  input: string,
  applyChange: () => Result,
): Result & { undo: number } {
  const scope = parseScope(input);
  const keys = [scope, ...listHostedFeedScopes(context.db, scope)].map(
    ({ domain, section }) => domain + section,
  );
  const { undo, result } = runUndoable(context, user, exclusionUndo, keys, applyChange);
  return { ...result, undo };
}

export function excludeScopeUndoably(
  context: AppContext,
  user: User,
  input: string,
  note?: string | null,
): ExclusionResult & { undo: number } {
  return changeExclusion(context, user, input, () => excludeScope(context, user, input, note));
}

/** Also wakes the scheduler, because sources in the scope may be due. */
export function liftExclusionUndoably(
  context: AppContext,
  user: User,
  input: string,
): Scope & { undo: number } {
  const lifted = changeExclusion(context, user, input, () => liftExclusion(context, input));
  context.scheduler.wake();
  return lifted;
}

export function describeExclusions({ db }: AppContext): { exclusions: Exclusion[]; erasing: boolean } {
  return { exclusions: listExclusions(db), erasing: getErasureStatus(db).pending };
}

export function previewExclusion({ db }: AppContext, input: string): ExclusionPreview {
  const scope = parseScope(input);
  const scopes = [scope, ...listHostedFeedScopes(db, scope)];
  const stories = deduplicateIds(scopes.flatMap((each) => listStoryIdsInScope(db, each)));
  const events = findEventsInScope(db, scope);
  return {
    scope: formatScope(scope),
    covered: findCoveringExclusion(db, scope) ?? null,
    sources: scopes
      .flatMap((each) => listSourceIdsInScope(db, each))
      .flatMap((id) => findSource(db, id)?.title ?? []),
    stories: stories.length,
    kept: countRetentionExempt(db, stories),
    events: events.ids.length,
    published: events.approved,
  };
}
