import { hc } from 'hono/client';
import type { DesktopApi } from '../../src-main/entrypoints/desktop/routes.ts';
import { useAccess } from './access.ts';
import { fetchJson } from './client.ts';

/** Client for the routes that only the desktop app serves. */
export const desktopApi = hc<DesktopApi>('/api').desktop;

const chooseDirectory = async (): Promise<string | null> =>
  (await fetchJson(desktopApi.folder.$post())).folder;

/**
 * Returns a function that opens the native directory dialog and resolves to null on cancel. Undefined unless the
 * desktop app uses its local database.
 */
export function useDirectoryChooser(): (() => Promise<string | null>) | undefined {
  return useAccess()?.membership?.address === null ? chooseDirectory : undefined;
}
