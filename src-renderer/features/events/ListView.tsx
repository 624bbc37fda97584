import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { ArrowUp, CalendarCheck, CalendarPlus, SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type EventQueue, type EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { MAX_BULK_ROWS } from '../../../src-main/shared/ids.ts';
import { getAddCalendarPath, useTown } from './TownProvider.tsx';
import { CommandButton, LinkButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { SearchField } from '../../ui/fields.tsx';
import { focusPane } from '../../ui/navigation.ts';
import { EmptyState, Loaded, Loading } from '../../ui/states.tsx';
import { DayList } from './DayList.tsx';
import { createEventsKey, fetchEvents, PAGE_ROWS, useTownSources } from './queries.ts';
import { QueuePanes } from './QueuePanes.tsx';
import { useStableRows } from './useStableRows.ts';
import { useFilterQuery } from './vetting/filters.ts';

const getRowId = (row: EventRow): number => row.id;

function EmptyQueue({
  queue,
  isSearch,
  isFiltered,
}: {
  queue: EventQueue;
  isSearch: boolean;
  isFiltered: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const isFirstRead = useTownSources(town.id).data?.some(({ state }) => state === 'new');
  if (isSearch || isFiltered)
    return (
      <EmptyState icon={SearchX} title={t('events.noMatch')}>
        {t(isFiltered ? 'events.noFilterMatchHint' : 'events.noMatchHint')}
      </EmptyState>
    );
  if (town.sources === 0 && town.counts.all === 0) {
    const addButton = (
      <LinkButton variant="primary" to={getAddCalendarPath(town)}>
        {t('events.addCalendar')}
      </LinkButton>
    );
    return (
      <EmptyState icon={CalendarPlus} title={t('events.noSources')} actions={addButton}>
        {t('events.noSourcesHint')}
      </EmptyState>
    );
  }
  if (isFirstRead) return <Loading label={t('events.firstRead')} />;
  if (queue === 'outside') return <EmptyState icon={CalendarCheck} title={t('regions.outsideEmpty')} />;
  if (queue !== 'review') return <EmptyState icon={CalendarCheck} title={t('events.emptyQueue')} />;
  const publishButton = town.counts.approved > 0 && (
    <LinkButton to={`/events/${town.id}/publish`}>{t('publishing.place')}</LinkButton>
  );
  return (
    <EmptyState icon={CalendarCheck} title={t('events.allVetted')} actions={publishButton}>
      {t('events.allVettedHint')}
    </EmptyState>
  );
}

export function ListView({ queue }: { queue: EventQueue }): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const [q, setQ] = useState('');
  const { query: filter, isFiltered } = useFilterQuery();
  const list = useInfiniteQuery({
    queryKey: createEventsKey('list', town.id, queue, q, filter),
    queryFn: async ({ pageParam }) => ({
      ...(await fetchEvents(town.id, { ...filter, queue, q, after: pageParam })),
      search: JSON.stringify([q, filter]),
    }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    // Not cached, so that a reopened queue loads its current rows.
    gcTime: 0,
  });
  const fetchedRows = useMemo(() => list.data?.pages.flatMap((page) => page.events) ?? [], [list.data]);
  const { rows, pendingCount, showPending } = useStableRows(fetchedRows, list.data?.pages[0]?.search ?? '');
  const showNew: Command = {
    id: 'events.showNew',
    label: pendingCount > 0 ? t('events.waiting', { count: pendingCount }) : t('events.showNew'),
    group: 'list',
    icon: ArrowUp,
    keys: ['.'],
    disabled: pendingCount === 0,
    run: showPending,
  };
  useCommands([showNew]);
  const loadMore = (): void => void (list.hasNextPage && list.fetchNextPage({ cancelRefetch: false }));
  async function loadAll(): Promise<number[]> {
    const loadedIds = new Set(fetchedRows.map(getRowId));
    let result: typeof list = list;
    while (
      result.hasNextPage &&
      !result.isError &&
      (result.data?.pages.length ?? 0) * PAGE_ROWS < MAX_BULK_ROWS
    )
      result = await list.fetchNextPage();
    const additionalRows =
      result.data?.pages.flatMap(({ events }) => events).filter(({ id }) => !loadedIds.has(id)) ?? [];
    return [...rows, ...additionalRows].map(getRowId);
  }
  const filters = (
    <>
      <SearchField label={t('events.search')} value={q} onChange={setQ} onSubmit={() => focusPane('main')} />
      {pendingCount > 0 && <CommandButton command={showNew} variant="plain" />}
    </>
  );
  return (
    <QueuePanes queue={queue} rows={rows} getKey={getRowId} filters={filters}>
      {(selection) => (
        <Loaded query={list}>
          {() =>
            rows.length > 0 ? (
              <DayList
                selection={selection}
                queue={queue}
                onEndReached={loadMore}
                onSelectAll={() => void loadAll().then(selection.setChecked)}
              />
            ) : (
              <EmptyQueue queue={queue} isSearch={q !== ''} isFiltered={isFiltered} />
            )
          }
        </Loaded>
      )}
    </QueuePanes>
  );
}
