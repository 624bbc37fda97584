import type { Language } from '../../../shared/language.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type {
  RequestActionKind,
  ItemRef,
  PublisherRequest,
  RequestDetail,
  RequestDraft,
  RequestStep,
  ItemExports,
} from '../model/request.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';

const COLUMNS = `id, kind, target, sender, note, language, site, received_at as receivedAt, due_at as dueAt,
  (select name from users where id = user_id) as loggedBy, closed_at as closedAt,
  (select name from users where id = closed_by) as closedBy`;

/** The most urgent first. */
export function listOpenRequests(db: Db): PublisherRequest[] {
  return db.all(`select ${COLUMNS} from requests where closed_at is null order by due_at`);
}

export function listClosedRequests(db: Db, limit: number): PublisherRequest[] {
  return db.all(
    `select ${COLUMNS} from requests where closed_at is not null order by closed_at desc limit ?`,
    limit,
  );
}

/**
 * Returns the requests that missed `dueAt`. `settledAt` is the time of the last step other than an erasure, else the
 * closing time.
 */
export function listLateRequests(
  db: Db,
  since: number,
  now: number,
): (PublisherRequest & { settledAt: number | null })[] {
  return db.all(
    `select ${COLUMNS}, coalesce((select max(at) from request_steps where request_id = requests.id and deed <> 'erased'),
       closed_at) as settledAt
     from requests where coalesce(settledAt, :now) > due_at and coalesce(settledAt, :now) >= :since`,
    { since, now },
  );
}

const { array, asStored, nullable, object } = schema;
const itemExportsSchema = object<ItemExports>({
  handouts: array(object({ kind: asStored, format: asStored, by: asStored, at: asStored })),
  exports: array(
    object({
      id: asStored,
      town: asStored,
      format: asStored,
      from: asStored,
      to: asStored,
      by: nullable(),
      at: asStored,
    }),
  ),
});

export function getRequest(db: Db, id: number): RequestDetail {
  const request = db.get<PublisherRequest>(`select ${COLUMNS} from requests where id = ?`, id);
  if (!request) throw new ProblemError('notFound');
  const steps = db.all<Omit<RequestStep, 'handovers'> & { handovers: string }>(
    `select request_steps.id, deed, address, correction, handovers, users.name as by, at
     from request_steps join users on users.id = user_id where request_id = ? order by request_steps.id`,
    id,
  );
  return {
    ...request,
    steps: steps.map((step) => ({ ...step, handovers: decodeJson(step.handovers, itemExportsSchema) })),
  };
}

export function insertRequest(db: Db, request: RequestDraft & { dueAt: number; userId: number }): number {
  markChanged(db, 'requests');
  return db.value<number>(
    `insert into requests (kind, target, sender, note, language, received_at, due_at, user_id)
     values (:kind, :target, :sender, :note, :language, :receivedAt, :dueAt, :userId) returning id`,
    request,
  ) as number;
}

export function updateRequest(db: Db, request: RequestDraft & { id: number; dueAt: number }): void {
  db.run(
    `update requests set kind = :kind, target = :target, sender = :sender, note = :note, language = :language,
       received_at = :receivedAt, due_at = :dueAt where id = :id`,
    request,
  );
  markChanged(db, 'requests');
}

/** Sets a request's publisher and, unless a user has chosen one, the language of its reply. */
export function setRequestSite(db: Db, id: number, site: string | null, language: Language): void {
  db.run(
    'update requests set site = ?, language = iif(is_language_chosen, language, ?) where id = ?',
    site,
    language,
    id,
  );
  markChanged(db, 'requests');
}

export function markLanguageChosen(db: Db, id: number): void {
  db.run('update requests set is_language_chosen = 1 where id = ?', id);
}

export interface TakedownStep {
  requestId: number;
  stepId: number;
  address: string | null;
  lookupKeys: number[];
}

/** The steps that took down an item or blocked a URL, those that deleted something first, then oldest first. */
export function listTakedownSteps(db: Db): TakedownStep[] {
  return db
    .all<Omit<TakedownStep, 'lookupKeys'> & { lookupKeys: string }>(
      `select request_id as requestId, id as stepId, address, lookup_keys as lookupKeys from request_steps
       where deed in ('withdrawn', 'blocked') order by deed = 'blocked', id`,
    )
    .map((step) => ({ ...step, lookupKeys: decodeJson(step.lookupKeys, schema.array<number>()) }));
}

/** A null `closing` reopens the request. */
export function setRequestClosed(db: Db, id: number, closing: { at: number; userId: number } | null): void {
  db.run(
    'update requests set closed_at = ?, closed_by = ? where id = ?',
    closing?.at ?? null,
    closing?.userId ?? null,
    id,
  );
  markChanged(db, 'requests');
}

export function deleteRequest(db: Db, id: number): void {
  db.run('delete from requests where id = ?', id);
  markChanged(db, 'requests');
}

export interface NewStep {
  deed: RequestActionKind;
  address: string | null;
  userId: number;
  at: number;
  handovers?: ItemExports;
  /** Hashes of the URLs and titles of an item that is taken down. */
  lookupKeys?: number[];
  correction?: { text: string; item: ItemRef };
}

export function addRequestStep(db: Db, requestId: number, step: NewStep): void {
  const { deed, address, userId, at, handovers = { handouts: [], exports: [] }, correction } = step;
  const getItemId = (type: ItemRef['type']): number | null =>
    correction?.item.type === type ? correction.item.id : null;
  db.run(
    `insert into request_steps (request_id, deed, address, correction, story_id, event_id, handovers, user_id, at, lookup_keys)
     values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    requestId,
    deed,
    address,
    correction?.text ?? null,
    getItemId('story'),
    getItemId('event'),
    JSON.stringify(handovers),
    userId,
    at,
    JSON.stringify(step.lookupKeys ?? []),
  );
  markChanged(db, 'requests');
}

export function listCorrectionSteps(
  db: Db,
  { type, id }: ItemRef,
): { requestId: number; text: string; at: number }[] {
  return db.all(
    `select request_id as requestId, correction as text, at from request_steps
     where ${type === 'story' ? 'story_id' : 'event_id'} = ? order by id`,
    id,
  );
}
