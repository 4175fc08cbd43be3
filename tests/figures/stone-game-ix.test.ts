import { expect, test } from 'vitest';
import { stoneGameIX as search } from '../../solvers/games/stone-game-ix/listings/subsets.ts';
import { countsOf, rowOf, stagesOf } from '../../src/figures/stone-game-ix/collapse.ts';
import { openWith } from '../../src/figures/stone-game-ix/openings.ts';
import { everyRow } from '../../src/judge/shapes/rows.ts';
import { study } from '../../src/lesson/study.ts';

test('no stage of the collapse changes the winner', () => {
  for (const row of everyRow([4, 5, 6], 6)) {
    for (const stage of stagesOf(row)) expect(search(rowOf(stage)), `${row}`).toBe(search(row));
  }
});

test('the last stage sorts the stones by remainder, and drops pairs of 0s', () => {
  const { stones, labels } = stagesOf([7, 12, 4, 5, 9, 10, 3, 1])[3];
  const kept = stones.filter(({ isKept }) => isKept).map(({ line, place }) => `${line}:${place}`);
  expect(kept).toEqual(['1:0', '0:0', '1:1', '2:0', '1:2', '1:3']);
  expect(labels).toEqual(['c₀ is odd', 'c₁ = 4', 'c₂ = 1']);
});

test('each opening is a whole legal game, with the winner that a search finds', () => {
  for (const counts of everyRow([0, 1, 2, 3, 4], 3).filter(({ length }) => length === 3)) {
    for (const first of [1, 2]) {
      const { taken, left, endsInBust, winner } = openWith(counts, first);
      const row = [...taken, ...left].map((remainder) => remainder || 3);
      expect(countsOf(row)).toEqual(counts);
      if (counts[first] === 0) {
        expect(taken).toEqual([]);
        continue;
      }
      let total = 0;
      const bust = taken.findIndex((remainder) => (total += remainder) % 3 === 0);
      expect(bust).toBe(endsInBust ? taken.length - 1 : -1);
      const wins = study('stone-game-ix', row).worth(`take ${first}`);
      expect(winner, `${counts} from ${first}`).toBe(wins ? 'Alice' : 'Bob');
    }
  }
});
