import pLimit from 'p-limit';
import { api, fetchJson } from '../api/client.ts';

/** A check may wait for DNS, and must not occupy all of the browser's six connections to the server. */
const limitConcurrency = pLimit(2);

export async function checkImageOrigin(origin: string): Promise<boolean> {
  return (await limitConcurrency(() => fetchJson(api.pictures.check.$get({ query: { url: origin } }))))
    .isAllowed;
}
