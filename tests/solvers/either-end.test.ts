import { describe, expect, test } from 'vitest';
import { predictTheWinner, stoneGame } from '../../solvers/index.ts';
import { eitherEndLead, eitherEndLine } from '../../solvers/core/either-end-play.ts';
import { scoresOf, takingTurns } from '../../solvers/core/line.ts';
import { predictTheWinner as oneRow } from '../../solvers/games/predict-the-winner/listings/one-row.ts';
import { randomRow, seededRandom } from '../../solvers/core/random.ts';
import { stoneGame as parity } from '../../solvers/games/stone-game-i/listings/parity.ts';
import { findMistake } from '../../src/catalog/mistakes.ts';
import { findProblem } from '../../src/catalog/problems.ts';

test('a tie counts for Alice only in Predict the Winner', () => {
  expect([predictTheWinner([1, 1]), stoneGame([1, 1])]).toEqual([true, false]);
});

describe.each([stoneGame, parity])('outside the conditions of the even-or-odd proof', (solve) => {
  test.each([
    [[1, 5, 2], false],
    [[0, 0, 1, 0, 0, 1, 1], false],
    [[2, 2, 2, 2], false],
    [[5, 1, 2], true],
  ])('%j is solved', (row, answer) => expect(solve(row)).toBe(answer));
});

test('the linear rule gives the lead that a line of best play ends with, whatever the signs', () => {
  const random = seededRandom(486);
  for (let round = 0; round < 3_000; round++) {
    const reach = [1, 4, 1_000_000][round % 3];
    const row = randomRow(random, 1 + (round % 100), round % 2 === 0 ? 0 : -reach, reach);
    const { alice, bob } = scoresOf(takingTurns(row, eitherEndLine(row)).turns);
    expect(eitherEndLead(row)).toBe(alice - bob);
  }
});

test('long rows of odd length are won and lost', () => {
  const rows = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => randomRow(seededRandom(seed), 999, 0, 500));
  const answers = rows.map(predictTheWinner);
  // A last number worth more than all the rest decides the game for whoever can take it.
  const decided = rows.map((row) => predictTheWinner(row.with(-1, 1_000_000)));
  expect(answers).toEqual(rows.map(oneRow));
  expect(answers).toContain(false);
  expect(decided).not.toContain(false);
});

test.each([
  ['greedy', [0, 0, 1, 0], false],
  ['parity-on-odd-count', [0, 0, 1, 0, 0, 1, 1], true],
])('the mistake %s', (id, row, gives) => {
  expect(findMistake(findProblem('predict-the-winner'), id).solve(row)).toBe(gives);
  expect(predictTheWinner(row)).toBe(!gives);
});
