import { describe, expect, test } from 'vitest';
import { scoreLine } from '../../solvers/core/game.ts';
import { friendlyRow, randomInteger, seededRandom } from '../../solvers/core/random.ts';
import { problems } from '../../src/catalog/problems.ts';
import { reviewTurns } from '../../src/play/hindsight.ts';
import { fieldsOf, matchFrom } from '../../src/widgets/play/match-link.ts';
import {
  isOver,
  leadOf,
  movesOf,
  play,
  playBest,
  redo,
  reply,
  restart,
  scoresOf,
  targetOf,
  undo,
} from '../../src/play/match.ts';
import { eitherEnd, ii, iii, played } from './games.ts';

describe.each(problems)('$title', (problem) => {
  const random = seededRandom(5);
  const rows = Array.from({ length: 150 }, () => friendlyRow(random, problem.limits, 2, 14));

  test.each(['Alice', 'Bob'])('the perfect opponent concedes nothing to a random %s', (side) => {
    for (const row of rows) {
      let match = played(problem, row, [], { side });
      while (!isOver(match)) {
        const moves = movesOf(match);
        const move = moves[randomInteger(random, 0, moves.length - 1)];
        match = reply(play(match, targetOf(match, move)));
      }
      const { alice, bob } = problem.bestPlay(row).scores;
      const shortfall = (side === 'Alice' ? alice - bob : bob - alice) - leadOf(match, side);
      expect(shortfall).toBeGreaterThanOrEqual(0);

      // The review accounts for all of it. A stone lost from a total moves the lead by two.
      const cost = reviewTurns(match).reduce((sum, turn) => sum + turn.cost, 0);
      expect(cost * (problem.value.meaning === 'total' ? 2 : 1)).toBe(shortfall);
      expect(matchFrom(problem, fieldsOf(match)).played).toEqual(match.played);
    }
  });

  test('the perfect opponent reaches exactly the solver’s value against itself', () => {
    for (const row of [...rows, friendlyRow(random, problem.limits, 100, 100)]) {
      let match = played(problem, row);
      while (!isOver(match)) match = reply(playBest(match));
      expect(scoresOf(match)).toEqual(scoreLine(row, problem.bestPlay(row).line));
      expect(problem.answerFrom(scoresOf(match))).toBe(problem.solve(row));
    }
  });
});

test('the greedy opponent takes the most points, and the fewest stones on a tie', () => {
  const opening = (row) => played(iii, row, [], { side: 'Bob', opponent: 'greedy' }).played[0];
  expect(opening([1, 2, -1, -5]).label).toBe('take 2');
  expect(opening([0, 0, -1]).label).toBe('take 1');
});

test.each([
  ['out of reach', [], 2],
  ['already taken', [0], 0],
  ['before the row', [], -1],
  ['between two piles', [], 0.5],
  ['after the end of the game', [1], 4],
])('a move %s is an error', (_, before, target) => {
  expect(() => play(played(ii, [2, 7, 9, 4, 4], before), target)).toThrow(/has no move/);
});

test('undo and redo pass over the opponent’s replies, and a new move ends redo', () => {
  const end = played(ii, [2, 7, 9, 4, 4], [0, 4]);
  expect(scoresOf(end)).toEqual({ alice: 10, bob: 16 });
  expect(scoresOf(undo(end))).toEqual({ alice: 2, bob: 16 });
  const start = undo(undo(end));
  expect(start).toEqual(restart(end));
  expect(undo(start)).toBeUndefined();
  expect(redo(redo(start))).toEqual(end);
  expect(redo(play(start, 1))).toBeUndefined();
});

test('Bob cannot undo Alice’s opening, and friends undo one move at a time', () => {
  const asBob = played(ii, [2, 7, 9, 4, 4], [2], { side: 'Bob' });
  expect(restart(asBob).played).toHaveLength(1);
  expect(undo(undo(asBob))).toBeUndefined();
  expect(undo(played(ii, [2, 7, 9], [0, 1], { opponent: 'friend' })).played).toHaveLength(1);
});

test('moves can come from either end', () => {
  const start = played(eitherEnd, [1, 5, 233, 7]);
  expect(movesOf(start).map((move) => targetOf(start, move))).toEqual([0, 3]);
  expect(() => play(start, 1)).toThrow(/has no move/);
  const match = reply(play(start, 3));
  expect(match.played.map(({ points }) => points)).toEqual([7, 233]);
  expect(fieldsOf(match).moves).toBe('3,2');
});
