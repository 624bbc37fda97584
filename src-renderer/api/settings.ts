import {
  queryOptions,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Settings, UserAgents } from '../../src-main/shared/settings.ts';
import { hasRole, type Role, type User } from '../../src-main/shared/user.ts';
import { api, fetchJson } from './client.ts';
import type { CapabilitiesByKind } from '../../src-main/crawler/source-kind.ts';

export interface SettingsResponse {
  settings: Settings;
  userAgents: UserAgents;
  user: User;
  version: string;
  sourceKinds: CapabilitiesByKind;
  /** The change-feed version from just before the settings were read. */
  changes: number;
}

const SETTINGS_QUERY_KEY = [['settings', 'people'], 'desk'];

export const settingsQuery = queryOptions({
  queryKey: SETTINGS_QUERY_KEY,
  queryFn: (): Promise<SettingsResponse> => fetchJson(api.settings.$get()),
  retryOnMount: false,
});

/** `data` is always defined inside `Frame`. */
export function useSettings(): UseQueryResult<SettingsResponse> {
  return useQuery(settingsQuery);
}

/**
 * Whether the user has at least `role`. The API enforces authorization; this only hides actions that it would reject.
 */
export function useHasRole(role: Role): boolean {
  const user = useSettings().data?.user;
  return user !== undefined && hasRole(user, role);
}

/** The capabilities of each source kind. Throws outside `Frame`, where the settings may not be loaded. */
export function useSourceKinds(): CapabilitiesByKind {
  const { data } = useSettings();
  if (!data) throw new Error('useSourceKinds was called before the settings were loaded');
  return data.sourceKinds;
}

/** Unvalidated input values. The server validates them, and a problem's `key` parameter names the invalid one. */
export type SettingChanges = Partial<Record<keyof Settings, string | boolean>>;

export function useSaveSettings({ shownInPlace = false } = {}): UseMutationResult<
  unknown,
  Error,
  SettingChanges
> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (json: SettingChanges) => fetchJson(api.settings.$patch({ json })),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: SETTINGS_QUERY_KEY }),
    meta: { shownInPlace },
  });
}
