import { expect, test } from 'vitest';
import { callTree } from '../../src/trace/call-tree.ts';
import { describeCut } from '../../src/trace/cut.ts';
import { record, type RecordOptions } from '../../src/trace/record.ts';
import { replay } from '../../src/trace/replay.ts';

const run = (source: string, options?: RecordOptions) =>
  replay(record(source, 'main', [], options));

function story(source: string) {
  const replayed = run(source);
  return Array.from({ length: replayed.length }, (_, step) => {
    const { kind, line, stack } = replayed.at(step);
    const frames = stack.map(
      ({ call, variables }) =>
        `${call.name}(${variables.map(({ name, value }) => `${name}=${replayed.show(value, step)}`)})`,
    );
    return `${kind} ${line} ${frames.join(' ')}`;
  });
}

test('steps give the line, the stack and the variables in scope', () => {
  expect(
    story(`function main() {
      let n = 0;
      const a = [0];
      const bump = (by) => n += by;
      for (let i = 0; i < 1; i++) {
        a[i] = bump(2);
      }
      return n;
    }`),
  ).toEqual([
    'call 1 main()',
    'line 2 main()',
    'line 3 main(n=0)',
    'line 5 main(n=0,a=[0],i=0)',
    'line 6 main(n=0,a=[0],i=0)',
    'call 4 main(n=0,a=[0],i=0) bump(by=2)',
    'line 4 main(n=0,a=[0],i=0) bump(by=2)',
    'return 4 main(n=2,a=[0],i=0) bump(by=2)',
    'write 6 main(n=2,a=[2],i=0)',
    'line 5 main(n=2,a=[2],i=1)',
    'line 8 main(n=2,a=[2])',
    'return 8 main(n=2,a=[2])',
  ]);
});

test('a caught throw unwinds the stack', () => {
  const steps = story(
    'function boom() { throw 1 }\nfunction main() {\ntry { boom() } catch (e) {\nreturn e } }',
  );
  expect(steps.at(-1)).toBe('return 4 main(e=1)');
});

test('a memo keyed on too little shows whose answer it hands back', () => {
  const tree = callTree(
    run(`const memo = new Map();
    var main = () => f(0, 1);
    function f(i, m) {
      if (memo.has(i)) return memo.get(i);
      let best = m;
      if (i === 0) [1, 2].forEach((x) => { best += f(1, x) });
      memo.set(i, best);
      return best;
    }`),
  )!;
  expect(tree.nodes.map(({ depth, hit, repeats }) => [depth, hit?.id, repeats?.id])).toEqual([
    [0, undefined, undefined],
    [1, undefined, undefined],
    [1, 1, undefined],
  ]);
  expect(tree.nodeAt(tree.nodes[1].call.end + 1)).toBe(tree.nodes[0]);
});

test('mutual recursion is one tree, and several starts hang from the entry function', () => {
  const tree = callTree(
    run(
      'const a = (n) => n && b(n - 1), b = (n) => n && a(n - 1);\nconst main = () => a(3) + b(0)',
    ),
  )!;
  expect(tree.nodes.map(({ call, depth }) => `${depth}${call.name}`)).toEqual([
    '0main',
    '1a',
    '2b',
    '3a',
    '4b',
    '1b',
  ]);
});

test('a row belongs to its table, whichever was made first', () => {
  const { tables } = run(`function main() {
    const dp = [];
    for (let i = 0; i < 2; i++) {
      const row = [0, 0];
      row[1] = i + 1;
      dp.push(row);
    }
  }`);
  expect(tables.map(({ name, shape }) => [name, shape])).toEqual([['dp', [2, 2]]]);
  expect(tables[0].writes.map(({ path, value }) => [...path, value])).toEqual([
    [0, 1, 1],
    [1, 1, 2],
  ]);
});

test('a run that throws, overflows or never ends keeps its start', () => {
  const thrown = run('function main() {\nconst dp = [];\nreturn dp[0][0];\n}');
  expect(thrown.recording.failure).toMatchObject({
    line: 3,
    tooDeep: false,
    message: expect.stringContaining('TypeError'),
  });
  expect(thrown.at(Infinity).line).toBe(3);

  const deep = run('function main(i = 0) { return main(i + 1) }');
  expect(deep.recording.failure?.tooDeep).toBe(true);
  const { stack } = deep.at(Infinity);
  expect(stack[2000].variables).toEqual([{ name: 'i', value: 2000 }]);

  const endless = run('function main() {\nfor (;;) try {\nwhile (true);\n} catch {}\n}', {
    stopAtCut: true,
    limits: { events: 1000 },
  });
  expect(describeCut(endless.recording)).toMatch(/1,000 recorded events.*stopped/);
  expect(run('\nnull.x').at(0).line).toBe(2);
});

test('a table too large to copy cuts the recording, and the answer still comes', () => {
  const { recording } = run(
    'function main() {\nconst a = new Array(1e8);\na[5] = 2;\nreturn a[5];\n}',
  );
  expect([recording.cut?.of, recording.result]).toEqual(['cells', { value: 2 }]);
});

test('says when the function is missing', () => {
  expect(() => run('function other() {}')).toThrow('there is no function named main');
});
