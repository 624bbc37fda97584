import { countHits } from '../../src-main/modules/search/model/hit-counts.ts';
import { getSettings } from '../../src-main/platform/database/settings.ts';

/** Counts the hits of `q` through the API, in steps like the renderer. */
export const fetchHitCounts = (app, q: string, onProgress?) =>
  countHits(
    async ({ before, counted }) =>
      (
        await app.api.search.counts.$get({
          query: { q, before: before?.toString(), counted: String(counted) },
        })
      ).json(),
    getSettings(app.db)['desk.timeZone'],
    onProgress,
  );
