import { useMemo } from 'react';
import { WARNING_FILTERS } from '../../../../src-main/modules/events/model/vetting.ts';
import { useQueryParams } from '../../../ui/navigation.ts';

/** The filters of a queue, as the API's query parameters. */
export interface FilterQuery {
  source?: string;
  town?: string;
  category?: string;
  warning?: (typeof WARNING_FILTERS)[number];
  duplicate?: string;
}

/** The `category` URL parameter for events that have none, as an empty parameter is dropped. */
export const NO_CATEGORY = '-';

/** `town` is the route's own parameter. */
export const FILTER_PARAMS = ['source', 'inTown', 'category', 'warning', 'duplicate'] as const;

const parseId = (text: string | undefined): string | undefined => text?.match(/^\d{1,15}$/)?.[0];

/** Reads the filters from the URL, so that the list and the month view share them. */
export function useFilterQuery(): { query: FilterQuery; isFiltered: boolean } {
  const [{ source, inTown, category, warning, duplicate }] = useQueryParams();
  return useMemo(() => {
    const query = {
      source: parseId(source),
      town: parseId(inTown),
      category: category === NO_CATEGORY ? '' : category,
      warning: WARNING_FILTERS.find((each) => each === warning),
      duplicate: duplicate === 'true' || duplicate === 'false' ? duplicate : undefined,
    };
    return { query, isFiltered: Object.values(query).some((value) => value !== undefined) };
  }, [source, inTown, category, warning, duplicate]);
}
