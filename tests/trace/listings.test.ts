import { transform } from 'sucrase';
import { describe, expect, test } from 'vitest';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { findApproach, findProblem, problems } from '../../src/catalog/problems.ts';
import { solverSource } from '../../src/catalog/sources.ts';
import { callTree } from '../../src/trace/call-tree.ts';
import { recursiveCalls, workDone } from '../../src/trace/counts.ts';
import { describeCut } from '../../src/trace/cut.ts';
import { record } from '../../src/trace/record.ts';
import { replay } from '../../src/trace/replay.ts';
import { countWork } from '../../src/trace/work.ts';
import { smallInputs } from '../story/helpers.ts';
import { finalContents, runListing } from './helpers.ts';

const EXAMPLE = [2, 7, 9, 4, 4];
const ones = (length: number) => new Array<number>(length).fill(1);

const WORK_ON_TEN: Record<string, Record<string, number>> = {
  'predict-the-winner': { 'brute-force': 2 ** 10 - 1, memo: 10 * 9 + 1, table: 55, 'one-row': 55 },
  'stone-game-i': { parity: 10 },
  'stone-game-ii': { 'brute-force': 474, memo: 71, table: 480, 'sliding-windows': 85 },
  'stone-game-iii': { 'four-part-state': 600, memo: 3 * 10 - 2, table: 27, ring: 27 },
};

describe.each(problems)('$title', (problem) => {
  describe.each(problem.approaches)('$title', (approach) => {
    const source = solverSource(`${problem.slug}/${approach.id}.ts`);
    const { name } = problem.signature;
    const inputs = smallInputs(problem, 8);
    const recordings = inputs.map((args) => record(source, name, args));

    test('gives the same answer and the same counts, however it is run', () => {
      for (const [index, args] of inputs.entries()) {
        const recording = recordings[index];
        expect(recording.result).toEqual({ value: approach.solve(...structuredClone(args)) });
        expect(workDone(recording, source, approach.work)).toBe(
          countWork(source, name, args, approach.work),
        );
      }
    });

    test('replays to the tables that a plain run ends with', () => {
      for (const [index, args] of inputs.entries()) {
        const run = replay(structuredClone(recordings[index]));
        const { variables } = run.at(Infinity).stack.at(-1)!;
        const names = variables.map((variable) => variable.name);
        expect(names).toContain(problem.limits.parameters[0].name);
        // The same listing, uninstrumented, but handing over its variables as it returns.
        const spy = source.replace(/^export function.*?^}/ms, (entry) =>
          entry.replace(
            /^ {2}(?:if \(.*\) )?return /gm,
            (line) => `${line}keep(() => [${names}]) ?? `,
          ),
        );
        let live: unknown;
        const plain = transform(spy, { transforms: ['typescript', 'imports'] }).code;
        const exports: Record<string, (...args: unknown[]) => unknown> = {};
        new Function('exports', 'keep', plain)(
          exports,
          (read: () => unknown) => void (live ??= read()),
        );
        exports[name](...structuredClone(args));
        expect(variables.map(({ value }) => finalContents(run, value))).toEqual(live);
      }
    });

    test('shows the same state whichever way a step is reached', () => {
      const run = replay(recordings[0]);
      const view = (step: number) => {
        const { line, kind, stack } = run.at(step);
        const frames = stack.map(({ variables }) =>
          variables.map(({ value }) => run.show(value, step)),
        );
        return JSON.stringify([line, kind, frames]);
      };
      const steps = Array.from({ length: 150 }, (_, i) => Math.floor((i * run.length) / 150));
      const forwards = steps.map(view);
      expect(steps.toReversed().map(view).reverse()).toEqual(forwards);
      expect(new Set(forwards).size).toBeGreaterThan(1);
    });

    // A loop runs at any size, but the hooks make each frame of a recursion larger.
    if (approach.maxSize <= 100 || approach.work.lines || approach.fallsShort) return;
    test('is right at its deepest', () => {
      const row = randomRow(seededRandom(4), approach.maxSize, 1, 9);
      const { result } = record(source, name, [row], { countOnly: true });
      expect(result).toEqual({ value: problem.solve(row) });
    });
  });
});

test.each(Object.keys(WORK_ON_TEN))('%s does the work that it is known to on ten items', (slug) => {
  const { approaches, signature } = findProblem(slug);
  const row = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const counts = approaches.map(({ id, work }) => [
    id,
    countWork(solverSource(`${slug}/${id}.ts`), signature.name, [row], work),
  ]);
  expect(Object.fromEntries(counts)).toEqual(WORK_ON_TEN[slug]);
});

test('no line of a listing is longer than 56 characters', () => {
  const sources = import.meta.glob<string>(['../../solvers/{games,primer}/**/*.{py,cpp,java}'], {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const typescript = problems.flatMap(({ slug, approaches }) =>
    approaches.map(({ id }) => solverSource(`${slug}/${id}.ts`)),
  );
  const lines = [...Object.values(sources), ...typescript].flatMap((source) => source.split('\n'));
  expect(lines.filter(({ length }) => length > 56)).toEqual([]);
});

test('a second recording of a source leaves the first as it was', () => {
  const [first, second] = [4, 5].map((length) => runListing('stone-game-ii', 'memo', ones(length)));
  expect([first, second].map(({ recording }) => recursiveCalls(recording))).toEqual([11, 16]);
});

describe('the figures of the lessons', () => {
  const work = (id: string, row: number[]) => {
    const approach = findApproach(findProblem('stone-game-ii'), id);
    return countWork(solverSource(`stone-game-ii/${id}.ts`), 'stoneGameII', [row], approach.work);
  };

  test('brute force makes 21 calls on 11 states', () => {
    const tree = callTree(runListing('stone-game-ii', 'brute-force', EXAMPLE))!;
    expect([tree.totalCalls, tree.counts]).toEqual([21, { states: 11, repeats: 10, hits: 0 }]);
    const values = new Map(
      tree.nodes.map(({ call }) => [
        call.arguments.map(({ value }) => value).join(),
        call.result!.value,
      ]),
    );
    expect(['0,1', '1,1', '2,1', '2,2', '3,2'].map((key) => values.get(key))).toEqual([
      10, 16, 13, 17, 8,
    ]);
    expect([work('brute-force', ones(10)), work('brute-force', ones(20))]).toEqual([474, 394_261]);
  });

  test('a memo hit points at the call that filled its cell', () => {
    const run = runListing('stone-game-ii', 'memo', EXAMPLE);
    const hits = callTree(run)!.nodes.filter((node) => node.hit);
    expect(hits.length).toBeGreaterThan(0);
    for (const node of hits) expect(node.hit!.call.arguments).toEqual(node.call.arguments);
    expect(run.tables.find(({ name }) => name === 'memo')!.writes).toHaveLength(8);
  });

  test('the table tells written cells from its fill, and knows what each one read', () => {
    const run = runListing('stone-game-ii', 'table', EXAMPLE);
    expect(callTree(run)).toBeUndefined();
    expect(run.tables.map(({ name, shape }) => [name, shape])).toEqual([
      ['piles', [5]],
      ['suffix', [6]],
      ['dp', [6, 6]],
    ]);
    const dp = run.tables[2];
    const { value, write } = dp.cell([1, 2], Infinity);
    expect([value, dp.writes.length]).toEqual([24, 25]);
    expect(dp.cell([1, 2], write!.step - 1)).toEqual({ value: 0 });
    expect(run.at(write!.step).write).toBe(write);
    const reads = run.readsFor(write!).filter(({ table }) => table === dp);
    expect(reads.map(({ path, value }) => [...path, value])).toEqual([
      [2, 2, 17],
      [3, 2, 8],
      [4, 3, 4],
      [5, 4, 0],
    ]);
  });

  test('the table at 100 piles is recorded whole', () => {
    const run = runListing('stone-game-ii', 'table', randomRow(seededRandom(1), 100, 1, 10_000));
    expect(describeCut(run.recording)).toBeUndefined();
    const { writes } = run.tables[2];
    expect(writes).toHaveLength(10_000);
    for (const { step, path, value } of writes.filter((_, index) => index % 97 === 0)) {
      const variables = run
        .at(step)
        .stack[0].variables.slice(-3)
        .map((variable) => variable.value);
      expect(variables).toEqual([...path, value]);
    }
    expect(work('table', ones(100))).toBe(422_925);
  });

  test('a cut run keeps its start, its answer, its count and the top of its tree', () => {
    const run = runListing('stone-game-ii', 'brute-force', ones(20));
    const tree = callTree(run)!;
    expect(describeCut(run.recording)).toMatch(/50,000 recorded calls.*whole run/);
    expect([tree.totalCalls, tree.counts]).toEqual([394_261, undefined]);
    expect(tree.nodes[0].call.result).toEqual(run.recording.result);
    expect(tree.nodes[0].children.map(({ children }) => children.length)).toEqual([2, 4]);
    expect(run.at(Infinity).stack.length).toBeGreaterThan(2);
  });
});
