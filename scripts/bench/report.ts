import type { BenchServer, Usage } from './product.ts';

export const MAIN_THREAD_BLOCK_GOAL_MS = 16;

const formatNumber = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints `value` and whether it meets `goal`, if given. A missed goal sets exit status 1. */
export function reportMetric(label: string, value: number, unit: string, goal?: number, note = ''): void {
  const isMet = goal === undefined || value <= goal;
  if (!isMet) process.exitCode = 1;
  const verdict = goal === undefined ? '' : `${isMet ? 'met' : 'MISSED'} (${formatNumber(goal)})`;
  const columns = [
    label.padEnd(58),
    formatNumber(value).padStart(7),
    unit.padEnd(5),
    verdict.padEnd(14),
    note,
  ];
  console.log(columns.join(' ').trimEnd());
}

export function getPercentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export async function measureDuration(operation: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await operation();
  return performance.now() - startedAt;
}

export const formatBlockNote = ({ blockMs, blockCpuMs }: Usage): string =>
  `longest block ${formatNumber(blockMs)} ms (CPU ${formatNumber(blockCpuMs)})`;

export function reportCommand(label: string, { ms, cpuMs, peakMegabytes }: Usage & { ms: number }): void {
  reportMetric(
    `${label}, command`,
    ms,
    'ms',
    undefined,
    `CPU ${formatNumber(cpuMs)} ms, ${formatNumber(peakMegabytes)} MB`,
  );
}

/** Times `operation`. Call `server.monitorBlocking()` first. */
export async function reportOperation(
  server: BenchServer,
  label: string,
  operation: () => Promise<unknown>,
  goal?: number,
): Promise<void> {
  const before = await server.getUsage();
  const ms = await measureDuration(operation);
  const after = await server.getUsage();
  reportMetric(
    label,
    ms,
    'ms',
    goal,
    `CPU ${formatNumber(after.cpuMs - before.cpuMs)} ms, ${formatBlockNote(after)}`,
  );
}

/** Times a fixed workload as a baseline. On a shared machine it varies twofold, and the other metrics vary with it. */
export function reportBaseline(): void {
  const text = JSON.stringify(
    Array.from({ length: 2000 }, (_, id) => ({ id, title: `Story ${id}`, tags: ['a', 'b'] })),
  );
  const durations = Array.from({ length: 9 }, () => {
    const startedAt = performance.now();
    for (let round = 0; round < 50; round++) JSON.stringify(JSON.parse(text));
    return performance.now() - startedAt;
  });
  reportMetric('Baseline job', getPercentile(durations, 50), 'ms');
}
