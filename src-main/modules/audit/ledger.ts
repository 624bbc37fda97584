import type { AppContext } from '../../app-context.ts';
import type { LedgerEntry } from '../../crawler/model/ledger.ts';
import { listLedger } from '../../crawler/queries/ledger.ts';

const PAGE_SIZE = 2000;

/** Yields up to `limit` ledger entries in pages, oldest first, optionally for one `site`. */
export function* iterateLedgerPages(
  { db }: AppContext,
  site: string | undefined,
  limit = Infinity,
): Generator<LedgerEntry[]> {
  const filter = { site, after: 0 };
  for (let remainingCount = limit; remainingCount > 0; remainingCount -= PAGE_SIZE) {
    const entries = listLedger(db, filter, 'asc', Math.min(remainingCount, PAGE_SIZE));
    yield entries;
    if (entries.length < PAGE_SIZE) return;
    filter.after = entries.at(-1)?.id ?? 0;
  }
}
