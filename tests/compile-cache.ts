import { resolve } from 'node:path';

// Tests start Node many times, and each start would strip and compile the same TypeScript again.
process.env.NODE_COMPILE_CACHE ??= resolve('node_modules/.cache/node');
