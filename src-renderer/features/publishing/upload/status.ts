import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import type { UploadStatus } from '../../../../src-main/modules/uploads/model.ts';
import { api, fetchJson } from '../../../api/client.ts';

export function useUploadTargets(): UseQueryResult<UploadStatus[]> {
  return useQuery({
    queryKey: [['uploads', 'publications', 'exclusions', 'settings'], 'upload'],
    queryFn: async () => (await fetchJson(api.upload.$get())).targets,
  });
}

export function useUploadRetry(): UseMutationResult<unknown, Error, void> {
  return useMutation({ mutationFn: () => fetchJson(api.upload.retry.$post()) });
}
