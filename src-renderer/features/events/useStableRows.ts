import { useMemo, useState } from 'react';
import type { EventRow } from '../../../src-main/modules/events/model/vetting.ts';

interface StableRows {
  rows: EventRow[];
  /** Number of new rows that are withheld until `showPending`, because they would shift visible rows. */
  pendingCount: number;
  showPending: () => void;
}

/** A row of repeats gets another id when its first date leaves it. Repeat keys are negated, as ids are positive. */
const listRowKeys = ({ id, repeatKey }: EventRow): number[] => (repeatKey === null ? [id] : [id, -repeatKey]);
const isKnown = (row: EventRow, known: Set<number>): boolean =>
  listRowKeys(row).some((key) => known.has(key));

/**
 * Keeps row positions stable across refetches. Removals and rows after the last visible one apply immediately; other
 * new rows are withheld. A change of `search` shows all rows.
 */
export function useStableRows(fetchedRows: EventRow[], search: string): StableRows {
  const [{ known, knownFor }, setKnown] = useState({ known: new Set<number>(), knownFor: search });
  const addVisibleRows = (rows: EventRow[]): void =>
    setKnown({ known: known.union(new Set(rows.flatMap(listRowKeys))), knownFor: search });
  const trailingRows = fetchedRows.slice(fetchedRows.findLastIndex((row) => isKnown(row, known)) + 1);
  if (search !== knownFor) addVisibleRows(fetchedRows);
  else if (trailingRows.length > 0) addVisibleRows(trailingRows);
  const rows = useMemo(() => fetchedRows.filter((row) => isKnown(row, known)), [fetchedRows, known]);
  return {
    rows,
    pendingCount: fetchedRows.length - rows.length,
    showPending: () => addVisibleRows(fetchedRows),
  };
}
