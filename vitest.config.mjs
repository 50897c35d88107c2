import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { 'toolcharter/runtime': fileURLToPath(new URL('src/runtime/index.ts', import.meta.url)) } },
  test: {
    include: ['__tests__/**/*.test.ts'],
    exclude: ['__tests__/fixtures/**'],
    maxWorkers: '100%',
    // Many tests start processes; this only stops a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
