import { expect, test } from 'vitest';
import { seededRandom } from '../../solvers/core/random.ts';
import { findProblem } from '../../src/catalog/problems.ts';
import { followPlan, planFor } from '../../src/figures/stone-game-i/parity-plan.ts';
import { isOver, movesOf, newMatch, play, scoresSoFar } from '../../src/play/match.ts';

const problem = findProblem('stone-game-i');

test('the plan gets Alice the larger set, whatever Bob does', () => {
  const random = seededRandom(877);
  for (let round = 0; round < 200; round++) {
    const [row] = problem.official.friendly(random, 5);
    const plan = planFor(row);
    let match = followPlan(newMatch(problem, { args: [row], side: 'Bob' }), plan);
    while (!isOver(match)) {
      const moves = movesOf(match);
      match = followPlan(play(match, moves[Math.floor(random() * moves.length)]), plan);
    }
    const { totals } = plan;
    expect(scoresSoFar(match)).toEqual({ alice: Math.max(...totals), bob: Math.min(...totals) });
  }
});

test('the plan refuses a row on which it promises nothing', () => {
  expect(() => planFor([1, 5, 2])).toThrow('even count');
  expect(() => planFor([1, 1])).toThrow('only tie');
});
