import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AgendaSourceStatus } from '../../../src-main/modules/events/model/agenda-source.ts';
import type { Span } from '../../../src-main/modules/events/model/event.ts';
import type {
  EventDetail,
  EventList,
  EventQueue,
  EventRow,
} from '../../../src-main/modules/events/model/vetting.ts';
import type { Topic } from '../../../src-main/shared/status.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { EVENT_TOPICS } from './towns.ts';
import type { FilterQuery } from './vetting/filters.ts';

export const PAGE_ROWS = 250;

export function createEventsKey(...parts: unknown[]): [Topic[], ...unknown[]] {
  return [EVENT_TOPICS, ...parts];
}

export function fetchEvents(
  townId: number,
  query: FilterQuery & { queue: EventQueue; q?: string; after?: string },
): Promise<EventList> {
  return fetchJson(
    api.towns[':id'].events.$get({ ...toIdParam(townId), query: { ...query, limit: String(PAGE_ROWS) } }),
  );
}

export function useDates(
  townId: number,
  queue: EventQueue,
  { from, to }: Span,
  filter: FilterQuery = {},
): UseQueryResult<EventRow[]> {
  const query = { ...filter, queue, from: String(from), to: String(to) };
  return useQuery({
    queryKey: createEventsKey('dates', townId, query),
    queryFn: () => fetchJson(api.towns[':id'].dates.$get({ ...toIdParam(townId), query })),
  });
}

export function createEventDetailQuery(id: number): {
  queryKey: unknown[];
  queryFn: () => Promise<EventDetail>;
} {
  return {
    queryKey: createEventsKey('event', id),
    queryFn: () => fetchJson(api.events[':id'].$get(toIdParam(id))),
  };
}

export function createAgendaSourceQuery(id: number): {
  queryKey: unknown[];
  queryFn: () => Promise<AgendaSourceStatus>;
} {
  return {
    queryKey: [['events', 'sources'], 'agenda-source', id],
    queryFn: () => fetchJson(api['agenda-sources'][':id'].$get(toIdParam(id))),
  };
}

export function useTownSources(townId: number): UseQueryResult<AgendaSourceStatus[]> {
  return useQuery({
    queryKey: [['events', 'sources'], 'town-sources', townId],
    queryFn: () => fetchJson(api.towns[':id'].sources.$get(toIdParam(townId))),
  });
}
