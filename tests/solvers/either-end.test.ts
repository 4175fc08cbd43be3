import { describe, expect, test } from 'vitest';
import { bestPlayI, predictTheWinner, stoneGame } from '../../solvers/index.ts';
import { minimax } from '../../solvers/core/minimax.ts';
import { rules } from '../../solvers/games/predict-the-winner/rules.ts';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { stoneGame as parity } from '../../solvers/games/stone-game-i/parity.ts';
import { findMistake, findProblem } from '../../src/catalog/problems.ts';

test('the official examples', () => {
  expect([predictTheWinner([1, 5, 2]), predictTheWinner([1, 5, 233, 7])]).toEqual([false, true]);
  expect([stoneGame([5, 3, 4, 5]), stoneGame([3, 7, 2, 3])]).toEqual([true, true]);
});

test('a tie counts for Alice only in Predict the Winner', () => {
  expect([predictTheWinner([1, 1]), stoneGame([1, 1])]).toEqual([true, false]);
});

describe.each([stoneGame, parity])('outside the conditions of the even-or-odd proof', (solve) => {
  test.each([
    [[1, 5, 2], false],
    [[0, 0, 1, 0, 0, 1, 1], false],
    [[2, 2, 2, 2], false],
    [[5, 1, 2], true],
  ])('%j is searched', (row, answer) => expect(solve(row)).toBe(answer));
});

test('best play is the line that minimax finds', () => {
  const random = seededRandom(486);
  for (let length = 1; length <= 60; length++) {
    const row = randomRow(random, length, 0, 4);
    expect(bestPlayI(row)).toEqual(minimax(rules(row)).bestPlay());
  }
});

test.each([
  ['greedy', [0, 0, 1, 0], false],
  ['parity-on-odd-count', [0, 0, 1, 0, 0, 1, 1], true],
])('the mistake %s', (id, row, gives) => {
  expect(findMistake(findProblem('predict-the-winner'), id).solve(row)).toBe(gives);
  expect(predictTheWinner(row)).toBe(!gives);
});
