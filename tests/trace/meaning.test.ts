import { describe, expect, test } from 'vitest';
import { record } from '../../src/trace/record.ts';
import { replay } from '../../src/trace/replay.ts';
import { finalContents } from './helpers.ts';

/** Each is the body of a function. `out` is compared with what the plain code puts in it. */
const PROGRAMS = {
  'arrow functions': `const f = (a, b = a + 1, ...c) => a + b + c.length, g = x => y => ({ x, y }), h = () => {};
    out(f(1), f(1, 2, 3), g(1)(2), h(), f.name, f.length, [1, 2].map(x => x * 2), (() => 3)())`,
  'every loop': `for (let i = 0, j = 3; i < j; i++, j--) out(i, j)
    for (const k in { a: 1 }) out(k); for (var v of [1, 2]) out(v)
    let n = 0; while (n < 2) n++; do n++; while (n < 4) out(n)
    for (;;) { if (n++ > 5) break } for (; n--;); for (const [a, b] of new Map([[1, 2]])) out(a, b, n)`,
  labels: `a: b: for (let i = 0; i < 3; i++) { c: for (const j of [0, 1]) { if (j) continue a; if (i > 1) break b; out(i, j) } }
    d: { out(1); break d }`,
  'a fresh binding for each turn': `const fs = []; for (let i = 0; i < 3; i++) fs.push(() => i++); out(fs.map(f => f()), fs[0]())`,
  destructuring: `const a = [1, 2, 3], o = {}; [a[0], a[2]] = [a[2], a[0]]; ({ x: o.x, y: o['y'] = a[1], ...o.rest } = { x: 1, z: 2 });
    [, ...o.tail] = a; const { [a[2]]: p = a[0], length } = a; for (o.last of a); for ([o.k] in { ab: 1 }); out(a, o, p, length)`,
  'compound assignment': `const a = [1, 2, null, 0]; let i = 0; a[i++] += a[i++] **= 3; a[2] ??= 7; a[2] ??= out('no'); a[3] ||= 4; a[3] &&= 5;
    out(a[0]++, --a[1], (a[0]) = 2, (a[1])++, a, i)`,
  'order of evaluation': `const t = (n, v) => (out(n), v), a = [[0]]; t(1, a)[t(2, 0)][t(3, 0)] += t(4, 1); t(5, a).push(t(6, 1)); out(a[t(7, 1), 0])`,
  'short circuits': `const a = [0], no = () => out('no'); out(a[0] && no(), a[1] ?? 2, a[0] ? no() : a[0], 1 || no())`,
  'optional chains': `const m = new Map([[1, new Map([[2, [3]]])]]), u = undefined, o = { f() { return this === o }, a: [[1]] };
    out(u?.[out('no')], u?.[0][1].x, u?.a.push(1), u?.get(1).get(2), m.get(1)?.get(2)?.[0], m.get(0)?.get(2)[0], o?.f(), o?.['f'](), o.get?.(1), (o?.f)(), o?.a[0][0], o.a?.[0][0], delete u?.a, delete o?.a, o.a)`,
  'shadowing and the dead zone': `let x = 1; { out(0); let x = 2; { out(1); function x() {} out(typeof x) } out(x) } { out(2); class x {} }
    const early = () => { out(3); return late }; let late = 4; out(early(), x, [5].map(x => x++), (function x() { return typeof x })())`,
  hoisting: `out(f(), v); var v = 1; function f() { var g; function g() {} return typeof g } if (v) { var w = 2; function h() {} } out(w, typeof h)`,
  switch: `for (const k of [0, 1, 2]) switch (k) { case 0: let a = 1; out(a); case 1: out('one'); break; default: const b = 2; out(b) }`,
  'dangling else': `for (const a of [0, 1]) for (const b of [0, 1]) if (a) if (b) out(1); else out(2); else if (b) out(3)
    else out(4)`,
  'try, catch and finally': `function f(n) { try { if (n) throw n; return 'a' } catch (e) { return 'b' + e } finally { out('f') } }
    function g() { try { try { return 1 } finally { out(1) } } finally { return 2 } } function h() { try { return } finally { out(3) } }
    function boom(n) { if (!n) null[0]; boom(n - 1) } try { boom(3) } catch { out('caught') } out(f(0), f(1), g(), h())`,
  'Map and Set': `const m = new Map(), s = new Set([1]), k = [1]; m.set(k, 1).set(NaN, 2).set(-0, 3); s.add(2).delete(1); out(m.get(k), m.has([1]), m.get(0), [...m], [...s], m.size); m.clear(); out(m.size)`,
  'typed arrays': `const a = new Uint8Array(3).fill(7); out(a[0] = 300, a[0], a[9] = 1, a[9], a[1]--); a.set([1], 2); out([...a.sort()], a.at(-1), String(new BigInt64Array(1)[0]++))`,
  classes: `class A { #p = [1]; static n = [2][0]; q = () => this.#p[0]; constructor(x) { this.x = x } get twice() { out('get'); return this.x * 2 } set twice(v) { this.x = v } add(v) { this.#p[0] += v; return this } static make() { return new this(1) } }
    class B extends A { constructor(x) { const y = x; super(y); this.y = new.target.name } add(v) { return super.add(v + super['twice']) } }
    const b = B.make(); b.twice += 1; out(b.add(1).q(), b['twice'], b.y, A.n, new [A][0](4).x, new { a: [{ A }] }.a[0].A(5).x)`,
  'this and arguments': `const o = { v: 1, f() { return this.v }, get(a) { a = 2; return arguments[0] + this.v }, t(s) { return this.v + s[0] } }; out(o['f'](), (o['f'])(), o.get(1), o['t']\`x\`, [o.f][0]?.call(o))`,
  'odd keys': `const o = {}, s = Symbol('s'), key = { toString() { out('key'); return 'k' } }; o[[1, 2]] = 1; o[s] = 2; o[key] = 3; o[null] = 4; o[-0] = 5; o[1.5] = 6; out(o['1,2'], o[s], o[key], o, 'abc'[1], delete o[[1, 2]], delete (o.k), o)`,
  'sloppy writes': `const a = Object.freeze([1]); a[0] = 2; 'x'[0] = 1; out(a, delete a[0]); (function () { 'use strict'; try { a[0] = 2 } catch (e) { out(e.name, this) } })()`,
  errors: `for (const f of [() => undefined[1], () => { null[2] = 1 }, () => [][0][0]++]) try { f() } catch (e) { out(e.message) } try { ({}).push(1) } catch (e) { out(e.name) }`,
  'tight spacing': `function f(a){return[a][0]}function g(){return(1,2)}function h(){return}out(f(1),g(),h(),typeof[1][0],void[0][0]);if(f(0));else[1].forEach(out);for(const x of[[1]][0])out(x)`,
  'no semicolons': `let a = 1
    const b = [a]
    a
    ++b[0]
    function f() { return
      1 }
    b[ // why
      0
    ] += 1
    out(a, b, f(), \`\${b[0]}\`) // end`,
  'the names of the hooks': `const $trace = 1, $trace_ = 2, $trace1 = 3, undefined = 4; out($trace + $trace_ + $trace1, (() => { return })())`,
  'outer variables': `let n = 0, f; function g() { n++; n += 2; f = () => n; return n = n * 2 } out(g(), f(), f.name)`,
  cycles: `const a = [], o = { a }; a.push(a, o); out(a[0][0][1].a.length)`,
};

function outputOf(run: (out: (...values: unknown[]) => void) => void) {
  const output: string[] = [];
  run((...values) =>
    output.push(JSON.stringify(values, (_, value) => (value === undefined ? 'undefined' : value))),
  );
  return output;
}

describe.each([
  ['recorded', {}],
  ['cut short', { limits: { events: 12 } }],
  ['counted', { countOnly: true }],
])('code means the same when %s', (_, options) => {
  test.each(Object.entries(PROGRAMS))('%s', (_, body) => {
    const source = `var main = function () { ${body}\n}`;
    const plain = outputOf((out) => new Function('out', `${source}; main()`)(out));
    const traced = outputOf((out) => {
      const recording = record(source, 'main', [], { ...options, globals: { out } });
      expect(recording.failure).toBeUndefined();
      const run = replay(recording);
      for (let step = 0; step < run.length; step++) {
        for (const { value } of run.at(step).stack.at(-1)!.variables) run.show(value, step);
      }
    });
    expect(plain.length).toBeGreaterThan(0);
    expect(traced).toEqual(plain);
  });
});

test.each([
  `const t = [3, 1, 2]; t.push(4, 5); t.pop(); t.shift(); t.unshift(9); t.splice(1, 1, 7, 8); t.sort(); t.reverse(); t[6] = 1; t.length = 4`,
  `const t = [[0], [0]]; const row = t[1]; row[0]++; t[0] = [5]; t[0][1] = 6; t.push([]); t[2]?.push(1); [t[0], t[1]] = [t[1], t[0]]`,
  `const t = new Int8Array(4); t.fill(2, 1); t[0] = 200; t.copyWithin(3, 0); t[8] = 1`,
  `const t = new Map([['a', 1], ['b', 2]]); t.set(3, new Set([1])); t.get(3).add(-Infinity); t.delete('a'); t.set('b', -0)`,
  `const t = { a: 1, b: 2 }; t[1] = 0.5; t['1'] += 1; delete t.a; t.c ??= {}; t.c[[1, 2]] = 2 ** 40; Object.assign(t, { d: null })`,
])('the replay ends with the contents that the run did: %s', (body) => {
  const run = replay(record(`function main() { ${body}; return t }`, 'main', []));
  expect(finalContents(run, run.recording.result!.value)).toEqual(
    new Function(`${body}; return t`)(),
  );
});

test.each([
  ['function* g() {}', 'a generator function'],
  ['const g = async () => 1', 'an async function'],
  ['with (Math) abs(1)', 'a "with" statement'],
  ['eval("1")', '"eval"'],
  ['new Proxy({}, {})', 'a Proxy'],
  ['class A { static {} }', 'a static block'],
  ['let x = ;', 'Syntax error'],
])('%s is refused by name', (code, name) => {
  expect(() => record(`function main() {}\n${code}`, 'main', [])).toThrow(
    expect.objectContaining({
      name: 'Untraceable',
      message: expect.stringContaining(name),
      line: 2,
    }),
  );
});

test.each([
  'var main = function (a) { return a[0] };',
  'const main = (a: number[]): number => a[0]!\nmodule.exports = { main }',
  'export default function main(a) { return a[0] }',
  'enum E { A }\ninterface I {}\nfunction main<T>(a: T[]) { return a[E.A] as T }\nexport { main }',
  '"use strict"\r\nexport const main = (a) => a[0]\r\nmain([1]) // a trial',
  'class Solution { main(a) { return a[0] } }',
  'class Game { constructor() { this.at = 0 } main(a) { return a[this.at] } }',
  'export default class { static main(a) { return a[0] } }',
  'export default (a) => a[0]',
  'export default function (a) { return a[0] }',
  'const solve = (a) => a[0]\nexport { solve as main }',
  'import { head } from "lodash"\nexport const main = (a) => head(a)',
  '#!/usr/bin/env node\nconst main = (a) => a[0]\nif (import.meta.main) throw 1',
])('finds the function in %j', (source) => {
  const globals = { require: () => ({ head: (list: number[]) => list[0] }) };
  const { recording, calls } = replay(record(source, 'main', [[7]], { globals }));
  expect(recording.result).toEqual({ value: 7 });
  // The top level and the entry, with no constructor between them.
  expect(calls).toHaveLength(2);
});
