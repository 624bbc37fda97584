import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Workers } from '../../../src-main/platform/workers/pool.ts';
import { createTempDirectory } from '../../support/app.ts';

const FAULTY_WORKER_SOURCE = `export default (calls) => calls.map(({ args: [what] }) => {
  if (what === 'loop') for (;;);
  if (what === 'grow') for (const heap = []; ; ) heap.push(Array(100_000).fill(1.5));
  if (what === 'unpack') for (const buffers = []; ; ) if (buffers.length < 200) buffers.push(new Uint8Array(2 ** 20));
  return { value: what };
});`;

test.each([
  ['loop', 'readingTooSlow', 2000],
  ['grow', 'readingTooLarge', 30_000],
  ['unpack', 'readingTooLarge', 30_000],
])(
  'a parser task that would %s indefinitely fails without affecting other tasks',
  async (fault, code, timeMs) => {
    const file = join(createTempDirectory(), 'worker.mjs');
    writeFileSync(file, FAULTY_WORKER_SOURCE);
    const workers = new Workers(file, { timeMs, heapMegabytes: 64 }, new AbortController().signal);
    onTestFinished(() => workers.close());
    const inputs = ['a', 'b', 'c', 'd', 'e', fault, 'f'];
    const results = inputs.map((input) =>
      workers.run('requireInputKind', input as never).catch((error: Error) => error.message),
    );
    expect(await Promise.all(results)).toEqual(inputs.with(5, code));
  },
);
