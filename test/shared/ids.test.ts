import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { deduplicateIds, subtractIds } from '../../src-main/shared/ids.ts';

const idsArbitrary = fc.array(fc.integer({ min: 0, max: 30 }).map((id) => id * 2 ** 33));
const sortAscending = (set: Set<number>) => [...set].sort((a, b) => a - b);

test('id list operations match Set semantics', async () => {
  await fc.assert(
    fc.property(idsArbitrary, idsArbitrary, (some, others) => {
      expect(deduplicateIds(some)).toEqual(sortAscending(new Set(some)));
      expect(subtractIds(some, others)).toEqual(sortAscending(new Set(some).difference(new Set(others))));
    }),
    { seed: 1 },
  );
});
