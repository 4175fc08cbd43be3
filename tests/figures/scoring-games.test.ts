// The figures of Stone Games VIII, VII and V, and what their lessons say holds on every row.
import { expect, test } from 'vitest';
import { playOut } from '../../solvers/core/minimax.ts';
import { sumOf } from '../../solvers/core/picture.ts';
import { randomInteger, randomRow, seededRandom } from '../../solvers/core/random.ts';
import { rangeInclusive } from '../../solvers/core/range.ts';
import { balanceOf } from '../../src/figures/stone-game-v/balance.ts';
import { gainsOf, roundsOf } from '../../src/figures/stone-game-vii/rounds.ts';
import { staircase } from '../../src/figures/stone-game-viii/staircase.ts';
import { ofLength, study } from '../../src/lesson/study.ts';

function rowsOf(low, high) {
  const random = seededRandom(high);
  return rangeInclusive(0, 99).map((round) => randomRow(random, 2 + (round % 9), low, high));
}

test('VIII: the staircase of the lesson’s row', () => {
  expect(staircase([2, 3, 4, -9, 2, -3])).toEqual([
    { i: 5, points: -1, worths: [-1], value: -1 },
    { i: 4, points: 2, worths: [3, -1], value: 3 },
    { i: 3, points: 0, worths: [-3, 3, -1], value: 3 },
    { i: 2, points: 9, worths: [6, -3, 3, -1], value: 6 },
    { i: 1, points: 5, worths: [-1, 6, -3, 3, -1], value: 6 },
  ]);
});

test('VIII: a state has the moves of the one after it, and one more', () => {
  for (const stairs of rowsOf(-9, 9).map(staircase)) {
    stairs.slice(1).forEach(({ points, worths }, index) => {
      expect(worths).toEqual([points - stairs[index].value, ...stairs[index].worths]);
    });
  }
});

test('VIII: with no negative stone, the answer is the total', () => {
  for (const row of rowsOf(0, 9)) expect(study('stone-game-viii', row).value()).toBe(sumOf(row));
});

test('VII: however they play, each round gains Alice the stone that Bob removes', () => {
  const random = seededRandom(1690);
  for (const row of rowsOf(1, 20)) {
    const { game } = study('stone-game-vii', row);
    const played = playOut(game.start, (state) => {
      const moves = game.moves(state);
      return moves[randomInteger(random, 0, moves.length - 1)];
    });
    const bobStones = played.filter((_, turn) => turn % 2 === 1).map(({ handle }) => row[handle]);
    expect(gainsOf(roundsOf(played))).toEqual(bobStones);
    expect(played.at(-1)?.points).toBe(0);
  }
});

test('V: the most even cut is not the best, and a tie offers both parts', () => {
  expect(balanceOf([2, 2, 2, 5, 3], 3)).toEqual({
    point: 5.5,
    value: 6,
    parts: [
      { side: 'front', offset: 0, sum: 2, later: 0, isBest: false },
      { side: 'front', offset: 0, sum: 4, later: 2, isBest: true },
      { side: 'back', offset: 6, sum: 5, later: 0, isBest: false },
    ],
  });
  expect(balanceOf([2, 2], 1).parts.map(({ side }) => side)).toEqual(['front', 'back']);
});

test('V: no kept part crosses the balance point, and a longer range only adds fronts', () => {
  for (const row of rowsOf(1, 6)) {
    let earlier: number[] = [];
    for (const right of rangeInclusive(1, row.length - 1)) {
      const { point, parts } = balanceOf(row, right);
      expect(parts.filter(({ offset, sum }) => offset < point && point < offset + sum)).toEqual([]);
      const fronts = parts.flatMap(({ side, sum, later }) => (side === 'front' ? sum + later : []));
      expect(fronts.slice(0, earlier.length)).toEqual(earlier);
      earlier = fronts;
    }
  }
});

test('the work that the lessons quote', () => {
  expect(ofLength('stone-game-viii', 1_000).work('table')).toBe(499_500);
  expect(ofLength('stone-game-viii', 1_000).work('running-best')).toBe(999);
  expect(ofLength('stone-game-vii', 1_000).work('table')).toBe(499_500);
});
