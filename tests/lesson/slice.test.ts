import { expect, test } from 'vitest';
import { sliceSource } from '../../src/lesson/slice.ts';

const source = `function outer() {
  const a = 1;
  if (a) {
    inner();

    inner();
  }
  return a;
}
`;

test('a slice is one statement, or runs to the end of the block that it opens', () => {
  expect(sliceSource(source, 'f.ts', 'const a')).toBe('const a = 1;');
  expect(sliceSource(source, 'f.ts', 'if (a)')).toBe('if (a) {\n  inner();\n\n  inner();\n}');
  expect(sliceSource(source, 'f.ts', 'const a', 'if (a)')).toMatch(/^const a = 1;\nif[^]*\n\}$/);
});

test('a Python block ends where its indentation does', () => {
  const python = 'def f():\n    if a:\n        inner()\n\n    return a\n';
  expect(sliceSource(python, 'f.py', 'if a')).toBe('if a:\n    inner()');
  expect(sliceSource(python, 'f.py', 'inner')).toBe('inner()');
});

test('a slice that is ambiguous or backwards is refused', () => {
  expect(() => sliceSource(source, 'f.ts', 'inner')).toThrow('but 2 do');
  expect(() => sliceSource(source, 'f.ts', 'return', 'const')).toThrow('comes before');
});
