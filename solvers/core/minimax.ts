import type { Game, Move, Play, Position } from './game.ts';

export interface Minimax<State = Position> {
  /** How far ahead the mover ends up, counting only what is still to be taken. */
  value(state: State): number;
  /** The same lead, if the mover starts with this move. */
  worth(move: Move<State>): number;
  bestMoves(state: State): Move<State>[];
  /** Best play on both sides from the start. A tie goes to the move listed first. */
  bestPlay(): Play;
}

/** Solves any game from its rules alone. It recurses once a turn, so it suits short rows. */
export function minimax<State>(game: Game<State>): Minimax<State> {
  const known = new Map<string, number>();

  function worth(move: Move<State>): number {
    return move.points - value(move.next);
  }

  function value(state: State): number {
    const key = game.key(state);
    let best = known.get(key);
    if (best === undefined) {
      const worths = game.moves(state).map(worth);
      best = worths.length === 0 ? 0 : Math.max(...worths);
      known.set(key, best);
    }
    return best;
  }

  function bestMoves(state: State): Move<State>[] {
    const best = value(state);
    return game.moves(state).filter((move) => worth(move) === best);
  }

  function bestPlay(): Play {
    const play: Play = { scores: { alice: 0, bob: 0 }, line: [] };
    for (let [move] = bestMoves(game.start); move; [move] = bestMoves(move.next)) {
      play.scores[play.line.length % 2 === 0 ? 'alice' : 'bob'] += move.points;
      play.line.push(move.taken);
    }
    return play;
  }

  return { value, worth, bestMoves, bestPlay };
}
