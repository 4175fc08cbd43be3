import { expect, test } from 'vitest';
import { sift } from '../../src/judge/repair/sift.ts';
import { loadScript, toFailure } from '../../src/languages/javascript/load.ts';
import { toScript } from '../../src/languages/javascript/to-script.ts';
import { needsOwnStack } from '../../src/languages/javascript/own-stack/depth.ts';
import { loadOnOwnStack } from '../../src/languages/javascript/own-stack/load.ts';
import { browserGlobals } from '../../src/sandbox/worker/globals.ts';

const DEEP = 20_000;

function outcome(load, source, n) {
  const printed = [];
  const globals = {
    ...browserGlobals(),
    log: (...values) => printed.push(JSON.stringify(values)),
  };
  try {
    return { returned: load(toScript(source, 'ts'), 'count', globals)(n), printed };
  } catch (error) {
    return { failure: toFailure(error, 'crash'), printed };
  }
}

const through = (step) => `function count(n) { return n && ${step} }`;

// Each of these counts down from n, and returns n.
test.each([
  'export function count(n: number): number { return f(n); function f(i) { return i && 1 + f(i - 1) } }',
  'export const count = (n: number): number => (n ? 1 + count(n - 1) : 0)',
  'var count = function down(n) { return n && 1 + down(n - 1) }',
  'function count(n) { f = i => i && 1 + g(i - 1); const g = i => f(i); return f(n) }',
  'function count(n) { if (n) { function f(i) { return i && 1 + f(i - 1) } return f(n) } }',
  'function count(n, memo = new Map()) { return memo.get(n) ?? (n && 1 + count(n - 1, memo)) }',
  'class Solution { one = 1; count(n) { return n && this.one + this.count(n - 1) } }',
  'class Solution { count(n) { return this.#f(n) } #f(i) { return i && 1 + this.#f(i - 1) } }',
  'class Mine { static count(n) { return n && 1 + Mine.count(n - 1) } }',
  'class Solution { count = 0; } class Mine { get = (i) => i && 1 + this.get(i - 1); count(n) { return this.get(n) } }',
  'class Solution { constructor() { this.f = _.memoize(this.f.bind(this)) } f(i) { return i && 1 + this.f(i - 1) } count(n) { return this.f(n) } }',
  'const game = { count(n) { return n && 1 + this["count"](n - 1) } }, count = (n) => game.count(n)',
  "import { memoize } from 'lodash';\nconst count = memoize((n) => n && 1 + count(n - 1), String)",
  'const memo = (f, seen = {}) => (...args) => (seen[f.name + args] ??= f(...args));\nconst count = memo((n) => n && 1 + count(n - 1))',
  'function memo(f) { return function () { return f.apply(this, arguments) } }\nconst count = memo((n) => n && 1 + count(n - 1))',
  'const count = (n) => ((self) => self(self, n))((self, i) => i && 1 + self(self, i - 1))',
  through('Math.max(...[1].map((k) => k + count(n - k)))'),
  through('[1].reduce((best, k) => Math.max(best, k + count(n - k)), 0)'),
  through('Array.from({ length: 1 }, () => 1 + count(n - 1))[0]'),
  through('[1, 2].some((k) => count(n - k) === n - 1) * n'),
  through('Int8Array.of(1, 2).every((k) => count(n - k) !== n - 1) + n'),
  through('[n - 1].filter((i) => count(i) === i).length * n'),
  through('_.sumBy([1], (k) => k + count(n - k))'),
  through('_.max(_.times(1, () => 1 + count(n - 1)))'),
  'function count(n) { let all = 0; if (n) new Set([1]).forEach((k) => { all += k + count(n - k) }); return all }',
])('runs in full: %s', (source) => {
  expect(outcome(loadScript, source, DEEP).failure.kind).toBe('too-deep');
  expect(outcome(loadOnOwnStack, source, DEEP)).toEqual({ returned: DEEP, printed: [] });
});

test.each([
  'const id = (x) => x\nfunction count(n) {\n  let a = id\n  id(1)\n  const g = () => { id(2) }\n  [a] = [3]\n  return(id(a))\n}',
  'const say = (x) => (log(x), x);\nconst count = (n) => say([say])[say(0)](say(n), ...say([2]),) + `${say(3)}`',
  'function count(n) { try { if (!n) throw 1; return count(n - 1) } catch (e) { if (e < 30) throw e + 1; return n } finally { log(n) } }',
  'function count(n) {\n  if (!n) return [][0].x;\n  return count( // => (\n    n - 1);\n}',
  'function count(n) {\n  const game = { f: 1 };\n  return game.f(n);\n}',
  'const id = (x) => x;\nfunction count(n) { const a = { id }, b = null; return [a?.id(1), b?.id(2).id(3), b?.(4), (a.id)(5)] }',
  'const id = (x) => x;\nclass A { f() { return id(1) } }\nclass Solution extends A { x = id(2); get y() { return id(3) } count(n, z = id(4)) { return [super.f(), this.x, this.y, z] } }',
  'const id = (x) => x;\nfunction Box(x) { this.x = id(x) }\nBox.prototype.get = function () { return id(this.x) };\nconst count = (n) => [new Box(n).get(), Box.name, Box.length, count.name]',
  'const id = (x) => x;\nfunction count(n) { if (n) { function f() { return id(n) } } function* g() { yield id(1) } return [f(), ...g(), (() => id(arguments[0]))()] }',
  'function f() { return 1 } function f() { "use strict"; return [this, count.length, g()]; function g() { return [].map(f) } }\nconst count = () => f()',
  'const say = (x) => (log(x), [x].map(String) > 1), row = [1, , 2, 3];\nconst count = () => ["map", "flatMap", "filter", "some", "every", "find", "findIndex", "forEach", "reduce"].map((name) => row[name](say))',
  'const add = (a, b) => [a].map(Number)[0] + b;\nconst count = () => [].reduce(add)',
])('keeps the result, the output and the line of %j', (source) => {
  expect(outcome(loadOnOwnStack, source, 50)).toEqual(outcome(loadScript, source, 50));
});

test('an error far down keeps its line, and endless recursion ends', () => {
  const count = (last) => `function count(n) {\n  if (n === 0) ${last};\n  return count(n - 1);\n}`;
  const failureOf = (last) => outcome(loadOnOwnStack, count(last), DEEP).failure;
  expect(failureOf('null.x')).toMatchObject({ kind: 'crash', line: 2 });
  expect(failureOf('')).toMatchObject({ kind: 'too-deep', line: 3 });
});

test('only an overflow on a large input, or while loading, is run again', () => {
  const message = 'RangeError: Maximum call stack size exceeded';
  expect(needsOwnStack({ kind: 'too-deep' }, [[1000, 2000]])).toBe(false);
  expect(needsOwnStack({ kind: 'too-deep' }, [Array(1000).fill(0)])).toBe(true);
  expect(needsOwnStack({ kind: 'crash' }, [1000])).toBe(false);
  expect(needsOwnStack({ kind: 'compile', message }, [1])).toBe(true);
});

test('edits are tried on deep inputs too', () => {
  const line = (step) => `const count = (n) => n && ${step} + count(n - 1);`;
  const edits = [0, 1].map((step) => ({ line: 1, replacement: line(step) }));
  const probes = [{ args: [DEEP], expected: DEEP, steps: 2 * DEEP, depth: DEEP }];
  const code = { source: line(2), language: 'js', name: 'count' };
  const trial = { edits, probes, patienceMs: Infinity };
  expect([...sift(code, trial, {}, loadOnOwnStack)]).toEqual(['failed', 'passed']);
});
