import { useQuery, useQueryClient } from '@tanstack/react-query';
import { CalendarDays, List, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDateInZone } from '../../../src-main/modules/events/model/event.ts';
import type { EventQueue, EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { useHasRole } from '../../api/settings.ts';
import { useTown } from './TownProvider.tsx';
import { BulkBar } from '../../ui/BulkBar.tsx';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useNow } from '../../ui/format.ts';
import { ListPane, Panes } from '../../ui/layout.tsx';
import { useQueryParams } from '../../ui/navigation.ts';
import { type ListSelection, type RowKey, useListSelection } from '../../ui/selection.ts';
import { useSinglePane } from '../../ui/single-pane.ts';
import { EventPane } from './EventPane.tsx';
import { NewEventDialog } from './NewEventDialog.tsx';
import { createEventDetailQuery } from './queries.ts';
import { useVerdicts } from './useVerdicts.tsx';
import { useQueueTools } from './vetting/useQueueTools.tsx';

interface QueuePanesProps {
  queue: EventQueue;
  rows: EventRow[];
  getKey: (row: EventRow) => RowKey;
  filters: ReactNode;
  isMonth?: boolean;
  children: (selection: ListSelection<EventRow>) => ReactNode;
}

/** Returns the row selection. The event in `?event=` is shown even if `rows` does not contain it. */
function useEventSelection({ rows, getKey }: QueuePanesProps): ListSelection<EventRow> {
  const [{ event }] = useQueryParams();
  const linkedEvent = useQuery({
    ...createEventDetailQuery(Number(event)),
    enabled: event !== undefined,
  }).data;
  const selection = useListSelection(rows, getKey);
  const [hasStarted, setStarted] = useState(false);
  const first =
    event === undefined
      ? rows[0]
      : linkedEvent &&
        (rows.find(({ id }) => id === linkedEvent.id) ?? rows.find(({ id }) => id === linkedEvent.rowId));
  if (!hasStarted && (first || selection.current)) {
    setStarted(true);
    if (first && !selection.current) selection.select(getKey(first));
  }
  return hasStarted || !linkedEvent
    ? selection
    : { ...selection, current: linkedEvent, targets: [linkedEvent] };
}

/** Layout shared by the list and month views: selection, verdicts, bulk actions and the detail pane. */
export function QueuePanes(props: QueuePanesProps): ReactNode {
  const { queue, rows, filters, isMonth, children } = props;
  const { t } = useTranslation();
  const [, setParams] = useQueryParams();
  const { timeZone } = useTown().town;
  const now = useNow();
  const [isEntering, setEntering] = useState(false);
  const selection = useEventSelection(props);
  const singlePane = useSinglePane(selection, 'event');
  const canVet = useHasRole('editor');
  const verdicts = useVerdicts(selection, isMonth);
  const tools = useQueueTools();

  const queryClient = useQueryClient();
  const nextId = rows[selection.index + 1]?.id;
  useEffect(() => {
    if (nextId !== undefined) void queryClient.prefetchQuery(createEventDetailQuery(nextId));
  }, [queryClient, nextId]);

  function getSelectedMonth(): string | null {
    const { current } = selection;
    if (!current) return null;
    // An ongoing event is shown in the current month.
    const instant = queue === 'past' ? current.start : Math.max(current.start, now);
    return formatDateInZone(instant, timeZone).slice(0, 7);
  }

  const commands: Command[] = [
    {
      id: 'events.switchView',
      label: t(isMonth ? 'events.showList' : 'events.showMonth'),
      group: 'screen',
      icon: isMonth ? List : CalendarDays,
      keys: ['m'],
      run: () => setParams({ view: isMonth ? null : 'month', month: getSelectedMonth(), event: null }),
    },
    {
      id: 'events.create',
      label: t('events.enter'),
      group: 'screen',
      icon: Plus,
      keys: ['a'],
      disabled: !canVet,
      run: () => setEntering(true),
    },
  ];
  useCommands(commands);

  return (
    <Panes singlePane={singlePane} wideList={isMonth}>
      <ListPane
        title={t(`events.queue_${queue}`)}
        actions={
          <>
            {tools.buttons}
            {commands.map((command) => (
              <CommandButton key={command.id} command={command} iconOnly />
            ))}
          </>
        }
        filters={
          <>
            {filters}
            {tools.filterBar}
          </>
        }
      >
        {children(selection)}
        <BulkBar selection={selection} commands={[...verdicts.main, verdicts.editRows]} />
      </ListPane>
      <EventPane selection={selection} verdicts={verdicts} isMonth={isMonth} />
      {verdicts.dialog}
      {tools.dialog}
      {isEntering && (
        <NewEventDialog
          onEntered={(event) => setParams({ event, queue: null })}
          onClose={() => setEntering(false)}
        />
      )}
    </Panes>
  );
}
