import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCliRunner } from '../../support/cli.ts';

test.each([
  ['takedown', '--ahead', 'https://paper.example/news/harbour-fire-2026'],
  ['exclude', '--erase', 'paper.example'],
])('%s %s deletes a damaged database only with --delete-damaged', async (...args) => {
  const { dataDir, runCommand: run } = createCliRunner();
  const directory = join(dataDir, 'damaged');
  mkdirSync(directory);
  writeFileSync(join(directory, 'store.db'), 'notes');
  expect(await run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(directory) });
  expect(existsSync(directory)).toBe(true);
  expect(await run(...args, '--delete-damaged')).toMatchObject({ status: 0 });
  expect(existsSync(directory)).toBe(false);
});
