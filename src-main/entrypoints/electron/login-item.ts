import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ElectronApi, ShellOptions } from './context.ts';

const HIDDEN_FLAG = '--hidden';

interface LoginItem {
  isEnabled(): boolean;
  setEnabled(isEnabled: boolean): void;
  /** If true, the window starts hidden. */
  wasOpenedAtLogin(): boolean;
}

/** Starting at login. Electron does it on Windows and macOS; Linux desktops read an autostart entry. */
export function createLoginItem(
  { app }: ElectronApi,
  { platform, argv, configDir }: ShellOptions,
): LoginItem {
  const args = [HIDDEN_FLAG];
  const wasOpenedAtLogin = (): boolean =>
    argv.includes(HIDDEN_FLAG) || (platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin);
  if (platform !== 'linux') {
    return {
      wasOpenedAtLogin,
      isEnabled: () => app.getLoginItemSettings({ args }).openAtLogin,
      setEnabled: (openAtLogin) => app.setLoginItemSettings({ openAtLogin, args }),
    };
  }
  const autostartFile = join(configDir, 'autostart/copytaster.desktop');
  return {
    wasOpenedAtLogin,
    isEnabled: () => existsSync(autostartFile),
    setEnabled(isEnabled) {
      if (!isEnabled) return rmSync(autostartFile, { force: true });
      mkdirSync(dirname(autostartFile), { recursive: true });
      const command = `"${app.getPath('exe')}" ${HIDDEN_FLAG}`;
      writeFileSync(autostartFile, `[Desktop Entry]\nType=Application\nName=Copytaster\nExec=${command}\n`);
    },
  };
}
