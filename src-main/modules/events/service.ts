import type { AppContext } from '../../app-context.ts';
import type { EventList, EventRow } from './model/vetting.ts';
import { listDates, listEvents } from './queries/lists.ts';
import { getTown, listTownsAndRegion } from './towns/queries.ts';
import { REGION_ID, type Town } from './model/town.ts';
import type { Db } from '../../platform/database/connection.ts';

const listQueueTowns = (db: Db, townId: number): Town[] =>
  townId === REGION_ID ? listTownsAndRegion(db) : [getTown(db, townId)];

export function listTownEvents(
  { db, clock }: AppContext,
  townId: number,
  filter: Parameters<typeof listEvents>[2],
): EventList {
  return listEvents(db, listQueueTowns(db, townId), filter, clock.now());
}

export function listTownDates(
  { db, clock }: AppContext,
  townId: number,
  filter: Parameters<typeof listDates>[2],
): EventRow[] {
  return listDates(db, listQueueTowns(db, townId), filter, clock.now());
}
