import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Search } from '../../../src-main/modules/search/model/search.ts';
import { api, fetchJson } from '../../api/client.ts';
import { toSearchParams } from './params.ts';
import { useFormat } from '../../ui/format.ts';
import { HighlightedText } from '../../ui/HighlightedText.tsx';
import { buildPath } from '../../ui/navigation.ts';

const MAX_EXPANDED_HITS = 3;

export function EventHits({ search }: { search: Search }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { data } = useQuery({
    queryKey: [['events', 'exclusions'], 'event-hits', search],
    queryFn: () => fetchJson(api.search.events.$get({ query: toSearchParams(search) })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const count = data?.events.length;
  if (!count) return null;
  return (
    <details className="search-events" open={count <= MAX_EXPANDED_HITS}>
      <summary className="kicker">
        {data.capped ? t('search.eventsCapped', { total: count }) : t('common.eventCount', { count })}
      </summary>
      <ul>
        {data.events.map(({ id, townId, title, start, location }) => (
          <li key={id}>
            <Link href={buildPath(`/events/${townId}`, { event: id })} className="truncate">
              <HighlightedText text={title} />
            </Link>
            <span className="soft truncate">
              <HighlightedText text={location} />
            </span>
            <time className="soft">{format.date(start)}</time>
          </li>
        ))}
      </ul>
    </details>
  );
}
