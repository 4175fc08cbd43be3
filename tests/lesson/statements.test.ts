// What the lessons say of every input, where a <Claim> can check only one.
import { expect, test } from 'vitest';
import { rangeInclusive } from '../../solvers/core/range.ts';
import { wins } from '../../solvers/core/recurrence.ts';
import { countsOf } from '../../src/figures/stone-game-ix/collapse.ts';
import { heapTable, takingGame } from '../../src/figures/win-or-lose/heap-table.ts';
import { everyRow } from '../../src/judge/shapes/rows.ts';
import { ofLength, study } from '../../src/lesson/study.ts';

test('I: Alice wins or ties on every row of even length', () => {
  for (const row of everyRow([0, 1, 5], 6).filter(({ length }) => length % 2 === 0)) {
    expect(study('predict-the-winner', row).lead(), `${row}`).toBeGreaterThanOrEqual(0);
  }
});

test('II: a game uses at least 2M − 2 piles to reach M', () => {
  for (const [i, m] of ofLength('stone-game-ii', 40).openStates) {
    expect(i).toBeGreaterThanOrEqual(2 * m - 2);
  }
});

test('Nim Game: if a move takes 1 to m stones, the losses are the multiples of m + 1', () => {
  for (const m of rangeInclusive(1, 8)) {
    for (const { size, value } of heapTable(takingGame(40, rangeInclusive(1, m)), wins('wins'))) {
      expect(value).toBe(size % (m + 1) !== 0);
    }
  }
});

test('IV: below 25, taking 1 or 4 leads from each winning column to a losing one', () => {
  const isInLosingColumn = (size: number) => [0, 2].includes(size % 5);
  for (const size of rangeInclusive(1, 24).filter((heap) => !isInLosingColumn(heap))) {
    const takes = [1, 4].filter((take) => take <= size && isInLosingColumn(size - take));
    expect(study('stone-game-iv', size).worth(`take ${takes[0]}`), `${size}`).toBe(true);
  }
});

test('VII: with two stones, the lead is the larger stone', () => {
  for (const row of everyRow([1, 2, 5], 2).filter(({ length }) => length === 2)) {
    expect(study('stone-game-vii', row).lead(), `${row}`).toBe(Math.max(...row));
  }
});

test('VIII: if no stone is negative, merging everything is best', () => {
  for (const row of everyRow([0, 1, 5], 5).filter(({ length }) => length >= 2)) {
    const game = study('stone-game-viii', row);
    expect(game.worth(`merge ${row.length}`), `${row}`).toBe(game.lead());
  }
});

test('IX: Alice starts with the rarer kind if the 0s are even, and else with the more common', () => {
  for (const row of everyRow([1, 2, 3], 6).filter((stones) => stones.includes(1))) {
    const [zeros, ones, twos] = countsOf(row);
    const winsWithOne = zeros % 2 === 0 ? ones <= twos : ones >= twos + 3;
    expect(study('stone-game-ix', row).worth('take 1'), `${row}`).toBe(winsWithOne);
  }
});
