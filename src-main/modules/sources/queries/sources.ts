import { getUrlSite } from '../../../shared/site.ts';
import type { LayoutSelectors } from '../../../parsers/layout/model.ts';
import { ProblemError } from '../../../shared/problem.ts';
import type { ReadState, Source } from '../model/source.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema, decodeProblem } from '../../../platform/database/stored-json.ts';
import type { SourceMetadata, SourceStore } from '../../../crawler/source-store.ts';
import { getCapabilities } from '../../../crawler/source-kind.ts';

/** The user-defined title, else the publisher's, else the site. Never the URL, which may be secret. */
export const SOURCE_TITLE_SQL = 'coalesce(sources.own_title, sources.given_title, sources.site)';

const SELECT = `select id, url, site, kind, ${SOURCE_TITLE_SQL} as title, site_url as siteUrl, language,
  folder_id as folderId, pages, sections, selectors, interval_ms as intervalMs, paused, created_at as createdAt,
  next_read_at as nextReadAt, wait_reason as waitReason, last_read_at as lastReadAt,
  last_success_at as lastSuccessAt, failures, stopped, problem, etag, last_modified as lastModified,
  max_age_ms as maxAgeMs, ttl_ms as ttlMs, moved_to as movedTo, moved_reads as movedReads
  from sources where removed_at is null`;

const IS_ACTIVE_SQL = 'not paused and not stopped';

type Row = Omit<Source, 'sections' | 'selectors' | 'paused' | 'stopped' | 'problem'> & {
  sections: string;
  selectors: string | null;
  paused: number;
  stopped: number;
  problem: string | null;
};

const sectionsSchema = schema.array<string>();
const selectorsSchema = schema.nullable(schema.object<LayoutSelectors>({ record: schema.asStored }));

function selectSources(db: Db, sqlSuffix: string, ...params: unknown[]): Source[] {
  return db.all<Row>(`${SELECT} ${sqlSuffix}`, ...params).map((row) => ({
    ...row,
    sections: decodeJson(row.sections, sectionsSchema),
    selectors: decodeJson(row.selectors, selectorsSchema),
    paused: row.paused === 1,
    stopped: row.stopped === 1,
    problem: decodeProblem(row.problem),
  }));
}

export function listSources(db: Db): Source[] {
  return selectSources(db, 'order by id');
}

export type SourceOutline = Pick<
  Source,
  'id' | 'url' | 'title' | 'kind' | 'folderId' | 'failures' | 'lastSuccessAt'
> &
  Record<'paused' | 'stopped', number | boolean>;

const OUTLINE_COLUMNS = `id, url, ${SOURCE_TITLE_SQL} as title, kind, folder_id as folderId, failures,
  last_success_at as lastSuccessAt, paused, stopped`;

/** A third of the cost of `listSources`. */
export function listSourceOutlines(db: Db): SourceOutline[] {
  return db.all(`select ${OUTLINE_COLUMNS} from sources where removed_at is null order by id`);
}

export type SourceTiming = SourceOutline &
  Pick<Source, 'site' | 'intervalMs' | 'nextReadAt' | 'waitReason' | 'lastReadAt' | 'problem'>;

export function listSourceTimings(db: Db): SourceTiming[] {
  const sources = db.all<SourceTiming>(
    `select ${OUTLINE_COLUMNS}, site, interval_ms as intervalMs, next_read_at as nextReadAt, wait_reason as waitReason,
     last_read_at as lastReadAt, problem from sources where removed_at is null order by id`,
  );
  for (const source of sources)
    if (typeof source.problem === 'string') source.problem = decodeProblem(source.problem);
  return sources;
}

export function findSource(db: Db, id: number): Source | undefined {
  return selectSources(db, 'and id = ?', id)[0];
}

export function getSource(db: Db, id: number): Source {
  const source = findSource(db, id);
  if (!source) throw new ProblemError('noSuchSource', { id });
  return source;
}

export function findSourceByUrl(db: Db, url: string): Source | undefined {
  return selectSources(db, 'and url = ?', url)[0];
}

/** True if `url` is the URL of a source whose kind has `hasSecretUrl`. */
export function isSecretSourceUrl(db: Db, url: string): boolean {
  const source = findSourceByUrl(db, url);
  return source !== undefined && getCapabilities(source.kind).hasSecretUrl === true;
}

/**
 * Least recently read first (P10). A source that hit a rate limit keeps its position for the next run. After every
 * second failure it goes last instead, or one URL that always returns 429 would block its whole site.
 */
function listDueSources(db: Db, now: number): Source[] {
  const readOrder = 'iif(failed_read_count % 2 = 1, last_success_at, last_read_at) nulls first';
  return selectSources(
    db,
    `and ${IS_ACTIVE_SQL} and next_read_at <= ? order by ${readOrder}, next_read_at, id`,
    now,
  );
}

function getNextDueTime(db: Db, now: number): number | null {
  const sql = `select min(next_read_at) from sources where removed_at is null and ${IS_ACTIVE_SQL} and next_read_at > ?`;
  return db.value<number | null>(sql, now) ?? null;
}

function listActiveSources(db: Db): Source[] {
  return selectSources(db, `and ${IS_ACTIVE_SQL}`);
}

export type SourceSettings = Pick<Source, 'pages' | 'sections' | 'intervalMs' | 'paused'> & {
  title: string | null;
};

/** A removed source with the same `url` is restored under its old id, with its stories and its due time. */
export function insertSource(db: Db, { url, kind }: Pick<Source, 'url' | 'kind'>, now: number): number {
  markChanged(db, 'sources');
  return db.value<number>(
    `insert into sources (url, site, kind, pages, sections, created_at, next_read_at)
     values (:url, :site, :kind, 'none', '[]', :now, :now)
     on conflict (url) do update set removed_at = null, paused = 0, stopped = 0, kind = :kind, etag = null, last_modified = null
     returning id`,
    { url, site: getUrlSite(url), kind, now },
  ) as number;
}

export function saveSourceSettings(db: Db, id: number, settings: Partial<SourceSettings>): void {
  const columns = {
    own_title: settings.title,
    pages: settings.pages,
    sections: settings.sections && JSON.stringify(settings.sections),
    interval_ms: settings.intervalMs,
    paused: settings.paused === undefined ? undefined : Number(settings.paused),
  };
  for (const [column, value] of Object.entries(columns)) {
    if (value !== undefined) db.run(`update sources set ${column} = ? where id = ?`, value, id);
  }
  markChanged(db, 'sources');
}

export function saveSourceSelectors(db: Db, id: number, selectors: LayoutSelectors | null): void {
  db.run('update sources set selectors = ? where id = ?', selectors && JSON.stringify(selectors), id);
  markChanged(db, 'sources');
}

/** Makes the next read unconditional, so that it returns the body. */
export function clearValidators(db: Db, id: number): void {
  db.run('update sources set etag = null, last_modified = null where id = ?', id);
}

/** Returns false if another source, including a removed one, has `url`. */
export function moveSource(db: Db, id: number, url: string): boolean {
  markChanged(db, 'sources');
  return (
    db.run('update or ignore sources set url = ?, site = ? where id = ?', url, getUrlSite(url), id).changes >
    0
  );
}

/** Stores the metadata that a source reports. Omitted fields are unchanged. */
function saveSourceMetadata(db: Db, id: number, { title, siteUrl, language }: SourceMetadata): void {
  db.run(
    `update sources set given_title = coalesce(?, given_title), site_url = coalesce(?, site_url),
     language = coalesce(?, language) where id = ?`,
    title ?? null,
    siteUrl ?? null,
    language ?? null,
    id,
  );
}

export function saveReadState(db: Db, id: number, state: ReadState): void {
  db.run(
    `update sources set next_read_at = :nextReadAt, wait_reason = :waitReason, last_read_at = :lastReadAt,
     last_success_at = :lastSuccessAt, failures = :failures, stopped = :stopped, problem = :problem, etag = :etag,
     last_modified = :lastModified, max_age_ms = :maxAgeMs, ttl_ms = :ttlMs, moved_to = :movedTo,
     failed_read_count = iif(:lastReadAt is :lastSuccessAt, 0, failed_read_count + (last_read_at is not :lastReadAt)),
     moved_reads = :movedReads where id = :id`,
    { ...state, id, stopped: Number(state.stopped), problem: state.problem && JSON.stringify(state.problem) },
  );
  markChanged(db, 'sources');
}

/** A null `at` restores the source. Returns false if nothing changed. */
export function setSourceRemoved(db: Db, id: number, at: number | null): boolean {
  markChanged(db, 'sources');
  const sql = 'update sources set removed_at = :at where id = :id and (removed_at is null) <> (:at is null)';
  return db.run(sql, { at, id }).changes > 0;
}

/** After the clock was set back, moves read times that are later than `now` to `now`. */
function rebaseReadTimes(db: Db, now: number): void {
  db.run(
    `update sources set next_read_at = next_read_at - (coalesce(last_read_at, created_at) - :now),
       last_read_at = min(last_read_at, :now), last_success_at = min(last_success_at, :now), created_at = min(created_at, :now)
     where coalesce(last_read_at, created_at) > :now`,
    { now },
  );
}

export function createSourceStore(db: Db): SourceStore {
  return {
    find: (id) => findSource(db, id),
    findByUrl: (url) => findSourceByUrl(db, url),
    listActive: () => listActiveSources(db),
    listDue: (now) => listDueSources(db, now),
    getNextDueTime: (now) => getNextDueTime(db, now),
    rebaseReadTimes: (now) => rebaseReadTimes(db, now),
    changeUrl: (id, url) => moveSource(db, id, url),
    saveMetadata: (id, metadata) => saveSourceMetadata(db, id, metadata),
    saveReadState: (id, state) => saveReadState(db, id, state),
  };
}
