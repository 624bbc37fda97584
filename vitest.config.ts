import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default, one less than the core count, would leave half of a two-core machine idle.
    maxWorkers: availableParallelism(),
    // Each process loads the source once for all its test files, so tests must not leave global state behind.
    isolate: false,
    restoreMocks: true,
    projects: [
      // A test that runs axe on several screens is slow on a busy machine.
      { test: { name: 'browser', include: ['test/e2e/**/*.test.ts'], testTimeout: 180_000 } },
      { test: { name: 'node', include: ['test/**/*.test.ts'], exclude: ['test/e2e/**'] } },
    ],
  },
});
