import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Topic } from '../../../src-main/shared/status.ts';
import { EVENT_QUEUES } from '../../../src-main/modules/events/model/vetting.ts';
import { REGION_ID, type TownSummary } from '../../../src-main/modules/events/model/town.ts';
import { api, fetchJson } from '../../api/client.ts';

/** Topics that invalidate every query that returns events. */
export const EVENT_TOPICS: Topic[] = ['events', 'exclusions'];

export function useTowns(): UseQueryResult<TownSummary[]> {
  return useQuery({
    queryKey: [[...EVENT_TOPICS, 'sources'], 'towns'],
    queryFn: () => fetchJson(api.towns.$get()),
  });
}

/** The region as stored: its `name` may be empty, and its `counts` cover only the events outside every town. */
export function useStoredRegion(): UseQueryResult<TownSummary> {
  return useQuery({
    queryKey: [[...EVENT_TOPICS, 'sources'], 'region'],
    queryFn: () => fetchJson(api.region.$get()),
  });
}

/** The region as a town whose queues hold the events of all. `isInUse` is false for a newsroom with a single town. */
export function useRegion(): (TownSummary & { isInUse: boolean }) | undefined {
  const { t } = useTranslation();
  const [towns, region] = [useTowns().data, useStoredRegion().data];
  return useMemo(() => {
    if (!towns || !region) return undefined;
    const members = [region, ...towns];
    const counts = { ...region.counts };
    for (const queue of EVENT_QUEUES)
      counts[queue] = members.reduce((sum, each) => sum + each.counts[queue], 0);
    return {
      ...region,
      name: region.name || t('regions.whole'),
      counts,
      // Each town's count includes the regional sources.
      sources: towns.reduce((sum, { sources }) => sum + sources - region.sources, region.sources),
      isInUse: towns.length > 1 || region.sources > 0 || region.counts.all > 0,
    };
  }, [t, towns, region]);
}

/** Returns a function that names the town of an event. */
export function useTownName(): (townId: number) => string {
  const { t } = useTranslation();
  const towns = useTowns().data;
  return (townId) =>
    townId === REGION_ID ? t('regions.outside') : (towns?.find(({ id }) => id === townId)?.name ?? '');
}
