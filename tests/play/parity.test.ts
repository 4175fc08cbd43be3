import { expect, test } from 'vitest';
import { friendlyRow, seededRandom } from '../../solvers/core/random.ts';
import { findProblem } from '../../src/catalog/problems.ts';
import { followPlan, planFor } from '../../src/play/parity-plan.ts';
import { isOver, movesOf, newMatch, play, scoresOf } from '../../src/play/match.ts';

const problem = findProblem('stone-game-i');

test('the plan gets Alice the larger set, whatever Bob does', () => {
  const random = seededRandom(877);
  for (let round = 0; round < 200; round++) {
    const row = friendlyRow(random, problem.official, 2, 12);
    let match = followPlan(newMatch(problem, { row, side: 'Bob', opponent: 'perfect' }));
    while (!isOver(match)) {
      const moves = movesOf(match);
      match = followPlan(play(match, moves[Math.floor(random() * moves.length)].taken.from));
    }
    const { totals } = planFor(row);
    expect(scoresOf(match)).toEqual({ alice: Math.max(...totals), bob: Math.min(...totals) });
  }
});

test('the plan refuses a row on which it promises nothing', () => {
  expect(() => planFor([1, 5, 2])).toThrow('even count');
  expect(() => planFor([1, 1])).toThrow('only tie');
});
