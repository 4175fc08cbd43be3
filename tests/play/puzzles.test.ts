import { expect, test } from 'vitest';
import { checkRow } from '../../solvers/input/check.ts';
import { sumOf } from '../../solvers/core/game.ts';
import { minimax } from '../../solvers/core/minimax.ts';
import { problems } from '../../src/catalog/problems.ts';
import { greediest } from '../../src/play/match.ts';
import { darePuzzle, findPuzzles } from '../../src/play/puzzles.ts';
import { eitherEnd, ii, iii } from './games.ts';

const condition = (row) => (row.length % 2 === 0 && sumOf(row) % 2 === 1 ? undefined : 'No.');
const conditional = {
  ...ii,
  title: 'either end, with a condition',
  rules: eitherEnd.rules,
  limits: { ...ii.limits, condition },
};

test.each([...problems, conditional])(
  '$title: Alice can win each puzzle, and greed loses it',
  (problem) => {
    const puzzles = findPuzzles(problem);
    expect(puzzles).toHaveLength(3);
    expect(findPuzzles(problem)).toEqual(puzzles);
    for (const { row, needs } of puzzles) {
      checkRow(row, problem.limits, problem.item);
      const game = problem.rules(row);
      const solver = minimax(game);
      expect(solver.value(game.start)).toBeGreaterThanOrEqual(needs);
      expect(solver.worth(greediest(game.moves(game.start)))).toBeLessThan(0);
    }
  },
);

test('a search that finds nothing says so', () => {
  const noChoice = (row) => ({ ...iii.rules(row), moves: () => [] });
  expect(() => findPuzzles({ ...iii, rules: noChoice })).toThrow(/found no "Warm-up" puzzle/);
});

test('a dare quotes the solver’s value in the lesson’s terms', () => {
  expect(darePuzzle(ii, [77, 12, 64, 35, 28, 4, 87, 21, 20])).toMatchObject({
    goal: 'You are Bob. Can you hold Alice below 217?',
    needs: 131 - 217,
  });
  expect(darePuzzle(iii, [1, 2, 3, -9]).goal).toMatch('hold Alice’s lead below 15?');
});
