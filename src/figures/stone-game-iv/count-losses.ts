import range from 'lodash/range.js';
import { winnerSquareGame } from '../../../solvers/games/stone-game-iv/fastest.ts';

/** The losses among the heaps up to this size, of which the empty heap is one. */
export function countLosses(largest: number): number {
  return 1 + range(1, largest + 1).filter((size) => !winnerSquareGame(size)).length;
}
