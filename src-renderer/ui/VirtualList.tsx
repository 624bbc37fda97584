/* oxlint-disable jsx-a11y/interactive-supports-focus, jsx-a11y/click-events-have-key-events -- The list keeps the focus. */
import { Check } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useListCommands } from './listCommands.ts';
import { takeIdleFocus } from './navigation.ts';
import type { ListSelection } from './selection.ts';
import { SinglePaneContext } from './single-pane.ts';
import './VirtualList.css';

const HEADING_HEIGHT = 28;
const OVERSCAN = 300;
const LOAD_AHEAD_ROWS = 30;

interface VirtualListProps<Item> {
  label: string;
  selection: ListSelection<Item>;
  rowHeight: number;
  /** Renders a row's content. It must contain no buttons or links: those belong in the detail pane. */
  children: (item: Item) => ReactNode;
  /** A heading is inserted wherever the returned text changes, as between days. Must be memoized. */
  getHeading?: (item: Item) => string;
  /** Whether rows can be checked for bulk actions. */
  bulk?: boolean;
  /** Called within `LOAD_AHEAD_ROWS` of the end, to load the next page. */
  onEndReached?: () => void;
  /** Overrides "Select all", for a list with unloaded pages. */
  onSelectAll?: () => void;
  /** Called when the visible rows change. */
  onVisible?: (items: Item[]) => void;
}

interface RowPosition {
  top: number;
  heading: string | undefined;
}

function computeRowPositions<Item>(
  items: readonly Item[],
  rowHeight: number,
  getHeading?: (item: Item) => string,
): RowPosition[] {
  let bottom = 0;
  let last: string | undefined;
  return items.map((item) => {
    const text = getHeading?.(item);
    const heading = text === last ? undefined : text;
    const top = bottom + (heading ? HEADING_HEIGHT : 0);
    last = text;
    bottom = top + rowHeight;
    return { top, heading };
  });
}

/** Returns the index of the first row whose top is at or below `offset`. */
function findRowIndex(positions: RowPosition[], offset: number): number {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((positions[middle]?.top ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A list of fixed-height rows that renders only the visible ones. React Aria's collections take O(n) time per change,
 * which is too slow for a key press in a long list.
 */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { label, selection, rowHeight, getHeading, bulk = true, children } = props;
  const { items, getKey, index, checked } = selection;
  const singlePane = use(SinglePaneContext);
  const id = useId();
  const listRef = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [height, setHeight] = useState(window.innerHeight);
  const positions = useMemo(
    () => computeRowPositions(items, rowHeight, getHeading),
    [items, rowHeight, getHeading],
  );
  const from = findRowIndex(positions, scrollTop - rowHeight - OVERSCAN);
  const to = findRowIndex(positions, scrollTop + height + OVERSCAN);
  useListCommands(selection, bulk, props.onSelectAll);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(listRef.current?.clientHeight ?? 0));
    if (listRef.current) observer.observe(listRef.current);
    takeIdleFocus(listRef.current);
    return () => observer.disconnect();
  }, []);

  const currentTop = positions[index]?.top;
  useLayoutEffect(() => {
    const element = listRef.current;
    if (!element || currentTop === undefined) return;
    // Keeps half of the adjacent row visible.
    const margin = Math.max(rowHeight / 2, HEADING_HEIGHT);
    const minScrollTop = currentTop + rowHeight + margin - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, minScrollTop), currentTop - margin);
  }, [currentTop, rowHeight]);

  const inView = items.slice(from, to);
  const keysInView = inView.map(getKey).join();
  const reportVisibleRows = useEffectEvent(() => {
    props.onVisible?.(inView);
    if (to + LOAD_AHEAD_ROWS >= items.length) props.onEndReached?.();
  });
  useEffect(() => reportVisibleRows(), [keysInView, items.length]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && selection.current !== undefined)
      singlePane?.pressRow(getKey(selection.current));
    const page = Math.max(1, Math.floor(height / rowHeight) - 1);
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    const delta = new Map(Object.entries(steps)).get(event.key);
    if (delta === undefined) return;
    event.preventDefault();
    selection.moveTo(index + delta, bulk && event.shiftKey);
  }

  function onPress(event: MouseEvent, item: Item, rowIndex: number): void {
    const checkboxElement = event.target instanceof Element && event.target.closest('.list-checkbox');
    if (bulk && (checkboxElement || event.ctrlKey || event.metaKey)) selection.toggle(getKey(item));
    else selection.moveTo(rowIndex, bulk && event.shiftKey);
  }

  const renderedIndexes = Array.from({ length: to - from }, (_, offset) => from + offset);
  // The current row stays in the DOM when scrolled out of view, because `aria-activedescendant` refers to it.
  if (index >= 0 && index < from) renderedIndexes.unshift(index);
  if (index >= to) renderedIndexes.push(index);

  return (
    <div
      ref={listRef}
      role="listbox"
      aria-label={label}
      aria-multiselectable={bulk}
      aria-activedescendant={index >= 0 ? `${id}-${index}` : undefined}
      tabIndex={0}
      className="list"
      data-pane="main"
      data-selecting={singlePane?.isSelecting || undefined}
      onKeyDown={onKeyDown}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
    >
      <div style={{ height: (positions.at(-1)?.top ?? 0) + rowHeight }} />
      {renderedIndexes.map((rowIndex) => {
        const [item, position] = [items[rowIndex], positions[rowIndex]];
        if (item === undefined || !position) return null;
        const isChecked = checked.has(getKey(item));
        return (
          <div
            key={getKey(item)}
            id={`${id}-${rowIndex}`}
            role="option"
            aria-selected={checked.size > 0 ? isChecked : rowIndex === index}
            aria-posinset={rowIndex + 1}
            aria-setsize={items.length}
            className="list-row"
            data-current={rowIndex === index || undefined}
            data-checked={isChecked || undefined}
            style={{ top: position.top, height: rowHeight }}
            onMouseDown={singlePane ? undefined : (event) => onPress(event, item, rowIndex)}
            onClick={() => singlePane?.pressRow(getKey(item))}
          >
            {position.heading && <div className="list-heading kicker">{position.heading}</div>}
            {bulk && (
              <span className="list-checkbox">
                <Check aria-hidden />
              </span>
            )}
            {children(item)}
          </div>
        );
      })}
    </div>
  );
}
