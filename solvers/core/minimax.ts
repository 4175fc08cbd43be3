import { fold } from './fold.ts';
import { meritOf, type Game, type Move, type Position } from './game.ts';

export interface Minimax<State = Position> {
  /** How far ahead the player to move ends up, counting the points still to be scored and the ending. */
  value(state: State): number;
  /** The same lead, if the player to move starts with this move. */
  worth(move: Move<State>): number;
  bestMoves(state: State): Move<State>[];
  /** Best play on both sides to the end. A tie goes to the move listed first. */
  bestLine(from?: State): Move<State>[];
}

/** A move's lead, given the lead of whoever moves after it. */
export function leadAfter(
  { points, again }: Pick<Move, 'points' | 'again'>,
  reply: number,
): number {
  return again ? points + reply : points - reply;
}

/** The moves that `choose` makes from a state, until it makes none. */
export function playOut<State>(
  from: State,
  choose: (state: State, turn: number) => Move<State> | undefined,
): Move<State>[] {
  const line: Move<State>[] = [];
  for (let move = choose(from, 0); move; move = choose(move.next, line.length)) line.push(move);
  return line;
}

/** Solves any game from its rules alone, by visiting every state that play can reach. */
export function minimax<State>(game: Game<State>): Minimax<State> {
  const worthGiven = ({ points, again }: Move<State>, reply: number): number =>
    leadAfter({ points: meritOf(game, points), again }, reply);

  const { at: value } = fold<State, number>(game, (state, moves, replies) => {
    if (moves.length === 0) return game.ending?.(state) ?? 0;
    return Math.max(...moves.map((move, index) => worthGiven(move, replies[index])));
  });

  function worth(move: Move<State>): number {
    return worthGiven(move, value(move.next));
  }

  function bestMoves(state: State): Move<State>[] {
    const best = value(state);
    return game.moves(state).filter((move) => worth(move) === best);
  }

  function bestLine(from: State = game.start): Move<State>[] {
    return playOut(from, (state) => bestMoves(state)[0]);
  }

  return { value, worth, bestMoves, bestLine };
}
