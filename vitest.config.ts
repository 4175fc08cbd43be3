import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// Tests start Node many times, and each start would strip and compile the same TypeScript again.
process.env.NODE_COMPILE_CACHE ??= resolve('node_modules/.cache/node');

export default defineConfig({
  oxc: { jsx: { importSource: 'preact' } },
  // By default Vitest leaves one core free, which on a small machine is half of them.
  test: {
    maxWorkers: '100%',
    include: ['tests/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
