import type { Search } from '../../../src-main/modules/search/model/search.ts';

/** Serializes `search` and the pagination `cursor` as query parameters, omitting undefined values. */
export function toSearchParams(search: Search, cursor: object = {}): { q: string; asOf: string } {
  const definedEntries = Object.entries({ ...search, ...cursor }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(definedEntries.map(([name, value]) => [name, String(value)])) as {
    q: string;
    asOf: string;
  };
}
