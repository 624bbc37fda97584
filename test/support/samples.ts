import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDump, SAMPLES_DIRECTORY } from '../../scripts/sample/dump.ts';
import type { ApiSnapshot } from '../../scripts/sample/api-snapshot.ts';
import { getDatabasePath } from '../../src-main/platform/database/open.ts';
import { FakeClock } from './clock.ts';
import { createTestApp, createTempDirectory } from './app.ts';

export const readSample = (format: number, extension: 'sql' | 'json') =>
  readFileSync(join(SAMPLES_DIRECTORY, `format-${format}.${extension}`), 'utf8');

/**
 * Creates an app on the sample database of `format`, with the clock at the snapshot time, and returns it with the
 * snapshot.
 */
export function openSample(format: number) {
  const snapshot: ApiSnapshot = JSON.parse(readSample(format, 'json'));
  const dataDir = createTempDirectory();
  loadDump(getDatabasePath(dataDir), readSample(format, 'sql'));
  return {
    app: createTestApp({ dataDir, clock: new FakeClock(new Date(snapshot.at).toISOString()) }),
    snapshot,
  };
}
