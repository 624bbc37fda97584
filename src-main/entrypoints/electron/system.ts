import type { DesktopOptions } from '../desktop/desktop.ts';
import type { ElectronApi, ShellOptions } from './context.ts';
import { parseProxyList } from './session.ts';

/**
 * On Linux, Chromium prefixes a ciphertext with `v10` if it used its hard-coded fallback key. The selected backend
 * does not show this: it names the desktop's usual keyring even if that is absent or locked.
 */
async function usesFallbackKey(safeStorage: ElectronApi['safeStorage']): Promise<boolean> {
  return (await safeStorage.encryptStringAsync('probe')).toString('latin1').startsWith('v10');
}

/** Implements the desktop app's operating system services with Electron. Call it after the `ready` event. */
export function createDesktopOptions(
  { dialog, net, safeStorage, session }: ElectronApi,
  { dataDir, startCore, platform }: ShellOptions,
  onCrash: (error: Error) => void,
): DesktopOptions {
  return {
    dataDir,
    startCore: (proxyCredentials) =>
      startCore({
        dataDir,
        onCrash,
        system: {
          proxyCredentials,
          isOnline: () => net.isOnline(),
          resolveProxy: async (url) => parseProxyList(await session.defaultSession.resolveProxy(url)),
        },
      }),
    safeStorage: {
      isSecure: async () =>
        (await safeStorage.isAsyncEncryptionAvailable()) &&
        (platform !== 'linux' || !(await usesFallbackKey(safeStorage))),
      encrypt: (secret) => safeStorage.encryptStringAsync(secret),
      decrypt: async (encrypted) => (await safeStorage.decryptStringAsync(encrypted)).result,
    },
    send: (url, init) => net.fetch(url, init),
    chooseDirectory: async () =>
      (await dialog.showOpenDialog({ properties: ['openDirectory', 'createDirectory'] })).filePaths[0] ??
      null,
  };
}
