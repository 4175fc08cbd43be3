import { expect, test } from 'vitest';
import { show } from '../../src/sandbox/worker/console.ts';

const loop: unknown[] = [];
loop.push(loop);

test.each([
  ['plain text', 'plain text'],
  [[-Infinity, undefined, 'a'], '[-Infinity, undefined, "a"]'],
  [[new Int32Array(2), new Set([1])], '[[0, 0], [1]]'],
  [new Map([['0,1', 10]]), 'Map {"0,1" => 10}'],
  [Object.assign(Object.create(null), { best: 3 }), '{best: 3}'],
  [loop, '[[[…]]]'],
  [new Array(101), `[${'undefined, '.repeat(100)}…]`],
])('printed value %#', (value, text) => {
  expect(show(value)).toBe(text);
});
