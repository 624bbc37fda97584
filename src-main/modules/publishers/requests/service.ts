import { formatScope } from '../../../crawler/model/exclusion.ts';
import type { Language } from '../../../shared/language.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { Correction, ItemRef, RequestDraft } from '../model/request.ts';
import { getHostSite } from '../../../shared/site.ts';
import { MINUTE } from '../../../shared/units.ts';
import type { User } from '../../../shared/user.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { findCoveringExclusion } from '../../../crawler/queries/exclusions.ts';
import { getPolicy } from '../../../crawler/queries/policy.ts';
import {
  addRequestStep,
  listCorrectionSteps,
  deleteRequest,
  getRequest,
  insertRequest,
  markLanguageChosen,
  setRequestClosed,
  updateRequest,
} from './queries.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import type { AppContext } from '../../../app-context.ts';
import { findCandidate, listItemExports } from './candidates.ts';
import { eraseScope } from '../erasure/service.ts';
import { excludeScope } from '../exclusions/service.ts';
import { assignPublisher, inferPublisher, setPublisher } from './request-publisher.ts';

export { listClosedRequests, listOpenRequests } from './queries.ts';

/** A client's clock may be slightly ahead of the shared server's. */
const CLOCK_TOLERANCE_MS = 5 * MINUTE;

function assertNotInFuture({ clock }: AppContext, receivedAt: number): void {
  if (receivedAt > clock.now() + CLOCK_TOLERANCE_MS) throw new ProblemError('receivedInFuture');
}

export type NewRequest = Omit<RequestDraft, 'language'> & {
  language?: Language | undefined;
  /** The story or event from whose menu the request is logged. */
  item?: ItemRef | undefined;
};

/** The deadline runs from when the request reached the newsroom, not from when it was logged (P25). */
export function logRequest(context: AppContext, user: User, draft: NewRequest): number {
  const { db } = context;
  assertNotInFuture(context, draft.receivedAt);
  const site = (draft.item && findCandidate(db, draft.item)?.site) ?? inferPublisher(db, draft.target);
  return db.transaction(() => {
    const id = insertRequest(db, {
      ...draft,
      language: draft.language ?? getSettings(db)['desk.language'],
      dueAt: draft.receivedAt + getPolicy(db).requestDeadlineMs,
      userId: user.id,
    });
    if (draft.language) markLanguageChosen(db, id);
    setPublisher(db, id, site);
    return id;
  });
}

export function logClosedTakedown(context: AppContext, user: User, targetUrl: string | null): number {
  const at = context.clock.now();
  const id = logRequest(context, user, {
    kind: 'takedown',
    target: targetUrl ?? '',
    sender: '',
    note: '',
    receivedAt: at,
  });
  setRequestClosed(context.db, id, { at, userId: user.id });
  return id;
}

export function editRequest(context: AppContext, id: number, changes: Partial<RequestDraft>): void {
  const before = getRequest(context.db, id);
  const after = { ...before, ...changes };
  if (changes.receivedAt !== undefined) assertNotInFuture(context, changes.receivedAt);
  const { db } = context;
  db.transaction(() => {
    updateRequest(db, { ...after, dueAt: before.dueAt + after.receivedAt - before.receivedAt });
    if (changes.language) markLanguageChosen(db, id);
    if (after.target === before.target) return;
    // An item that was taken down can no longer be found by its title.
    setPublisher(db, id, inferPublisher(db, after.target) ?? (before.steps.length > 0 ? before.site : null));
  });
}

export function closeRequest({ db, clock }: AppContext, user: User, id: number): void {
  if (getRequest(db, id).closedAt === null) setRequestClosed(db, id, { at: clock.now(), userId: user.id });
}

export function reopenRequest({ db }: AppContext, id: number): void {
  setRequestClosed(db, getRequest(db, id).id, null);
}

/** Deletes a request that was logged by mistake. One with steps is evidence, so it throws `requestHasSteps`. */
export function discardRequest({ db }: AppContext, id: number): void {
  if (getRequest(db, id).steps.length > 0) throw new ProblemError('requestHasSteps');
  deleteRequest(db, id);
}

/** If the scope was already excluded, the step records the time of that exclusion, for the reply. */
export function excludeOnRequest(
  context: AppContext,
  user: User,
  id: number,
  input: string,
  note: string | null,
): void {
  const { db, clock } = context;
  db.transaction(() => {
    const { steps } = getRequest(db, id);
    const scope = excludeScope(context, user, input, note);
    const targetUrl = formatScope(scope);
    if (!scope.added && steps.some((step) => step.deed === 'excluded' && step.address === targetUrl)) return;
    addRequestStep(db, id, {
      deed: 'excluded',
      address: targetUrl,
      userId: user.id,
      at: findCoveringExclusion(db, scope)?.at ?? clock.now(),
    });
    assignPublisher(db, id, getHostSite(scope.domain));
  });
}

export async function eraseOnRequest(
  context: AppContext,
  user: User,
  id: number,
  input: string,
): Promise<void> {
  excludeOnRequest(context, user, id, input, null);
  const targetUrl = formatScope(await eraseScope(context, user, input));
  addRequestStep(context.db, id, {
    deed: 'erased',
    address: targetUrl,
    userId: user.id,
    at: context.clock.now(),
  });
}

export function attachCorrection(
  { db, clock }: AppContext,
  user: User,
  id: number,
  item: ItemRef,
  text: string,
): void {
  const candidate = findCandidate(db, item);
  if (!candidate) throw new ProblemError('notFound');
  const { url: targetUrl, handovers } = candidate;
  addRequestStep(db, getRequest(db, id).id, {
    deed: 'corrected',
    address: targetUrl,
    handovers,
    correction: { text, item },
    userId: user.id,
    at: clock.now(),
  });
  assignPublisher(db, id, candidate.site);
}

/** Each correction includes all citations and exports of `item` so far. */
export function listCorrections(db: Db, item: ItemRef): Correction[] {
  return listCorrectionSteps(db, item).map((correction) => ({
    ...correction,
    handovers: listItemExports(db, item.type, [item.id]),
  }));
}
