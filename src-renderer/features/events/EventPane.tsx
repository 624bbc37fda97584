import { useQuery, useQueryClient } from '@tanstack/react-query';
import { ArrowUpRight, Pencil } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetail, EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { useHasRole } from '../../api/settings.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { openExternal } from '../../ui/external.tsx';
import { Slot } from '../../ui/feature.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { DetailPane } from '../../ui/layout.tsx';
import { ActionMenu } from '../../ui/Menu.tsx';
import type { ListSelection } from '../../ui/selection.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { useIsNarrow } from '../../ui/useIsNarrow.ts';
import { EditDialog } from './EditDialog.tsx';
import { EventView } from './EventView.tsx';
import { createEventDetailQuery } from './queries.ts';
import { EventTownProvider } from './TownProvider.tsx';
import type { Verdicts } from './useVerdicts.tsx';

interface EventPaneProps {
  selection: ListSelection<EventRow>;
  verdicts: Verdicts;
  isMonth: boolean | undefined;
}

export function EventPane({ selection, verdicts, isMonth }: EventPaneProps): ReactNode {
  const { t } = useTranslation();
  const { current, index } = selection;
  const canVet = useHasRole('editor');
  const isNarrow = useIsNarrow();
  const scrollRef = useRef<HTMLDivElement>(null);
  const detail = useQuery({ ...createEventDetailQuery(current?.id ?? 0), enabled: current !== undefined });
  const event = detail.data;
  // The form keeps the event version that it was opened with, so that it cannot overwrite later changes.
  const [editing, setEditing] = useState<{ event: EventDetail; dateKey?: string; scope?: 'date' } | null>(
    null,
  );
  const queryClient = useQueryClient();
  const { showError } = useFeedback();
  const editRepeat = (id: number): void =>
    void queryClient
      .fetchQuery({ ...createEventDetailQuery(id), staleTime: 0 })
      .then((date) => setEditing({ event: date, scope: 'date' }), showError);
  useLayoutEffect(() => {
    scrollRef.current?.scrollTo({ top: 0 });
  }, [current?.id]);

  function scrollOrAdvance(): void {
    const pane = scrollRef.current;
    if (!pane || pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1) selection.moveTo(index + 1);
    else pane.scrollBy({ top: pane.clientHeight * 0.85 });
  }

  const edit: Command = {
    id: 'events.edit',
    label: t('common.edit'),
    group: 'item',
    icon: Pencil,
    // With checked rows, the key edits those.
    keys: selection.checked.size > 0 ? [] : ['e'],
    disabled: !canVet || !event,
    run: () => event && setEditing({ event }),
  };
  const original: Command = {
    id: 'events.original',
    label: t('stories.openOriginal'),
    group: 'item',
    icon: ArrowUpRight,
    keys: ['v'],
    disabled: !event?.link,
    run: () => event?.link && openExternal(event.link),
  };
  useCommands([
    edit,
    original,
    {
      id: 'events.readOn',
      label: t('events.readOn'),
      group: 'list',
      keys: ['Space'],
      keyOnly: true,
      run: scrollOrAdvance,
    },
    {
      id: 'events.skip',
      label: t('events.skip'),
      group: 'list',
      keys: ['n'],
      keyOnly: true,
      run: () => selection.moveTo(index + 1),
    },
  ]);

  const mainActions =
    current &&
    verdicts.main.map((command) => (
      <CommandButton key={command.id} command={command} iconOnly={isMonth && !isNarrow} />
    ));
  const toolbar = current && (
    <>
      <CommandButton command={edit} iconOnly />
      {event && <Slot name="EventActions" props={{ event }} />}
      <ActionMenu label={t('common.more')} actions={[original, ...verdicts.more]} />
    </>
  );
  return (
    <DetailPane label={t('events.event')} {...{ mainActions, toolbar }} scrollRef={scrollRef}>
      {current ? (
        <Loaded query={detail}>
          {(loadedEvent) => (
            <EventTownProvider townId={loadedEvent.townId}>
              <EventView
                key={loadedEvent.id}
                event={loadedEvent}
                dateKey={current.dateKey}
                onEditRepeat={editRepeat}
                onEditDate={(dateKey) => setEditing({ event: loadedEvent, dateKey })}
              />
            </EventTownProvider>
          )}
        </Loaded>
      ) : (
        selection.items.length > 0 && (
          <EmptyState title={t('events.choose')}>{!isNarrow && t('events.chooseHint')}</EmptyState>
        )
      )}
      {editing && (
        <EventTownProvider townId={editing.event.townId}>
          <EditDialog {...editing} onClose={() => setEditing(null)} />
        </EventTownProvider>
      )}
    </DetailPane>
  );
}
