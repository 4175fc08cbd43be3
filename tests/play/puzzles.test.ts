import { expect, test } from 'vitest';
import { findProblem, problems } from '../../src/catalog/problems.ts';
import { checkBoard } from '../../src/play/limits.ts';
import { finalLead, newMatch, play } from '../../src/play/match.ts';
import { greedyMoves } from '../../src/play/opponent.ts';
import { darePuzzle, findPuzzles } from '../../src/play/puzzles.ts';
import { ii, iii } from './games.ts';

test.each(problems)('$title: Alice can solve each puzzle, and greed fails it', (problem) => {
  const puzzles = findPuzzles(problem);
  const sizes = puzzles.map(({ args }) => problem.limits.size(args));
  expect(new Set(puzzles.map(({ args }) => args.join())).size).toBe(3);
  expect(sizes[0]).toBeLessThan(sizes[2]);
  for (const puzzle of puzzles) {
    checkBoard(problem, puzzle.args);
    const match = newMatch(problem, puzzle);
    expect(finalLead(match, 'Alice')).toBeGreaterThanOrEqual(puzzle.needs);
    for (const move of greedyMoves(match)) {
      expect(finalLead(play(match, move), 'Alice')).toBeLessThan(puzzle.needs);
    }
    // A goal that is not just a win names the very number that is needed.
    expect(puzzle.goal).toMatch(new RegExp(`^(Win|Score ${puzzle.needs}|Finish ${puzzle.needs}) `));
  }
});

test('the puzzles are the same on every build', () => {
  expect(findPuzzles(iii)).toEqual(findPuzzles(iii));
});

test('a search that finds nothing says so', () => {
  const noChoice = (row) => ({ ...iii.rules(row), moves: () => [] });
  expect(() => findPuzzles({ ...iii, rules: noChoice })).toThrow(/found no puzzles/);
});

test('a dare quotes the solver’s value in the lesson’s terms', () => {
  expect(darePuzzle(ii, [[77, 12, 64, 35, 28, 4, 87, 21, 20]])).toMatchObject({
    goal: 'You are Bob. Can you hold Alice below 217?',
    needs: 131 - 217,
  });
  expect(darePuzzle(iii, [[1, 2, 3, -9]]).goal).toMatch('hold Alice’s lead below 15?');
  expect(darePuzzle(findProblem('v'), [[6, 2, 3, 4, 5, 5]]).goal).toMatch('more than 18?');
  expect([4, 5].map((n) => darePuzzle(findProblem('nim-game'), [n]).side)).toEqual([
    'Alice',
    'Bob',
  ]);
});
