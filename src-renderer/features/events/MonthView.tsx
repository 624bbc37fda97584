import { type CalendarDate } from '@internationalized/date';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import {
  MAX_MONTH_DATES,
  type EventQueue,
  type EventRow,
} from '../../../src-main/modules/events/model/vetting.ts';
import { useTown } from './TownProvider.tsx';
import { Button, CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { Spacer } from '../../ui/layout.tsx';
import { useQueryParams } from '../../ui/navigation.ts';
import { Loaded, Notice } from '../../ui/states.tsx';
import { groupRowsByDay, createMonthLayout } from './month.ts';
import { MonthGrid, MonthLegend } from './MonthGrid.tsx';
import { useDates } from './queries.ts';
import { QueuePanes } from './QueuePanes.tsx';
import { useFilterQuery } from './vetting/filters.ts';

const getOccurrenceKey = (row: EventRow): string => `${row.id}/${row.dateKey}`;

export function MonthView({ queue, month }: { queue: EventQueue; month: CalendarDate }): ReactNode {
  const { t } = useTranslation();
  const { town, timeFormatter } = useTown();
  const { locale } = useLocaleSettings();
  const [, setParams] = useQueryParams();
  const layout = useMemo(
    () => createMonthLayout(month, locale, town.timeZone),
    [month, locale, town.timeZone],
  );
  const dates = useDates(town.id, queue, layout.span, useFilterQuery().query);
  const rows = useMemo(
    () => [...groupRowsByDay(dates.data ?? [], layout, town.timeZone).values()].flat(),
    [dates.data, layout, town.timeZone],
  );
  const createMonthShift = (months: number) => (): void =>
    setParams({ month: month.add({ months }).toString().slice(0, 7) });
  const monthCommands: Command[] = [
    {
      id: 'events.previousMonth',
      label: t('events.previousMonth'),
      group: 'screen',
      icon: ChevronLeft,
      keys: ['PageUp'],
      run: createMonthShift(-1),
    },
    {
      id: 'events.nextMonth',
      label: t('events.nextMonth'),
      group: 'screen',
      icon: ChevronRight,
      keys: ['PageDown'],
      run: createMonthShift(1),
    },
  ];
  useCommands(monthCommands);
  const filters = (
    <div className="cluster">
      <h2 className="events-month-name" aria-live="polite">
        {timeFormatter.formatMonth(layout.first)}
      </h2>
      <Spacer />
      <Button variant="quiet" onPress={() => setParams({ month: null })}>
        {t('events.today')}
      </Button>
      {monthCommands.map((command) => (
        <CommandButton key={command.id} command={command} iconOnly />
      ))}
    </div>
  );
  return (
    <QueuePanes queue={queue} rows={rows} getKey={getOccurrenceKey} filters={filters} isMonth>
      {(selection) => (
        <Loaded query={dates}>
          {() => (
            <>
              <MonthGrid selection={selection} layout={layout} />
              <MonthLegend />
              {rows.length >= MAX_MONTH_DATES && (
                <Notice tone="warn">{t('events.monthCut', { max: MAX_MONTH_DATES })}</Notice>
              )}
            </>
          )}
        </Loaded>
      )}
    </QueuePanes>
  );
}
