import { getDayStartInstant } from '../model/event.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import { loadTownContext } from '../queries/context.ts';
import { applyInheritance } from '../queries/inheritance.ts';
import {
  listEventDays,
  deleteSuggestions,
  listEventsOnDays,
  markMatched,
  storeDuplicate,
  listUnmatchedEvents,
  type CandidateRow,
} from '../queries/matches.ts';
import { findTown, listTownsAndRegion } from '../towns/queries.ts';
import type { Services } from '../../../platform/services.ts';
import { writeInBatches } from './batches.ts';

const getIds = (rows: CandidateRow[]): number[] => rows.map(({ id }) => id);
const getJsonRows = (rows: CandidateRow[]): string[] => rows.map(({ json }) => json);

async function matchTownEvents(services: Services, townId: number): Promise<void> {
  const { db, clock, workers } = services;
  const town = findTown(db, townId);
  if (!town) return;
  const from = getDayStartInstant(clock.now(), town.timeZone);
  const unmatched = listUnmatchedEvents(db, { townId, from });
  if (unmatched.length === 0) return;
  await db.runBatched(() => deleteSuggestions(db, getIds(unmatched)));
  const days = new Set(listEventDays(db, getIds(unmatched)).flatMap((day) => [day - 1, day, day + 1]));
  const existing = listEventsOnDays(db, { townId, from }, [...days]);
  const duplicates = Map.groupBy(
    await workers.run('findDuplicates', getJsonRows(unmatched), getJsonRows(existing), town),
    ({ id }) => id,
  );

  const writeBatch = (batch: CandidateRow[]): void => {
    const context = loadTownContext(db, townId);
    for (const unmatchedEvent of batch) {
      for (const duplicate of duplicates.get(unmatchedEvent.id) ?? [])
        storeDuplicate(db, duplicate, clock.now(), context);
      markMatched(db, unmatchedEvent);
    }
    applyInheritance(db, getIds(batch), clock.now());
    markChanged(db, 'events');
  };
  await writeInBatches(services, unmatched, writeBatch, ({ id }) => (duplicates.has(id) ? 5 : 0.1));
}

/**
 * Finds duplicates of a town's new and changed events, and lets new repeats inherit decisions. Calls are serialized per town, so the first handles all sources
 * fetched with it. The next call completes what a failed one left.
 */
export async function matchEvents(services: Services, townId: number): Promise<void> {
  try {
    await services.runExclusive(`match events ${townId}`, () => matchTownEvents(services, townId));
  } catch (error) {
    services.signal.throwIfAborted();
    services.log.error({ err: error, townId }, 'event matching failed');
  }
}

/** `matchEvents` for every town, after a change that may have moved events between them. */
export async function matchRegionEvents(services: Services): Promise<void> {
  for (const { id } of listTownsAndRegion(services.db)) await matchEvents(services, id);
}
