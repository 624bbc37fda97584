import { parseUrlInput } from '../../../shared/url.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { extractTargetUrl, type RequestCandidate, type ItemExports, type ItemRef } from '../model/request.ts';
import { getUrlSite } from '../../../shared/site.ts';
import type { User } from '../../../shared/user.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { findEventIdsByUrl, takeDownEvent } from '../../events/queries/removal.ts';
import { listRepeatIds } from '../../events/queries/repeats.ts';
import { addRequestStep, getRequest, type NewStep } from '../requests/queries.ts';
import { findSource } from '../../sources/queries/sources.ts';
import { deleteStories, loadStoredStories } from '../../stories/queries/stories.ts';
import { getStoryVersions } from '../../stories/queries/revisions.ts';
import { createStoryTombstones, isOneStory } from './queries.ts';
import { createUrlTombstones, isUrlTakenDown, isHomePage } from '../../stories/queries/tombstones.ts';
import { listStoryIdsBySources } from '../../stories/queries/visibility.ts';
import { queueErasure } from '../erasure/queries.ts';
import type { AppContext } from '../../../app-context.ts';
import { findCandidate, findCandidatesByUrl, listItemExports } from '../requests/candidates.ts';
import { getLookupKeys } from './earlier-takedown.ts';
import { assignPublisher } from '../requests/request-publisher.ts';
import { logClosedTakedown } from '../requests/service.ts';
import { getCapabilities } from '../../../crawler/source-kind.ts';

type WithdrawalResult = Pick<TakedownOutcome, 'handovers' | 'lookupKeys'>;

/** Deletes a story with the copies of it that are held, each leaving its own tombstones. */
function withdrawStory(db: Db, { id }: RequestCandidate): WithdrawalResult {
  const [story] = loadStoredStories(db, [id]);
  const source = story && findSource(db, story.sourceId);
  // Each change of a watched document is a story, and the first one holds its whole text.
  const isDocument = source && getCapabilities(source.kind).content === 'revisions';
  if (isDocument) createUrlTombstones(db, source.url);
  const targetIds = isDocument ? listStoryIdsBySources(db, [source.id]) : [id];
  const storyIds = createStoryTombstones(db, loadStoredStories(db, targetIds), id);
  const versions = [...getStoryVersions(db, loadStoredStories(db, storyIds)).values()].flat();
  const handovers = listItemExports(db, 'story', storyIds);
  deleteStories(db, storyIds);
  return { handovers, lookupKeys: getLookupKeys(versions) };
}

function withdrawEvent(db: Db, event: RequestCandidate): WithdrawalResult {
  return {
    handovers: listItemExports(db, 'event', takeDownEvent(db, event.id, event.scope)),
    lookupKeys: getLookupKeys([event]),
  };
}

export interface Takedown {
  requestId: number;
  handovers: ItemExports;
}

type TakedownOutcome = Pick<NewStep, 'deed' | 'address' | 'lookupKeys'> & {
  handovers: ItemExports;
  site: string | null;
};

/**
 * Runs `performAction` and records its step in one transaction, regenerates the output directories, then triggers
 * erasure from the backups.
 */
async function commitTakedown(
  context: AppContext,
  user: User,
  requestId: number | undefined,
  performAction: () => TakedownOutcome,
): Promise<Takedown> {
  const { db, clock, jobs } = context;
  const takedown = db.transaction(() => {
    const outcome = performAction();
    const id =
      requestId === undefined
        ? logClosedTakedown(context, user, outcome.address)
        : getRequest(db, requestId).id;
    addRequestStep(db, id, { ...outcome, userId: user.id, at: clock.now() });
    assignPublisher(db, id, outcome.site);
    queueErasure(db);
    return { requestId: id, handovers: outcome.handovers };
  });
  await jobs.catchUp();
  markChanged(db, 'erasures');
  return takedown;
}

/**
 * P22: permanently withdraws one story or event. Without `requestId`, logs a request that is received and closed now.
 */
export function takeDownItem(
  context: AppContext,
  user: User,
  item: ItemRef,
  requestId?: number,
): Promise<Takedown> {
  return commitTakedown(context, user, requestId, () => {
    const found = findCandidate(context.db, item);
    if (!found)
      throw new ProblemError(item.type === 'story' ? 'noStoryToTakeDown' : 'noEventToTakeDown', {
        id: item.id,
      });
    const withdrawn = (item.type === 'story' ? withdrawStory : withdrawEvent)(context.db, {
      ...found,
      scope: item.scope,
    });
    return { deed: 'withdrawn', address: found.url, site: found.site, ...withdrawn };
  });
}

const parseTargetUrl = (input: string): string => extractTargetUrl(input) ?? parseUrlInput(input);

/** Blocks the URL of an article or event that has not been imported yet. */
export function blockUrl(
  context: AppContext,
  user: User,
  input: string,
  requestId?: number,
): Promise<Takedown> {
  return commitTakedown(context, user, requestId, () => {
    const url = parseTargetUrl(input);
    if (findCandidatesByUrl(context.db, url).length > 0)
      throw new ProblemError('addressIsHeld', { address: url });
    if (!createUrlTombstones(context.db, url)) throw new ProblemError('addressIsHomePage', { address: url });
    return { deed: 'blocked', address: url, site: getUrlSite(url), handovers: { handouts: [], exports: [] } };
  });
}

/** Returns the single item at a URL, or null if the URL was already taken down. */
export function resolveItemByUrl(db: Db, input: string): ItemRef | null {
  const url = parseTargetUrl(input);
  const found = findCandidatesByUrl(db, url);
  const [first] = found;
  if (!first) {
    if (isUrlTakenDown(db, url)) return null;
    throw new ProblemError('nothingAtAddress', { address: url });
  }
  const areStories = found.every(({ type }) => type === 'story');
  if (first.type === 'event') {
    // The page of one date names only that date, and a page that repeats share names them all.
    if (found.length === 1) return { ...first, scope: 'date' };
    const repeatIds = listRepeatIds(db, first.id);
    if (
      findEventIdsByUrl(db, url)
        .concat(found.map(({ id }) => id))
        .every((id) => repeatIds.includes(id))
    )
      return first;
  }
  if (
    found.length === 1 ||
    (areStories &&
      !isHomePage(url) &&
      isOneStory(
        db,
        found.map(({ id }) => id),
      ))
  )
    return first;
  throw new ProblemError('addressIsShared', {
    address: url,
    ids: found.map(({ type, id }) => `--${type} ${id}`).join(', '),
  });
}
