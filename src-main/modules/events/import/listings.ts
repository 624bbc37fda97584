import type { EventParseResult, ParsedEvent } from '../../../parsers/model/events.ts';
import { getNameKey } from '../model/names.ts';
import { REGION_ID, type Town } from '../model/town.ts';
import { DAY } from '../../../shared/units.ts';
import { hasSeries, listApprovedKeys } from '../vetting/rules/occurrences.ts';
import { pairListings } from '../vetting/rules/pairing.ts';
import type { Decision, TownContext } from '../vetting/rules/record.ts';
import { toListing, reimportListing } from '../vetting/rules/reimport.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { deleteEventUndoActions } from '../queries/actions.ts';
import { loadTownContext } from '../queries/context.ts';
import {
  createImportedListing,
  insertListing,
  markMissing,
  saveUid,
  listStoredListings,
  updateListing,
  type ImportedListing,
  type StoredListing,
} from '../queries/listings.ts';
import type { ProgrammeLayout } from '../queries/programme-layouts.ts';
import { findMember, loadEventRecords, saveDecision } from '../queries/records.ts';
import { loadChosenTownFinder } from '../queries/regions.ts';
import { dropTakenDownListing, erasePrivateListings } from '../queries/removal.ts';
import { hasTombstones, hasEventTombstone } from '../queries/tombstones.ts';
import { refreshEvents, refreshRecord } from '../queries/views.ts';
import { getErasureMatcher } from '../../../crawler/queries/exclusions.ts';
import type { Services } from '../../../platform/services.ts';
import { restoreApprovedNotation } from './approved-notation.ts';
import { writeInBatches } from './batches.ts';

/** Long enough to pair a yearly event that reuses its UID. */
const PAIRING_WINDOW_MS = 400 * DAY;
const MIN_COLLAPSE_COUNT = 2;

/** A parsed event and the stored listing paired with it, if any. */
export interface ImportStep {
  read: ParsedEvent;
  imported: ImportedListing;
  stored: StoredListing | undefined;
  /** For a new listing: the town that an editor set for its repeats. */
  town?: Decision['town'];
}

export interface ImportTarget {
  sourceId: number;
  town: Town;
  /** Start of the import's date range, in epoch ms. */
  from: number;
}

export function toImportedListing(parsedEvent: ParsedEvent): ImportedListing {
  return createImportedListing(toListing(parsedEvent), parsedEvent.uid, parsedEvent.schedule);
}

/** The context of the town that a new listing of the source will be in, unless an editor has set another. */
function getDestination({ listing }: ImportedListing, sourceContext: TownContext): TownContext {
  const { town, region } = sourceContext;
  const { location } = listing.details;
  return town.id === REGION_ID && location ? region.getContext(region.findTownId(location)) : sourceContext;
}

function insertEvent(db: Db, { imported, town }: ImportStep, sourceId: number, context: TownContext): void {
  const townId = context.town.id;
  const id = insertListing(db, townId, sourceId, imported);
  const decision = town ? { town } : {};
  if (town) saveDecision(db, id, decision);
  const member = { id, sourceId, listing: imported.listing, missingSince: null, decision };
  refreshRecord(db, { id, townId, version: 0, members: [member] }, context);
}

function updateEvent(
  db: Db,
  id: number,
  { read: parsedEvent, imported }: ImportStep,
  { town, from }: ImportTarget,
): void {
  const { listing: previousListing, decision = {} } = findMember(db, id) ?? {};
  if (!previousListing) return;
  const becomesSeries = parsedEvent.series && !previousListing.series;
  const isMergedWithSeries = becomesSeries && loadEventRecords(db, [id]).some(hasSeries);
  const mayCancelDates = !!decision.seen && parsedEvent.excluded.length > 0;
  const approvedKeys = mayCancelDates ? loadEventRecords(db, [id]).flatMap(listApprovedKeys) : [];
  const fresh = restoreApprovedNotation(parsedEvent, decision.seen);
  const updated = reimportListing(
    { listing: previousListing, decision, isMergedWithSeries, approvedKeys },
    fresh,
    from,
    town.timeZone,
  );
  updateListing(db, id, { ...imported, listing: updated.listing, series: updated.listing.series });
  if (updated.decision !== decision) saveDecision(db, id, updated.decision);
  if (becomesSeries) deleteEventUndoActions(db, [id]);
}

const isUnchanged = ({ imported, stored }: ImportStep): boolean =>
  stored?.fingerprint === imported.fingerprint && stored.missingSince === null;

/** Returns the number of listings inserted. */
function writeBatch(db: Db, steps: ImportStep[], target: ImportTarget): number {
  const { sourceId } = target;
  const context = loadTownContext(db, target.town.id);
  if (!context.sources.has(sourceId)) return 0;
  const isErased = getErasureMatcher(db);
  const mayHaveTombstone = hasTombstones(db);
  const updated: number[] = [];
  let addedCount = 0;
  for (const step of steps) {
    const { imported, stored } = step;
    if (stored && isUnchanged(step)) {
      saveUid(db, stored.id, imported.uid);
    } else if (
      mayHaveTombstone &&
      [...new Set([context, getDestination(imported, context)])].some((townContext) =>
        hasEventTombstone(db, { ...imported, sourceId, hasStableUid: step.read.hasStableUid }, townContext),
      )
    ) {
      dropTakenDownListing(db, { ...imported, sourceId }, stored?.id, context);
    } else if (stored) {
      updateEvent(db, stored.id, step, target);
      updated.push(stored.id);
    } else if (!imported.url || !isErased(imported.url)) {
      insertEvent(db, step, sourceId, getDestination(imported, context));
      addedCount++;
    }
  }
  refreshEvents(db, updated);
  if (addedCount > 0) markChanged(db, 'events');
  return addedCount;
}

export async function writeSteps(
  services: Services,
  steps: ImportStep[],
  target: ImportTarget,
): Promise<number> {
  const changedSteps = steps.filter((step) => !isUnchanged(step) || step.stored?.uid !== step.imported.uid);
  const getWeight = (step: ImportStep): number => (step.stored ? 2 : 1) * (1 + step.read.dates.length / 15);
  const counts = await writeInBatches(
    services,
    changedSteps,
    (batch) => writeBatch(services.db, batch, target),
    getWeight,
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/**
 * Sources drop an event once it has started, so it counts as missing only if it is in the future or runs for over
 * another day.
 */
function isStillExpected({ start, lastEnd, missingSince }: StoredListing, now: number): boolean {
  return missingSince === null && (start > now || lastEnd > now + DAY);
}

function isLayoutListing(db: Db, id: number): boolean {
  return Boolean(findMember(db, id)?.listing?.layout);
}

/** True if most expected listings are missing and came from a page's layout, which indicates a redesign. */
function isLayoutCollapsed(db: Db, missingListings: StoredListing[], expectedCount: number): boolean {
  return (
    missingListings.length >= MIN_COLLAPSE_COUNT &&
    missingListings.length > expectedCount / 2 &&
    missingListings.some(({ id }) => isLayoutListing(db, id))
  );
}

/**
 * Updates a source's listings from `parsed` and returns the number added. Idempotent, so it may be interrupted
 * anywhere: the validators are committed after it.
 */
export async function storeParsedEvents(
  services: Services,
  parsed: EventParseResult,
  target: ImportTarget,
  {
    hasNewDesign,
    retainedIds: previouslyRetainedIds,
  }: Pick<ProgrammeLayout, 'retainedIds'> & { hasNewDesign: boolean } = {
    hasNewDesign: false,
    retainedIds: [],
  },
): Promise<{ addedCount: number; isCollapsed: boolean } & Pick<ProgrammeLayout, 'retainedIds'>> {
  const { db, clock } = services;
  const now = clock.now();
  const existingListings = listStoredListings(db, target.sourceId, now - PAIRING_WINDOW_MS).map((each) => ({
    ...each,
    // A partial read neither marks a listing as missing nor pairs it by a guess: it may be on an unread page.
    isExpected: !parsed.isPartial && isStillExpected(each, now),
  }));
  const steps = (
    await writeInBatches(
      services,
      parsed.events,
      (batch) =>
        batch.map((parsedEvent) => ({ read: parsedEvent, imported: toImportedListing(parsedEvent) })),
      () => 0.2,
    )
  ).flat();
  const pairs = pairListings(
    existingListings,
    steps.map(({ imported }) => imported),
  );
  const findChosenTown = pairs.size < steps.length ? loadChosenTownFinder(db, target.sourceId) : undefined;
  const pairedSteps = steps.map((step): ImportStep => ({
    ...step,
    stored: pairs.get(step.imported),
    town: findChosenTown?.(step.imported),
  }));
  // A truncated file may lack a known event's exceptions, which are often at the end.
  if (parsed.cutOff) {
    const newSteps = pairedSteps.filter(({ stored }) => !stored);
    return {
      addedCount: await writeSteps(services, newSteps, target),
      isCollapsed: false,
      retainedIds: previouslyRetainedIds,
    };
  }

  const pairedListings = new Set<StoredListing>(pairs.values());
  const unpairedListings = existingListings.filter((each) => !pairedListings.has(each));
  const skippedKeys = new Set(
    parsed.skipped.flatMap(({ uid, title }) => [uid, title && getNameKey(title)]).filter(Boolean),
  );
  const getIds = (listings: StoredListing[]): number[] => listings.map(({ id }) => id);
  const retainableIds = new Set(previouslyRetainedIds ?? getIds(unpairedListings));
  const { missing: missingListings = [], retained = [] } = Object.groupBy(
    unpairedListings.filter(
      ({ isExpected, uid, title }) => isExpected && !skippedKeys.has(uid) && !skippedKeys.has(title),
    ),
    ({ id }) => (retainableIds.has(id) ? 'retained' : 'missing'),
  );
  const retainedIds = getIds(retained);
  const expectedCount = existingListings.filter(({ isExpected }) => isExpected).length - retained.length;
  const isCollapsed = isLayoutCollapsed(db, missingListings, expectedCount);
  // What a new design yields in place of the expected events may be any other list on the page.
  if (isCollapsed && hasNewDesign) return { addedCount: 0, isCollapsed, retainedIds };
  const addedCount = await writeSteps(services, pairedSteps, target);

  // A UID that a public event also uses does not identify the private event.
  const publicUids = new Set(parsed.events.map(({ uid }) => uid));
  const privateUids = new Set(
    parsed.skipped.flatMap(
      ({ uid, problem }) => (problem.code === 'eventPrivate' && !publicUids.has(uid) && uid) || [],
    ),
  );
  await writeInBatches(
    services,
    getIds(unpairedListings.filter(({ uid }) => uid && privateUids.has(uid))),
    (ids) => erasePrivateListings(db, ids),
  );
  if (isCollapsed) return { addedCount, isCollapsed, retainedIds };
  // A listing that a new design does not yield may still be on the page.
  const { unverified = [], gone = [] } = Object.groupBy(missingListings, ({ id }) =>
    hasNewDesign && isLayoutListing(db, id) ? 'unverified' : 'gone',
  );
  await writeInBatches(services, getIds(gone), (ids) => {
    markMissing(db, ids, now);
    refreshEvents(db, ids);
  });
  return { addedCount, isCollapsed, retainedIds: [...retainedIds, ...getIds(unverified)] };
}
