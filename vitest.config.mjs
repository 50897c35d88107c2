import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These replace a module, or look at which are loaded, so each needs a process of its own. */
const ISOLATED = ['__tests__/prover/loading.test.ts', '__tests__/runtime/windows.test.ts'];

export default defineConfig({
  resolve: { alias: { 'toolcharter/runtime': fileURLToPath(new URL('src/runtime/index.ts', import.meta.url)) } },
  test: {
    // More workers than cores, since some tests wait for a timeout.
    maxWorkers: availableParallelism() + 1,
    // Many tests start processes; this only stops a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['__tests__/**/*.test.ts'],
          exclude: ['__tests__/fixtures/**', ...ISOLATED],
          // A worker loads and warms up the engine once, and not once a file.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
