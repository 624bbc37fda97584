import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Autocomplete, Menu, MenuItem } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { getDayStartInstant } from '../../../src-main/modules/events/model/event.ts';
import type { EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { useTown } from './TownProvider.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { ErrorNotice } from '../../ui/states.tsx';
import { EventSummary } from './EventSummary.tsx';
import { MergeOutcome } from './MergeOutcome.tsx';
import { createEventDetailQuery, createEventsKey, fetchEvents, useDates } from './queries.ts';

const MAX_CHOICES = 40;

interface ChoicesProps {
  rows: EventRow[];
  /** The events that are merged with the chosen row. */
  selected: EventRow[];
  onChoose: (row: EventRow) => void;
}

function Choices({ rows, selected, onChoose }: ChoicesProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Menu
      aria-label={t('events.mergeKeep')}
      className="menu menu-inline events-choices"
      autoFocus="first"
      items={rows.slice(0, MAX_CHOICES)}
      onAction={(id) => onChoose(rows.find((row) => row.id === id)!)}
    >
      {(row) => (
        <MenuItem className="menu-item" textValue={row.title}>
          <EventSummary row={row}>
            <MergeOutcome chosen={row} others={selected} />
          </EventSummary>
        </MenuItem>
      )}
    </Menu>
  );
}

/** Lists likely duplicates, then the other events of the same day; with a query, the search results. */
function Search({ event, onChoose }: { event: EventRow; onChoose: (row: EventRow) => void }): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const [q, setQ] = useState('');
  const from = getDayStartInstant(event.start, town.timeZone);
  const sameDay = useDates(town.id, 'all', { from, to: from + DAY });
  const suggestions = useQuery(createEventDetailQuery(event.id)).data?.suggestions ?? [];
  const searchQuery = useQuery({
    queryKey: createEventsKey('search', town.id, q),
    queryFn: () => fetchEvents(town.id, { queue: 'all', q }),
    enabled: q !== '',
    placeholderData: keepPreviousData,
  });
  const rows = q ? (searchQuery.data?.events ?? []) : [...suggestions, ...(sameDay.data ?? [])];
  const others = [...new Map(rows.map((row) => [row.id, row])).values()].filter(({ id }) => id !== event.id);
  return (
    <Autocomplete inputValue={q} onInputChange={setQ}>
      <SearchField label={t('events.search')} autoFocus />
      <ErrorNotice error={searchQuery.error ?? sameDay.error} />
      {others.length > 0 && <Choices rows={others} selected={[event]} onChoose={onChoose} />}
      {others.length === 0 && sameDay.data && <p className="soft">{t('events.mergeNone')}</p>}
    </Autocomplete>
  );
}

interface MergeDialogProps {
  events: EventRow[];
  onMerge: (chosen: EventRow) => void;
  onClose: () => void;
}

export function MergeDialog({ events, onMerge, onClose }: MergeDialogProps): ReactNode {
  const { t } = useTranslation();
  const singleEvent = events.length === 1 ? events[0] : undefined;
  function handleChoose(chosen: EventRow): void {
    onMerge(chosen);
    onClose();
  }
  return (
    <Dialog
      title={singleEvent ? t('events.mergeWhich', { title: singleEvent.title }) : t('events.mergeKeep')}
      onClose={onClose}
    >
      <p className="soft">{t('events.mergeHint')}</p>
      {singleEvent ? (
        <Search event={singleEvent} onChoose={handleChoose} />
      ) : (
        <Choices rows={events} selected={events} onChoose={handleChoose} />
      )}
    </Dialog>
  );
}
