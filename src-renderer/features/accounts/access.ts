import { sessionApi, useAccess } from '../../api/access.ts';
import { fetchJson, saveToken } from '../../api/client.ts';
import { desktopApi } from '../../api/desktop.ts';
import { useHasRole } from '../../api/settings.ts';

export const useIsShared = (): boolean => useAccess()?.isShared ?? false;

export function useCanManageUsers(): boolean {
  const isShared = useIsShared();
  return useHasRole('administrator') && isShared;
}

/** Returns the origin at which other users and the public reach this installation. */
export const useServerOrigin = (): string => useAccess()?.membership?.address ?? location.origin;

/** Stores `token` and reloads the page, so that no state of the previous user or server remains. */
export function reloadWithToken(token: string | null, path?: string): void {
  saveToken(token);
  if (path) history.replaceState(null, '', path);
  location.reload();
}

export async function signOut(): Promise<void> {
  // The token is deleted locally even if the request fails.
  await fetchJson(sessionApi.index.$delete()).catch(() => null);
  reloadWithToken(null, '/');
}

export async function leaveRemoteServer(): Promise<void> {
  await fetchJson(desktopApi.leave.$post());
  reloadWithToken(null, '/');
}
