import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import type { Log } from './services.ts';
import { redactUrlPaths } from '../shared/url-redaction.ts';
import { MEGABYTE } from '../shared/units.ts';

const MAX_LOG_BYTES = 5 * MEGABYTE;

export const getLogPath = (dataDir: string): string => join(dataDir, 'copytaster.log');

/** Logs JSON lines in `dataDir`, keeping one rotated file. URLs may contain secrets, so only their hosts are logged. */
export function createFileLog(dataDir: string): Log {
  const file = getLogPath(dataDir);
  const write = (line: string): void => {
    try {
      if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES)
        renameSync(file, `${file}.1`);
      appendFileSync(file, line, { mode: 0o600 });
    } catch {
      // Logging must not throw, for example on a full disk.
      process.stderr.write(line);
    }
  };
  return pino({ base: null }, { write: (line) => write(redactUrlPaths(line)) });
}
