import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { InferRequestType } from 'hono/client';
import type { PublisherRequest } from '../../../../src-main/modules/publishers/model/request.ts';
import { refetchTopics } from '../../../api/changes.ts';
import { api, fetchJson, toIdParam } from '../../../api/client.ts';

export const requestApi = api.requests[':id'];

export function useOpenRequests(): UseQueryResult<PublisherRequest[]> {
  return useQuery({ queryKey: ['requests', 'open'], queryFn: () => fetchJson(api.requests.open.$get()) });
}

export function useRefetchRequests(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => refetchTopics(queryClient, ['requests']);
}

export type RequestAction = InferRequestType<typeof requestApi.actions.$post>['json'];

/** Returns a function that sends an action for request `id` and resolves after the request queries are refetched. */
export function useRequestAction(
  id: number,
): (json: RequestAction) => Promise<{ undo?: number | undefined }> {
  const refetchRequests = useRefetchRequests();
  return async (json) => {
    const response = await fetchJson(requestApi.actions.$post({ ...toIdParam(id), json }));
    await refetchRequests();
    return response;
  };
}
