import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Category } from '../../../../src-main/modules/events/model/category.ts';
import { api, fetchJson } from '../../../api/client.ts';

/** Default names follow the language setting. */
export function useCategories(): UseQueryResult<Category[]> {
  return useQuery({
    queryKey: [['categories', 'settings'], 'list'],
    queryFn: async () => (await fetchJson(api.categories.$get())).categories,
  });
}

export function toCategoryOptions(categories: Category[] = []): { id: number; label: string }[] {
  return categories.filter(({ isLegacy }) => !isLegacy).map(({ id, name }) => ({ id, label: name }));
}
