import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';
import { REGION_ID } from '../model/town.ts';
import { composeEventStage } from '../vetting/rules/compose.ts';
import type { ListingIdentity } from '../vetting/rules/pairing.ts';
import type { Decision } from '../vetting/rules/record.ts';
import { findOtherTownId, resolveTownId } from '../vetting/rules/town.ts';
import { createTownContextCache } from './context.ts';
import { loadEventRecords } from './records.ts';
import { refreshEvents } from './views.ts';

/**
 * Call it after a town or a venue is added, changed or removed. Refreshes the regional sources' events whose town or
 * `other-town` warning is stale; the others keep their versions.
 */
export function reassignRegionalEvents(db: Db): void {
  const ids = db.column<number>(
    `select event_id from agenda_sources join event_listings using (source_id) where town_id = ${REGION_ID}`,
  );
  const getContext = createTownContextCache(db);
  const flaggedIds = new Set(
    db.column<number>(
      `select event_id from event_views where state in ('approved', 'changed') and instr(summary -> 'warnings', '"other-town"')`,
    ),
  );
  const staleRecords = loadEventRecords(db, ids).filter((record) => {
    const context = getContext(record.townId);
    const event = composeEventStage(record, context, 'current');
    if (!event) return false;
    const isFlagged = findOtherTownId(record, event, context) !== null;
    return resolveTownId(record, event, context) !== record.townId || isFlagged !== flaggedIds.has(record.id);
  });
  refreshEvents(
    db,
    staleRecords.map(({ id }) => id),
  );
}

/**
 * Returns a function that gives the town that an editor set for the source's latest listing with the same title and
 * location. A town that was set for one date only is not passed on, nor is a rule's: the rule checks each new date.
 */
export function loadChosenTownFinder(
  db: Db,
  sourceId: number,
): (listing: Pick<ListingIdentity, 'title' | 'locationKey'>) => Decision['town'] {
  const rows = db.all<{ key: string; town: string }>(
    `select title_key || char(10) || place_key as key, decision -> 'town' as town, max(start)
     from event_listings join events on id = event_id where source_id = ?
       and coalesce(decision ->> '$.town.isException', decision ->> '$.town.ruleId') is null
     group by title_key, place_key having town is not null`,
    sourceId,
  );
  const towns = new Map(rows.map(({ key, town }) => [key, town]));
  return ({ title, locationKey }) => {
    const town = decodeJson(towns.get(`${title}\n${locationKey}`), schema.nullable<Decision['town']>());
    return town ? { ...town, isInherited: true } : undefined;
  };
}

/** Returns the listings that have inherited a town, and share source, title and location with the member `id`. */
export function listTownHeirIds(db: Db, id: number): number[] {
  return db.column(
    `select b.event_id from event_listings a join event_listings b using (title_key, source_id, place_key)
     join events on id = b.event_id where a.event_id = ? and decision ->> '$.town.isInherited'`,
    id,
  );
}

/** The members in `townId` whose source, or the town they were entered in, is another. */
export function listVisitingEventIds(db: Db, townId: number): number[] {
  return db.column<number>(
    `select id from events join event_listings on event_id = id left join agenda_sources s using (source_id)
     where events.town_id = :townId and coalesce(s.town_id, listing ->> 'homeTownId', :townId) <> :townId`,
    { townId },
  );
}

/** The other towns that hold an event of `townId`'s sources, or whose sources have an event in `townId`. */
export function listLinkedTownIds(db: Db, townId: number): number[] {
  return db.column<number>(
    `select distinct iif(townId = :townId, homeId, townId) from
       (select events.town_id as townId, coalesce(s.town_id, listing ->> 'homeTownId') as homeId
        from events join event_listings on event_id = id left join agenda_sources s using (source_id))
     where townId <> homeId and :townId in (townId, homeId)`,
    { townId },
  );
}

/** The towns that hold an event of the source. */
export function listSourceEventTownIds(db: Db, sourceId: number): number[] {
  return db.column<number>(
    `select distinct town_id from event_listings join events on id = event_id where source_id = ? and town_id <> ${REGION_ID}`,
    sourceId,
  );
}
