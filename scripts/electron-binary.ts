import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ELECTRON_PACKAGE: string = join(import.meta.dirname, '../node_modules/electron');

/**
 * Returns the path of Electron's binary, or undefined if not downloaded. Importing `electron` would start a download.
 */
export function findElectronBinary(packageDir: string = ELECTRON_PACKAGE): string | undefined {
  const pathFile = join(packageDir, 'path.txt');
  const binary = existsSync(pathFile) && join(packageDir, 'dist', readFileSync(pathFile, 'utf8'));
  return binary && existsSync(binary) ? binary : undefined;
}
