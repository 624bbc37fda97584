import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { countHits, type HitCounts } from '../../../src-main/modules/search/model/hit-counts.ts';
import type { Search } from '../../../src-main/modules/search/model/search.ts';
import { api, fetchJson } from '../../api/client.ts';
import { toSearchParams } from './params.ts';
import { BarChart } from '../../ui/BarChart.tsx';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { useFormat } from '../../ui/format.ts';

/** Returns the hit counts of `search`, or partial counts while the first count is running. */
function useHitCounts(search: Search): HitCounts | undefined {
  const { timeZone } = useLocaleSettings();
  const requestKey = JSON.stringify([search, timeZone]);
  // Kept outside the query's data: once a query has data, each invalidation would restart the count.
  const [progress, setProgress] = useState<{ requestKey: string; partialCounts: HitCounts }>();
  const { data, isFetching, isPlaceholderData } = useQuery({
    queryKey: [['stories', 'exclusions'], 'hit-counts', requestKey],
    queryFn: ({ signal }) =>
      countHits(
        (cursor) =>
          fetchJson(api.search.counts.$get({ query: toSearchParams(search, cursor) }, { init: { signal } })),
        timeZone,
        (partialCounts) => setProgress({ requestKey, partialCounts }),
      ),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isFirstCount = isFetching && (isPlaceholderData || !data);
  return isFirstCount && progress?.requestKey === requestKey ? progress.partialCounts : data;
}

export function HitChart({ search }: { search: Search }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const data = useHitCounts(search);
  if (!data) return null;
  const { total, isCounting, capped, unit, minPrefix } = data;
  const countLabel = capped ? t('search.hitsCapped', { total }) : t('common.storyCount', { count: total });
  const bars = data.bars.map(({ start, count }) => ({ label: format.date(start), value: count }));
  return (
    <>
      {minPrefix && <p className="search-count soft">{t('search.shortPrefix', { letters: minPrefix })}</p>}
      <p className="search-count">
        <output aria-busy={isCounting}>{isCounting ? t('search.counting', { total }) : countLabel}</output>
        {total > 0 && !capped && <span className="soft">{t(`search.${unit}Chart`)}</span>}
      </p>
      {total > 0 && <BarChart label={t(`search.${unit}Chart`)} bars={bars} height={28} />}
    </>
  );
}
