import type { Game, Position } from '../../solvers/core/game.ts';

export interface Reached {
  state: Position;
  /** How many moves lead out of it. */
  moves: number;
  /** Nodes in the game tree below it, itself included. */
  treeSize: number;
}

/** Every state that play can reach, each after the states it leads to, so the start is last. */
export function reachableStates(game: Game): Reached[] {
  const found = new Map<string, Reached>();

  function visit(state: Position): number {
    const known = found.get(game.key(state));
    if (known) return known.treeSize;
    const moves = game.moves(state);
    const treeSize = moves.reduce((sum, { next }) => sum + visit(next), 1);
    found.set(game.key(state), { state, moves: moves.length, treeSize });
    return treeSize;
  }

  visit(game.start);
  return [...found.values()];
}
