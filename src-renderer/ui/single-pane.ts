import { useLocation, useRouter } from '@tanstack/react-router';
import { createContext, useEffect, useState } from 'react';
import { useQueryParams } from './navigation.ts';
import type { ListSelection, RowKey } from './selection.ts';
import { useIsNarrow } from './useIsNarrow.ts';

declare module '@tanstack/react-router' {
  interface HistoryState {
    /** Key of the row whose detail pane is open in a narrow viewport. */
    detailKey?: RowKey;
  }
}

/** Navigation between the list and the detail pane, where only one of them is visible. */
export interface SinglePane {
  visiblePane: 'list' | 'detail';
  /** Whether the detail pane was opened by a link instead of a row. */
  isLinked: boolean;
  hasRows: boolean;
  /** While set, `pressRow` checks or unchecks the row instead of opening it. */
  isSelecting: boolean;
  toggleSelecting: () => void;
  pressRow: (key: RowKey) => void;
  closeDetail: () => void;
}

/** Null in a wide viewport. */
export const SinglePaneContext = createContext<SinglePane | null>(null);

/**
 * Returns null in a wide viewport. Opening a row pushes a history entry with its key, so the browser's Back shows the
 * list and a reload restores the row. The detail pane is also open while the query parameter `linkParam` is set.
 */
export function useSinglePane<Item>(selection: ListSelection<Item>, linkParam: string): SinglePane | null {
  const { items, getKey, current, checked } = selection;
  const isNarrow = useIsNarrow();
  const { history } = useRouter();
  const [params, setParams] = useQueryParams();
  const detailKey = useLocation({ select: ({ state }) => (isNarrow ? state.detailKey : undefined) });
  const currentKey = current === undefined ? undefined : getKey(current);
  const [isSelectMode, setSelectMode] = useState(false);

  // `detailKey` sets the selection once per history entry; afterwards the selection updates `detailKey`.
  const [isRestored, setRestored] = useState(false);
  const isRowOpen = detailKey !== undefined && isRestored && currentKey !== undefined;
  if (detailKey === undefined) {
    if (isRestored) setRestored(false);
  } else if (!isRowOpen && items.some((item) => getKey(item) === detailKey)) {
    selection.select(detailKey);
    setRestored(true);
  }
  useEffect(() => {
    const { href, state } = history.location;
    if (isRowOpen && state.detailKey !== undefined && state.detailKey !== currentKey)
      history.replace(href, { detailKey: currentKey });
  }, [history, isRowOpen, currentKey]);

  if (!isNarrow) return null;
  const isLinked = params[linkParam] !== undefined;
  const isSelecting = isSelectMode || checked.size > 0;
  return {
    visiblePane: isRowOpen || isLinked ? 'detail' : 'list',
    isLinked,
    hasRows: items.length > 0,
    isSelecting,
    toggleSelecting: () => {
      setSelectMode(!isSelecting);
      selection.setChecked([]);
    },
    pressRow: (key) => {
      if (isSelecting) return selection.toggle(key);
      const { href, state } = history.location;
      selection.select(key);
      // An entry whose row is no longer listed is reused.
      history[state.detailKey === undefined ? 'push' : 'replace'](href, { detailKey: key });
    },
    closeDetail: () => (isLinked ? setParams({ [linkParam]: null }) : history.back()),
  };
}
