import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, MAX_TOTAL } from '../../solvers/input/check.ts';
import { sumOf } from '../../solvers/core/game.ts';
import * as library from '../../solvers/index.ts';
import { minimax } from '../../solvers/core/minimax.ts';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { problems } from '../../src/catalog/problems.ts';

describe.each(problems)('$title', (problem) => {
  const { limits } = problem;
  const allowed = (row: number[]) => row.length >= limits.minLength && !limits.condition?.(row);

  /** Rows that favour different moves: even, spiky, tied and sorted, up to the limit on the total. */
  function rowsOf(length: number, seed: number) {
    const random = seededRandom(seed);
    const high = Math.min(limits.maxValue, Math.floor(MAX_TOTAL / length));
    const low = Math.max(limits.minValue, -high);
    const small = () => randomRow(random, length, Math.max(low, -1), Math.max(low, 0) + 1);
    return [
      randomRow(random, length, low, high),
      small(),
      small().map((value) => (random() < 0.05 ? high : value)),
      randomRow(random, length, low, high).sort((a, b) => a - b),
      randomRow(random, length, low, high).sort((a, b) => b - a),
      Array<number>(length).fill(low),
      Array<number>(length).fill(high),
    ].filter(allowed);
  }

  function expectMinimax(row: readonly number[]) {
    const play = minimax(problem.rules(row)).bestPlay();
    // A frozen row makes any write to it throw.
    expect(problem.bestPlay(Object.freeze(row))).toEqual(play);
    expect(problem.solve(row)).toBe(problem.answerFrom(play.scores));
  }

  test('is what the package exports', () => {
    expect(library).toHaveProperty(problem.signature.name, problem.solve);
    expect(Object.values(library)).toContain(problem.bestPlay);
  });

  test('plays the line that minimax plays, at every short length', () => {
    for (let length = 1; length <= 45; length++) rowsOf(length, length).forEach(expectMinimax);
  });

  test('plays the line that minimax plays, on random rows', () => {
    const value = fc.integer({
      min: Math.max(limits.minValue, -1e7),
      max: Math.min(limits.maxValue, 1e7),
    });
    const rows = fc.array(value, { maxLength: 30, size: 'max' }).filter(allowed);
    fc.assert(fc.property(rows, expectMinimax), { seed: 1406, numRuns: 300 });
  });

  const ablest = problem.approaches.reduce((a, b) => (b.maxLength >= a.maxLength ? b : a));

  test('agrees with a listing on longer rows', () => {
    const lengths = Array.from({ length: 160 }, (_, index) => 46 + index);
    for (const length of [...lengths, Math.min(ablest.maxLength, 2000)]) {
      for (const row of rowsOf(length, length)) expect(problem.solve(row)).toBe(ablest.solve(row));
    }
  });

  test('plays a whole game at the limits', () => {
    const [row] = rowsOf(limits.maxLength, 1);
    const { scores, line } = problem.bestPlay(row);
    expect(scores.alice + scores.bob).toBe(sumOf(row));
    expect(problem.answerFrom(scores)).toBe(problem.solve(row));

    const game = problem.rules(row);
    let state = game.start;
    for (const { from, to } of line) {
      state = game.moves(state).find(({ taken }) => taken.from === from && taken.to === to)!.next;
    }
    expect(game.moves(state)).toEqual([]);
  });

  describe.each(['solve', 'bestPlay'] as const)('%s', (name) => {
    const run = problem[name] as (row: unknown) => unknown;

    test.each([Int16Array, Uint32Array, Float64Array])('takes a typed array', (Typed) => {
      const [example] = problem.examples;
      expect(run(Typed.from(example))).toEqual(run(example));
    });

    test.each([
      [undefined, 'An array of numbers is expected, not undefined.'],
      [null, 'not null'],
      [7, 'not 7'],
      ['123', 'not the string "123"'],
      [{ length: 2, 0: 1, 1: 2 }, 'not an object'],
      [new Set([1, 2]), 'not an object'],
      [new DataView(new ArrayBuffer(8)), 'not an object'],
      [[], 'Nothing to solve'],
      [Object.assign([1], { 2: 3 }), 'Item 2 is missing.'],
      [[1, '2'], 'Item 2, the string "2", is not a number.'],
      [[1, null], 'Item 2, null, is not a number.'],
      [[1, true], 'Item 2, true, is not a number.'],
      [[1, [2]], 'Item 2, a list, is not a number.'],
      [[1, Symbol()], 'Item 2, a symbol, is not a number.'],
      [[1, Object.create(null)], 'Item 2, an object, is not a number.'],
      [BigInt64Array.of(1n, 2n), 'Item 1, a BigInt, is not a number.'],
      [[1, NaN], 'Item 2, NaN, is not a number.'],
      [[1, Infinity], 'Item 2, Infinity, is not a whole number.'],
      [[1.5, 2.5], 'Item 1, 1.5, is not a whole number.'],
      [[1, 2 ** 32 + 1], 'may add up to 1,000,000,000 at most'],
      [[1, -(2 ** 31)], 'may add up to 1,000,000,000 at most'],
      [Array(limits.maxLength + 1), `the limit is ${limits.maxLength.toLocaleString('en-US')}.`],
    ])('refuses bad argument %#', (row, message) => {
      expect(() => run(row)).toThrow(InputError);
      expect(() => run(row)).toThrow(message);
    });
  });
});

describe('the limits', () => {
  const { bestPlayII, bestPlayIII, stoneGameII, stoneGameIII } = library;

  test('allow a total of exactly 10⁹', () => {
    expect(stoneGameII([0, 0, MAX_TOTAL])).toBe(0);
    expect(stoneGameII([0, MAX_TOTAL, 0])).toBe(MAX_TOTAL);
    expect(stoneGameIII([-MAX_TOTAL])).toBe('Bob');
    expect(bestPlayIII([5e8, -5e8]).scores).toEqual({ alice: 5e8, bob: -5e8 });
  });

  test('refuse one more, whatever the signs', () => {
    expect(() => stoneGameII([MAX_TOTAL, 1])).toThrow('Item 2, 1, takes the row past the limit');
    expect(() => stoneGameIII([5e8, -5e8, 1])).toThrow('Item 3, 1, takes the row past the limit');
  });

  test('refuse a negative pile', () => {
    expect(() => stoneGameII([3, -1])).toThrow('Item 2, -1, is negative, which a pile cannot be.');
    expect(() => bestPlayII([3, -1])).toThrow(InputError);
  });

  test('hold 10,000 piles to the answer of the sliding-windows listing', () => {
    // The listing needs seconds and over a gigabyte for this row, so its answer is a literal.
    expect(stoneGameII(randomRow(seededRandom(1), 10_000, 1, 10_000))).toBe(25233037);
  });
});

test.each([1, -1])('Game III refuses an even row just past the total, with sign %i', (sign) => {
  const { solve } = problems.find(({ id }) => id === 'iii')!;
  expect(() => solve([sign * 500_000_001, sign * 500_000_000])).toThrow('limit on the total');
});
