// Test files share a process, and a reader's code makes a global of any name that it does not declare.
import { afterAll } from 'vitest';

const before = new Set(Object.keys(globalThis));

afterAll(() => {
  for (const name of Object.keys(globalThis)) {
    if (!before.has(name) && !name.startsWith('__vitest')) Reflect.deleteProperty(globalThis, name);
  }
});
