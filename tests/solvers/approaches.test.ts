import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { minimax } from '../../solvers/core/minimax.ts';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { problems } from '../../src/catalog/problems.ts';

function* allRows(values: number[], longest: number, row: number[] = []): Generator<number[]> {
  if (row.length > 0) yield row;
  if (row.length === longest) return;
  for (const value of values) yield* allRows(values, longest, [...row, value]);
}

describe.each(problems)('$title', (problem) => {
  const { limits, official } = problem;
  const allowed = (row: number[]) => row.length >= limits.minLength && !limits.condition?.(row);
  const byMinimax = (row: number[]) =>
    problem.answerFrom(minimax(problem.rules(row)).bestPlay().scores);

  describe.each(problem.approaches)('$title', (approach) => {
    // A frozen row makes any write to it throw.
    const solve = (row: number[]) => approach.solve(Object.freeze([...row]) as number[]);

    test('agrees with minimax on every tiny row', () => {
      const values = limits.minValue < 0 ? [-2, 0, 1, 3] : [0, 1, 2, 7];
      const rows = [...allRows(values, 6)].filter(allowed);
      expect(rows.length).toBeGreaterThan(1000);
      expect(rows.filter((row) => solve(row) !== byMinimax(row))).toEqual([]);
    });

    test('agrees with minimax on random rows', () => {
      const rows = fc.array(fc.integer({ min: official.minValue, max: official.maxValue }), {
        maxLength: approach.maxLength < 100 ? 13 : 40,
        size: 'max',
      });
      fc.assert(
        fc.property(rows.filter(allowed), (row) => solve(row) === byMinimax(row)),
        { seed: 1140, numRuns: 200 },
      );
    });

    test.each([Math.min(official.maxLength, approach.maxLength), approach.maxLength])(
      'handles %i numbers',
      (length) => {
        const random = seededRandom(length);
        let row: number[];
        do row = randomRow(random, length, Math.max(official.minValue, -500), 500);
        while (!allowed(row));
        expect(solve(row)).toBe(problem.solve(row));
      },
    );
  });
});
