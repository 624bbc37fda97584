import { getPageIdentity } from '../../../shared/url.ts';
import { getCanonicalIdentity } from '../../../shared/canonical-url.ts';
import { getNameKey } from '../model/names.ts';
import type { ActionScope } from '../model/vetting.ts';
import { createScopeMatcher, type Scope } from '../../../crawler/model/exclusion.ts';
import { getUrlSite } from '../../../shared/site.ts';
import { composeEventStage } from '../vetting/rules/compose.ts';
import type { EventRecord, Member, TownContext } from '../vetting/rules/record.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { indexEvents } from '../search/queries.ts';
import { getPageKey } from '../../../shared/hash-keys.ts';
import { hasTakedownKey, insertTombstones } from '../../stories/queries/tombstone-keys.ts';
import { deleteEventUndoActions } from './actions.ts';
import { createTownContextCache } from './context.ts';
import { listEventIdsBySources } from './listings.ts';
import { listRepeatIds } from './repeats.ts';
import { findMember, getHeadIds, loadEventRecords, saveDecision } from './records.ts';
import {
  createEventTombstones,
  createRepeatsTombstones,
  getPrivateEventKey,
  hasEventTombstone,
  type EventFingerprintInput,
} from './tombstones.ts';
import { refreshEvents, updateExamples } from './views.ts';

function listAgendaSourceIdsInScope(db: Db, scope: Scope): number[] {
  const isInScope = createScopeMatcher([scope]);
  const sql = 'select id, url, public_page as page from sources join agenda_sources on source_id = id';
  const sources = db.all<{ id: number; url: string; page: string | null }>(sql);
  return sources
    .filter(({ url, page }) => isInScope(url) || (page !== null && isInScope(page)))
    .map(({ id }) => id);
}

/** Returns a superset of the events that `scope` affects. */
function findCandidateEventIds(db: Db, scope: Scope): number[] {
  const linking = db.column<number>(
    'select id from events indexed by events_by_town where instr(hosts, ?)',
    scope.domain,
  );
  return getHeadIds(db, [...linking, ...listEventIdsBySources(db, listAgendaSourceIdsInScope(db, scope))]);
}

/**
 * Call it after an exclusion is created or lifted: hides or restores the publisher's events, whichever source listed
 * them (P21).
 */
export function refreshEventsInScope(db: Db, scope: Scope): void {
  refreshEvents(db, findCandidateEventIds(db, scope));
}

/** Call it after a source is removed or restored. */
export function refreshSourceEvents(db: Db, sourceId: number): void {
  refreshEvents(db, listEventIdsBySources(db, [sourceId]));
}

/** Returns the members whose source or page URL is in `scope`. */
function listMembersInScope(db: Db, scope: Scope): { record: EventRecord; member: Member }[] {
  const isInScope = createScopeMatcher([scope]);
  const sources = new Set<number | null>(listAgendaSourceIdsInScope(db, scope));
  return loadEventRecords(db, findCandidateEventIds(db, scope)).flatMap((record) =>
    record.members
      .filter(
        ({ sourceId, listing }) =>
          listing &&
          (sources.has(sourceId) ||
            [listing.details.url, listing.page?.url].some((url) => url && isInScope(url))),
      )
      .map((member) => ({ record, member })),
  );
}

/** Returns the stored events in `scope`, whether or not it is excluded. */
export function findEventsInScope(db: Db, scope: Scope): { ids: number[]; approved: number } {
  const records = [...new Set(listMembersInScope(db, scope).map(({ record }) => record))];
  const approved = records.filter(({ members }) => members[0].decision.verdict === 'approved').length;
  return { ids: records.map(({ id }) => id), approved };
}

/**
 * Deletes listings and every copy of their text. An event that another source lists is retained, with its decisions.
 */
export function eraseListings(db: Db, ids: number[]): void {
  const idsJson = JSON.stringify(ids);
  const erased = new Set(ids);
  const records = loadEventRecords(db, ids);
  db.run(
    `update event_pages set facts = null, url = '', moved_to = null, problem = null
    where key in (select page_key from event_listings where event_id in ${JSON_LIST_SQL})`,
    idsJson,
  );
  db.run(`delete from event_listings where event_id in ${JSON_LIST_SQL}`, idsJson);
  deleteEventUndoActions(db, ids);
  for (const id of ids) db.deferUntilCommit(indexEvents, [id, null]);
  for (const { members } of records) {
    updateExamples(db, members);
    const hasRemainingListing = members.some(({ id, listing }) => listing && !erased.has(id));
    for (const [index, { id, decision }] of members.entries()) {
      if (!hasRemainingListing) db.deferUntilCommit(indexEvents, [id, null]);
      if (!hasRemainingListing || (index > 0 && erased.has(id)))
        db.run('delete from events where id = ?', id);
      else if (erased.has(id)) saveDecision(db, id, { ...decision, seen: undefined });
    }
  }
  refreshEvents(
    db,
    records.map(({ id }) => id),
  );
  markChanged(db, 'events');
}

/** Erases the listings in `scope`, and returns the number of affected events. */
export function eraseEventsInScope(db: Db, scope: Scope): number {
  const found = listMembersInScope(db, scope);
  db.run(
    `update agenda_sources set skipped = '[]' where source_id in ${JSON_LIST_SQL}`,
    JSON.stringify(listAgendaSourceIdsInScope(db, scope)),
  );
  eraseListings(
    db,
    found.map(({ member }) => member.id),
  );
  return new Set(found.map(({ record }) => record)).size;
}

/** Returns the events whose page is `url`, ignoring tracking parameters. */
export function findEventIdsByUrl(db: Db, url: string): number[] {
  const sql = 'select event_id as id, url from event_listings where page_key = ?';
  const listings = db.all<{ id: number; url: string }>(sql, getPageKey(url));
  const exact = listings.filter((listing) => getPageIdentity(listing.url) === getPageIdentity(url));
  return getHeadIds(
    db,
    (exact.length > 0 ? exact : listings).map(({ id }) => id),
  );
}

/** The events whose page is, or once was, `url` or its mobile or AMP variant. */
export function findEventsByCanonicalUrl(db: Db, url: string): number[] {
  const identity = getCanonicalIdentity(url);
  const rows = db.all<{ id: number; url: string }>(
    `select event_id as id, url from event_listings where instr(url, :site)
     union select event_id, url from event_revisions where instr(url, :site)`,
    { site: getUrlSite(url) },
  );
  return getHeadIds(
    db,
    rows.filter((row) => getCanonicalIdentity(row.url) === identity).map(({ id }) => id),
  );
}

type Revision = EventFingerprintInput['listing']['details'] & {
  uid: string | null;
  series: number;
  start: number;
};

/** Every version of a member: the current one, the approved one, and those that its source replaced. */
function listVersions(db: Db, { id, sourceId, listing, decision }: Member): EventFingerprintInput[] {
  const uid = db.value<string | null>('select uid from event_listings where event_id = ?', id) ?? null;
  const revisions = db.all<Revision>(
    'select uid, title_key as title, location, url, series, start from event_revisions where event_id = ?',
    id,
  );
  return [
    ...[listing, decision.seen].flatMap((each) => (each ? { listing: each, sourceId, uid, id } : [])),
    ...revisions.map((revision) => ({
      listing: { details: revision, series: revision.series === 1, dates: [revision] },
      sourceId,
      uid: revision.uid,
      id,
    })),
  ];
}

/** A fingerprint depends on a town's name and venues, so it is taken for the event's town and for its sources'. */
function listFingerprintContexts({ townId, members }: EventRecord, context: TownContext): TownContext[] {
  const sourceTownIds = members.flatMap(({ sourceId }) => context.sources.get(sourceId ?? NaN)?.townId ?? []);
  return [...new Set([townId, ...sourceTownIds])].map(context.region.getContext);
}

/**
 * Deletes those of the events, or of all, that tombstones cover, and returns their ids. Each adds tombstones for
 * its own versions, which another copy of the database may hold without the version that matched.
 */
export function deleteTakenDownEvents(db: Db, ids: number[] = db.column('select id from events')): number[] {
  const getContext = createTownContextCache(db);
  const takenDown = loadEventRecords(db, ids).filter((record) => {
    const contexts = listFingerprintContexts(record, getContext(record.townId));
    const versions = record.members.flatMap((member) => listVersions(db, member));
    if (!contexts.some((context) => versions.some((version) => hasEventTombstone(db, version, context))))
      return false;
    for (const context of contexts)
      for (const version of versions) createEventTombstones(db, version, context, 'copy');
    return true;
  });
  eraseListings(
    db,
    takenDown.flatMap(({ members }) => members.map((member) => member.id)),
  );
  return takenDown.map(({ id }) => id);
}

/**
 * Handles an imported event that matched a tombstone. It gets tombstones of its own, as the source may change the part
 * that matched. `storedId` is the listing that it was paired with, if any.
 */
export function dropTakenDownListing(
  db: Db,
  imported: EventFingerprintInput,
  storedId: number | undefined,
  context: TownContext,
): void {
  if (storedId !== undefined) {
    for (const version of listVersionsById(db, storedId)) createEventTombstones(db, version, context, 'copy');
    eraseListings(db, [storedId]);
  }
  createEventTombstones(db, imported, context, 'copy');
}

function listVersionsById(db: Db, id: number): EventFingerprintInput[] {
  const member = findMember(db, id);
  return member ? listVersions(db, member) : [];
}

const getPrivateKeys = (db: Db, id: number): number[] => listVersionsById(db, id).map(getPrivateEventKey);

/** Deletes listings that their source has made private (P8), with tombstones that a restore applies. */
export function erasePrivateListings(db: Db, ids: number[]): void {
  insertTombstones(
    db,
    ids.flatMap((id) => getPrivateKeys(db, id)),
    'takedown',
  );
  eraseListings(db, ids);
}

/** Deletes from a backup the listings that were made private after it was written. */
export function removePrivateListings(db: Db): void {
  const ids = db.column<number>('select event_id from event_listings where uid is not null');
  const privateIds = ids.filter((id) => hasTakedownKey(db, getPrivateKeys(db, id)));
  db.transaction(() => erasePrivateListings(db, privateIds));
}

/**
 * P22: permanently deletes an event, with its copies in other sources and towns, and creates content-free tombstones.
 * Unless `scope` is `date`, it covers the event's repeats, including later ones.
 * Returns the deleted ids, which are empty if `id` does not exist.
 */
export function takeDownEvent(db: Db, id: number, scope: ActionScope = 'row'): number[] {
  const repeatIds = getHeadIds(db, [id]).flatMap((headId) => listRepeatIds(db, headId));
  const isOneDate = scope === 'date' && repeatIds.length > 1;
  const records = loadEventRecords(db, isOneDate ? [id] : repeatIds);
  const getContext = createTownContextCache(db);
  const versions = records.flatMap((record) => {
    const context = getContext(record.townId);
    const edited = composeEventStage(record, context, 'current');
    const recordVersions = record.members.flatMap((member) => listVersions(db, member));
    if (edited) recordVersions.push({ listing: edited, sourceId: null, uid: null });
    for (const townContext of listFingerprintContexts(record, context))
      for (const each of recordVersions)
        createEventTombstones(db, each, townContext, isOneDate ? 'date' : 'target');
    return recordVersions;
  });
  if (records.length > 1) {
    const listings = records.flatMap(({ members }) => members);
    createRepeatsTombstones(
      db,
      listings.flatMap(({ listing, sourceId }) => (listing ? { listing, sourceId, uid: null } : [])),
    );
  }

  const titles = JSON.stringify(versions.map(({ listing }) => getNameKey(listing.details.title)));
  const sameTitleIds = db.column<number>(
    `select event_id from event_listings where title_key in ${JSON_LIST_SQL}`,
    titles,
  );
  return deleteTakenDownEvents(db, [...records.map((record) => record.id), ...sameTitleIds]);
}
