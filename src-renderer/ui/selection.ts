import { useMemo, useState } from 'react';

export type RowKey = string | number;

/** The current row of a list, and the rows that are checked for bulk actions. */
export interface ListSelection<Item> {
  items: readonly Item[];
  getKey: (item: Item) => RowKey;
  current: Item | undefined;
  /** Index of the current row, or -1. */
  index: number;
  checked: ReadonlySet<RowKey>;
  /** The rows that a command acts on: the checked rows, else the current one. */
  targets: Item[];
  select: (key: RowKey | null) => void;
  /** With `extend`, checks every row between the anchor and `index`. */
  moveTo: (index: number, extend?: boolean) => void;
  toggle: (key: RowKey) => void;
  setChecked: (keys: RowKey[]) => void;
  /**
   * Unchecks all rows and selects the row after `targets`. Returns a function that restores the selection, for undo.
   */
  advance: () => () => void;
}

interface State {
  key: RowKey | null;
  /** Last index of the current row. If the row is removed, the row at this index becomes current. */
  rowIndex: number;
  checked: ReadonlySet<RowKey>;
  /** Start index of a Shift range selection, and the keys that were checked before it. */
  range?: { anchor: number; before: ReadonlySet<RowKey> };
}

/** `items` should keep its identity between renders, and `getKey` should be declared outside the component. */
export function useListSelection<Item>(
  items: readonly Item[],
  getKey: (item: Item) => RowKey,
  initialKey: RowKey | null = null,
): ListSelection<Item> {
  const [state, setState] = useState<State>({ key: initialKey, rowIndex: -1, checked: new Set() });
  const positions = useMemo(
    () => new Map(items.map((item, rowIndex) => [getKey(item), rowIndex])),
    [items, getKey],
  );
  const checkedItems = useMemo(
    () => (state.checked.size > 0 ? items.filter((item) => state.checked.has(getKey(item))) : []),
    [items, getKey, state.checked],
  );
  const checked = useMemo(() => new Set(checkedItems.map(getKey)), [checkedItems, getKey]);
  const findIndex = (key: RowKey | null): number | undefined => (key === null ? -1 : positions.get(key));
  const index = findIndex(state.key) ?? Math.min(state.rowIndex, items.length - 1);
  const current = items[index];
  const currentKey = current === undefined ? null : getKey(current);
  const targets = checkedItems.length > 0 || current === undefined ? checkedItems : [current];
  const toCursor = (key: RowKey | null): Pick<State, 'key' | 'rowIndex'> => ({
    key,
    rowIndex: findIndex(key) ?? -1,
  });

  function moveTo(requestedIndex: number, extend = false): void {
    const rowIndex = Math.max(0, Math.min(requestedIndex, items.length - 1));
    const item = items[rowIndex];
    if (item === undefined) return;
    if (!extend) return setState({ key: getKey(item), rowIndex, checked: state.checked });
    const range = state.range ?? { anchor: index < 0 ? rowIndex : index, before: checked };
    const rangeKeys = items
      .slice(Math.min(range.anchor, rowIndex), Math.max(range.anchor, rowIndex) + 1)
      .map(getKey);
    setState({ key: getKey(item), rowIndex, checked: new Set([...range.before, ...rangeKeys]), range });
  }

  function advance(): () => void {
    const last = targets.at(-1);
    const next = last === undefined ? undefined : (items[(findIndex(getKey(last)) ?? 0) + 1] ?? last);
    setState({ ...toCursor(next === undefined ? null : getKey(next)), checked: new Set() });
    return () => setState({ ...toCursor(currentKey), checked });
  }

  return {
    items,
    getKey,
    current,
    index,
    checked,
    targets,
    moveTo,
    advance,
    select: (key) => setState((before) => ({ ...toCursor(key), checked: before.checked })),
    toggle: (key) => setState({ ...toCursor(key), checked: checked.symmetricDifference(new Set([key])) }),
    setChecked: (keys) => setState(({ key, rowIndex }) => ({ key, rowIndex, checked: new Set(keys) })),
  };
}
