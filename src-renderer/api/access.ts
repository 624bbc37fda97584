import { queryOptions, useQuery } from '@tanstack/react-query';
import { hc } from 'hono/client';
import type { SessionApi } from '../../src-main/modules/accounts/session-routes.ts';
import type { Access } from '../../src-main/modules/accounts/model.ts';
import { fetchJson, getAuthHeaders } from './client.ts';

/** Client for the session routes: sign-in, sign-out and invitations. */
export const sessionApi = hc<SessionApi>('/api/session', { headers: getAuthHeaders });

export const accessQuery = queryOptions({
  queryKey: ['access'],
  queryFn: () => fetchJson(sessionApi.index.$get()),
  retryOnMount: false,
});

/** Returns the installation's access mode and current user. Always defined inside `Frame`. */
export const useAccess = (): Access | undefined => useQuery(accessQuery).data;
