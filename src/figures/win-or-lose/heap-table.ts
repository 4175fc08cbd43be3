// Every heap of a one-heap game, valued from the rules, for the strips to draw.
import type { Game } from '../../../solvers/core/game.ts';
import { oneHeap } from '../../../solvers/core/moves/one-heap.ts';
import { valuation, type Recurrence, type Value } from '../../../solvers/core/recurrence.ts';

export interface SolvedHeap {
  size: number;
  value: Value;
  /** The heaps that one move can leave, largest first. */
  leaves: number[];
}

/** The game in which a move takes one of these counts. */
export function takingGame(size: number, takes: readonly number[]): Game {
  return oneHeap(size, (left) => takes.filter((take) => take <= left));
}

/** The heaps from the empty one up to the game's own. */
export function heapTable(game: Game, recurrence: Recurrence): SolvedHeap[] {
  const { value } = valuation(game, recurrence);
  return Array.from({ length: game.start.left + 1 }, (_, left) => ({
    size: left,
    value: value({ left }),
    leaves: game.moves({ left }).map(({ next }) => next.left),
  }));
}

/** "1, 2 or 3" */
export function listOf(items: readonly (number | string)[], joiner: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** Why a heap is a win or a loss for the player to move. */
export function whyWonOrLost(table: readonly SolvedHeap[], size: number): string {
  const { leaves } = table[size];
  if (leaves.length === 0) return `${size} is a loss: there is no move to make.`;
  const loss = leaves.find((left) => !table[left].value);
  if (loss !== undefined) {
    return `${size} is a win: take ${size - loss} and leave ${loss}, which is a loss for the opponent.`;
  }
  const verdict = leaves.length > 1 ? 'all wins' : 'a win';
  return `${size} is a loss: you must leave ${listOf(leaves, 'or')}, ${verdict} for the opponent.`;
}
