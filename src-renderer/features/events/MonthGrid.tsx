/* oxlint-disable jsx-a11y/interactive-supports-focus, jsx-a11y/click-events-have-key-events -- The calendar keeps the focus, as a list does. */
import { Check, TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, use, useEffect, useId, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { floorToDay, toLocalTime } from '../../../src-main/shared/time-zones.ts';
import { useTown } from './TownProvider.tsx';
import { useNow } from '../../ui/format.ts';
import { useListCommands } from '../../ui/listCommands.ts';
import { takeIdleFocus } from '../../ui/navigation.ts';
import type { ListSelection } from '../../ui/selection.ts';
import { SinglePaneContext } from '../../ui/single-pane.ts';
import { groupRowsByDay, type MonthLayout } from './month.ts';
import './month.css';

const ROWS_PER_DAY = 4;

/**
 * Returns a window of at most `ROWS_PER_DAY` rows that includes `current`, and the row that the overflow link selects.
 */
function getVisibleRows(
  rows: EventRow[],
  current: EventRow | undefined,
): { visibleRows: EventRow[]; next?: EventRow } {
  const end = Math.max(ROWS_PER_DAY, current ? rows.indexOf(current) + 1 : 0);
  const visibleRows = rows.slice(end - ROWS_PER_DAY, end);
  return {
    visibleRows,
    next: rows.length > ROWS_PER_DAY ? rows[Math.min(end + ROWS_PER_DAY, rows.length) - 1] : undefined,
  };
}

export function MonthGrid({
  selection,
  layout,
}: {
  selection: ListSelection<EventRow>;
  layout: MonthLayout;
}): ReactNode {
  const { t } = useTranslation();
  const { town, timeFormatter } = useTown();
  const { items, getKey, current, index, checked } = selection;
  const singlePane = use(SinglePaneContext);
  const currentId = useId();
  const today = floorToDay(toLocalTime(useNow(), town.timeZone));
  const days = useMemo(() => groupRowsByDay(items, layout, town.timeZone), [items, layout, town.timeZone]);
  useListCommands(selection, true);
  useEffect(() => {
    document.getElementById(currentId)?.scrollIntoView({ block: 'nearest' });
  }, [currentId, index]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && current) singlePane?.pressRow(getKey(current));
    const offset = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (offset === 0) return;
    event.preventDefault();
    selection.moveTo(index + offset, event.shiftKey);
  }

  function onPress(event: MouseEvent, row: EventRow): void {
    if (event.ctrlKey || event.metaKey) selection.toggle(getKey(row));
    else selection.moveTo(items.indexOf(row), event.shiftKey);
  }

  function renderEntries(day: number | null): ReactNode {
    const rows = days.get(day) ?? [];
    const { visibleRows, next } = getVisibleRows(rows, current);
    const options = visibleRows.map((row) => {
      const isChecked = checked.has(getKey(row));
      const status = row.status !== 'scheduled' && t(`events.status_${row.status}`);
      const label = joinNonEmpty([
        row.title,
        timeFormatter.formatHours(row),
        status,
        t(`events.state_${row.state}`),
      ]);
      return (
        <div
          key={getKey(row)}
          id={row === current ? currentId : undefined}
          role="option"
          aria-label={label}
          aria-selected={checked.size > 0 ? isChecked : row === current}
          title={label}
          className="events-entry"
          data-state={row.state}
          data-status={row.status}
          data-current={row === current || undefined}
          data-checked={isChecked || undefined}
          onMouseDown={(event) => onPress(event, row)}
          onClick={() => singlePane?.pressRow(getKey(row))}
        >
          <span>
            {isChecked && <Check aria-hidden />}
            {row.warnings.length > 0 && <TriangleAlert className="events-warn" aria-hidden />}
            {row.title}
          </span>
        </div>
      );
    });
    return (
      <>
        {options}
        {next && (
          <div
            aria-hidden
            className="events-entry-more"
            onMouseDown={(event) => onPress(event, next === current ? rows[0]! : next)}
          >
            +{rows.length - visibleRows.length}
          </div>
        )}
      </>
    );
  }

  return (
    <div
      role="listbox"
      aria-label={timeFormatter.formatMonth(layout.first)}
      aria-multiselectable
      aria-activedescendant={current && currentId}
      tabIndex={0}
      ref={takeIdleFocus}
      className="events-month"
      data-pane="main"
      onKeyDown={onKeyDown}
    >
      {days.has(null) && (
        <div role="group" aria-label={t('events.longRunning')} className="events-long">
          <span aria-hidden className="kicker">
            {t('events.longRunning')}
          </span>
          {renderEntries(null)}
        </div>
      )}
      <div aria-hidden className="events-weekdays kicker">
        {layout.days.slice(0, 7).map((day) => (
          <span key={day}>{timeFormatter.formatWeekday(day)}</span>
        ))}
      </div>
      <div className="events-days">
        {layout.days.map((day) => (
          <div
            key={day}
            role="group"
            aria-label={timeFormatter.formatDay(day)}
            data-outside={day < layout.first || day > layout.last || undefined}
          >
            <span aria-hidden className="events-day-number" data-today={day === today || undefined}>
              {new Date(day).getUTCDate()}
            </span>
            {renderEntries(day)}
          </div>
        ))}
      </div>
    </div>
  );
}

export function MonthLegend(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="events-legend cluster" aria-hidden>
      {(['pending', 'changed', 'approved'] as const).map((state) => (
        <span key={state} className="events-entry" data-state={state}>
          {t(`events.state_${state}`)}
        </span>
      ))}
    </p>
  );
}
