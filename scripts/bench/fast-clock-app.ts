import { setImmediate } from 'node:timers/promises';
import { createApp, type App } from '../../src-main/app.ts';
import { createFileLog } from '../../src-main/platform/log.ts';
import { LOOPBACK_ONLY } from '../demo/loopback.ts';
import { BUILT_WORKER } from '../build.ts';

export interface FastClockApp extends App {
  advanceTo(time: number): void;
}

/** Creates an in-process app whose clock advances only through `advanceTo` or when the crawler sleeps. */
export function createFastClockApp(dataDir: string, start: number): FastClockApp {
  let now = start;
  const advanceTo = (time: number): void => void (now = Math.max(now, time));
  const sleep = async (ms: number): Promise<void> => advanceTo(await setImmediate(now + ms));
  const clock = { now: () => now, sleep };
  return {
    ...createApp({
      ...LOOPBACK_ONLY,
      dataDir,
      clock,
      log: createFileLog(dataDir),
      workerFile: BUILT_WORKER,
    }),
    advanceTo,
  };
}
