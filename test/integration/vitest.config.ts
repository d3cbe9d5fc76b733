import { defineConfig } from 'vitest/config';

// These tests install and build the package several times, one at a time.
const TIMEOUT = 15 * 60_000;

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.integration.ts'],
    globalSetup: 'prepare.ts',
    fileParallelism: false,
    testTimeout: TIMEOUT,
    hookTimeout: TIMEOUT,
  },
});
