// Every move of every state, weighed by a search over the rules.
import { minimax } from '../../../solvers/core/minimax.ts';
import { rules } from '../../../solvers/games/stone-game-viii/rules.ts';

export interface Stair {
  i: number;
  /** What the shortest merge scores. */
  points: number;
  /** What each merge is worth, from the shortest to the longest. */
  worths: number[];
  value: number;
}

/** The states that have a move, last first, as a table fills them. */
export function staircase(row: readonly number[]): Stair[] {
  const game = rules(row);
  const solver = minimax(game);
  return Array.from({ length: row.length - 1 }, (_, index) => {
    const state = { i: row.length - 1 - index };
    const moves = game.moves(state);
    return {
      ...state,
      points: moves[0].points,
      worths: moves.map(solver.worth),
      value: solver.value(state),
    };
  });
}
