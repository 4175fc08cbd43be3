// A range from the first stone, weighed: where it balances, and what each cut lets Alice keep.
import { minimax } from '../../../solvers/core/minimax.ts';
import { sumOf } from '../../../solvers/core/picture.ts';
import { rules } from '../../../solvers/games/stone-game-v/rules.ts';

export interface Part {
  side: 'front' | 'back';
  /** The weight of the stones before it. */
  offset: number;
  sum: number;
  /** What Alice goes on to score from it. */
  later: number;
  isBest: boolean;
}

export interface Balance {
  /** Half of the range's weight. */
  point: number;
  /** One for each cut, from left to right, and two for a tie. */
  parts: Part[];
  value: number;
}

export function balanceOf(row: readonly number[], right: number): Balance {
  const game = rules(row);
  const solver = minimax(game);
  const range = { left: 0, right };
  const value = solver.value(range);
  const parts = game.moves(range).map((move): Part => ({
    side: move.next.left === 0 ? 'front' : 'back',
    offset: sumOf(row, { from: 0, to: move.next.left }),
    sum: move.points,
    later: solver.value(move.next),
    isBest: solver.worth(move) === value,
  }));
  return { point: sumOf(row, { from: 0, to: right + 1 }) / 2, parts, value };
}
