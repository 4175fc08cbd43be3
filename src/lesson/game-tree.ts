import {
  playerOnTurn,
  scoreLine,
  type Game,
  type Move,
  type Player,
  type Scores,
} from '../../solvers/core/game.ts';
import { minimax } from '../../solvers/core/minimax.ts';

/** More would not fit side by side on a phone. */
const MOST_ENDINGS = 7;

export interface GameNode {
  /** The move that leads here, and whether it is a best one. The root has none. */
  move?: Move;
  best: boolean;
  mover: Player;
  itemsLeft: number;
  scores: Scores;
  /** Alice's lead at the end of the game, with best play from here. */
  finalLead: number;
  /** The mover's lead on what is left. */
  value: number;
  children: GameNode[];
}

/** What a drawing shows: Alice’s lead at the endings, that lead everywhere, or the mover’s value. */
export type TreeValues = 'endings' | 'backed-up' | 'mover';

/** Every way to play a short row, from the rules. */
export function gameTree(game: Game, row: readonly number[]): GameNode {
  const solver = minimax(game);
  let endings = 0;

  function grow(played: Move[], best: boolean): GameNode {
    const move = played.at(-1);
    const state = move?.next ?? game.start;
    const moves = game.moves(state);
    if (moves.length === 0 && ++endings > MOST_ENDINGS) {
      throw new Error(`[${row.join(', ')}] has more than ${MOST_ENDINGS} endings to draw.`);
    }
    const mover = playerOnTurn(played.length);
    const value = solver.value(state);
    const scores = scoreLine(
      row,
      played.map(({ taken }) => taken),
    );
    const { from, to } = game.remaining(state);
    return {
      move,
      best,
      mover,
      itemsLeft: to - from,
      scores,
      finalLead: scores.alice - scores.bob + (mover === 'Alice' ? value : -value),
      value,
      children: moves.map((next) => grow([...played, next], solver.worth(next) === value)),
    };
  }

  return grow([], false);
}
