import { expect, test } from 'vitest';
import { sumOf, type Position, type Span } from '../../solvers/core/game.ts';
import { problems } from '../../src/catalog/problems.ts';

const indices = ({ from, to }: Span) => Array.from({ length: to - from }, (_, i) => from + i);

test.each(problems)('in $title a move scores what it takes, and leaves the rest', (problem) => {
  const row = [1, 2, 4, 8, 16, 32, 64];
  const game = problem.rules(row);

  function check(state: Position, left: number[]) {
    expect(indices(game.remaining(state))).toEqual(left);
    const moves = game.moves(state);
    expect(moves.length > 0).toBe(left.length > 0);
    expect(new Set(moves.map(({ points }) => points)).size).toBe(moves.length);
    for (const { taken, points, next } of moves) {
      expect(left).toEqual(expect.arrayContaining(indices(taken)));
      expect(points).toBe(sumOf(row, taken));
      check(
        next,
        left.filter((index) => !indices(taken).includes(index)),
      );
    }
  }

  check(game.start, [...row.keys()]);
});
