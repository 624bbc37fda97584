import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Policy } from '../../../src-main/crawler/policy.ts';
import { api, fetchJson } from '../../api/client.ts';

export interface PolicyStatus {
  policy: Policy;
  disclosure: { exportedAt: number | null; outdated: boolean };
}

export function usePolicy(): UseQueryResult<PolicyStatus> {
  return useQuery({
    queryKey: [['policy', 'settings'], 'policy'],
    queryFn: () => fetchJson(api.policy.$get()),
  });
}
