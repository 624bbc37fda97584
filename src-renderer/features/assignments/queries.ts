import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { User } from '../../../src-main/shared/user.ts';
import { api, fetchJson } from '../../api/client.ts';

export function useColleagues(): UseQueryResult<User[]> {
  return useQuery({ queryKey: ['people', 'colleagues'], queryFn: () => fetchJson(api.colleagues.$get()) });
}
