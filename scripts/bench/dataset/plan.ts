/** Row counts of a benchmark dataset. */
export interface DatasetPlan {
  name: string;
  stories: number;
  sources: number;
  events: number;
  watchlists: number;
  ledgerRows: number;
  /** Number of feeds that have ledger rows. */
  ledgerFeeds: number;
}

const createPlan = (name: string, scale: number): DatasetPlan => ({
  name,
  stories: 100_000 * scale,
  sources: 500 * scale,
  events: 5000 * scale,
  watchlists: 5 * scale,
  ledgerRows: 600_000 * scale,
  ledgerFeeds: 50 * scale,
});

export const PLANS = { small: createPlan('small', 1), large: createPlan('large', 10) };

/** Has 5% of all stories, all of them in the inbox. */
export const BIG_PUBLISHER = 'bigpaper.localhost';
/** Has 10% of the sources and stories, none in the inbox: the worst case for an empty list query. */
export const CLEARED_FOLDER = 'Cleared';
/** Has 60% of the events. */
export const BIG_TOWN = 'Neustadt';
export const TAG = 'Council';
