import { extractTargetUrl, type EarlierTakedown, type RequestStep } from '../model/request.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getRequest, listTakedownSteps } from '../requests/queries.ts';
import {
  getTitleKey,
  getUrlKeys,
  getUrlLookupKeys,
  isUrlTakenDown,
} from '../../stories/queries/tombstones.ts';
import { listTitleVariants } from '../requests/candidates.ts';

/** The hashes by which `findTakedownStep` recognises an item that had these versions. */
export function getLookupKeys(versions: { url: string | null; title: string | null }[]): number[] {
  const keys = versions.flatMap(({ url, title }) => [...(url ? getUrlKeys(url) : []), getTitleKey(title)]);
  return [...new Set(keys.filter((key) => key !== null))];
}

/** The step of any request that took down the item with the URL or title in `target`. */
export function findTakedownStep(db: Db, target: string): (RequestStep & { requestId: number }) | undefined {
  const url = extractTargetUrl(target);
  const urlKeys = url === null ? [] : [url, url.replace(/#.*/, '')].flatMap(getUrlLookupKeys);
  const keys = new Set([...urlKeys, ...listTitleVariants(target).map(getTitleKey)]);
  // Steps from before format 14 have no lookup keys.
  const match = listTakedownSteps(db).find(({ lookupKeys, address }) =>
    [...lookupKeys, ...getLookupKeys([{ url: address, title: null }])].some((key) => keys.has(key)),
  );
  if (!match) return undefined;
  const step = getRequest(db, match.requestId).steps.find(({ id }) => id === match.stepId);
  return step && { ...step, requestId: match.requestId };
}

export function findEarlierTakedown(db: Db, target: string): EarlierTakedown | null {
  const step = findTakedownStep(db, target);
  if (step) return { requestId: step.requestId, at: step.at };
  const url = extractTargetUrl(target);
  return url !== null && isUrlTakenDown(db, url) ? { requestId: null, at: null } : null;
}
