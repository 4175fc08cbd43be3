// One game between a reader and an opponent. Every change gives a new Match.
import {
  FIRST_PLAYER,
  meritOf,
  moverAfter,
  type Game,
  type Move,
  type Player,
  type Position,
} from '../../solvers/core/game.ts';
import { scoresOf, turnsOf, type Scores } from '../../solvers/core/line.ts';
import { minimax, type Minimax } from '../../solvers/core/minimax.ts';
import type { Picture } from '../../solvers/core/picture.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { valuation, type Valuation } from '../../solvers/core/recurrence.ts';
import type { Args } from '../../solvers/input/input.ts';

/** The first of each is the default. */
export const SIDES = ['Alice', 'Bob'] as const;
export const OPPONENTS = ['perfect', 'greedy', 'friend'] as const;

export interface Setup {
  args: Args;
  /** The reader's side. Against a friend, both sides are the reader's. */
  side: Player;
  opponent: (typeof OPPONENTS)[number];
}

export interface Match extends Setup {
  problem: Problem;
  game: Game;
  /** Gives leads, which decide play. */
  solver: Minimax;
  /** Gives values in the lesson's terms, which a reader is shown. */
  values: Valuation;
  played: readonly Move[];
  /** Moves taken back, in the order they would be made again. */
  undone: readonly Move[];
}

export function newMatch(problem: Problem, setup: Pick<Setup, 'args'> & Partial<Setup>): Match {
  const { args } = setup;
  // A game for one has no side or opponent to choose.
  const chosen: Partial<Setup> = problem.recurrence.solo ? {} : setup;
  const { side = SIDES[0], opponent = OPPONENTS[0] } = chosen;
  const game = problem.rules(...args);
  const [solver, values] = [minimax(game), valuation(game, problem.recurrence)];
  return { problem, args, side, opponent, game, solver, values, played: [], undone: [] };
}

/** Words written for one setup are shown only with a match that has it. */
export function hasSetup(match: Match, { args, side, opponent }: Setup): boolean {
  return match.args.join() === args.join() && match.side === side && match.opponent === opponent;
}

export function stateOf({ game, played }: Match): Position {
  return played.at(-1)?.next ?? game.start;
}

export function pictureOf(match: Match): Picture {
  return match.game.picture(stateOf(match));
}

export function movesOf(match: Match): Move[] {
  return match.game.moves(stateOf(match));
}

export function moverOf({ played }: Match): Player {
  return played.reduce(moverAfter, FIRST_PLAYER);
}

export function isOver(match: Match): boolean {
  return movesOf(match).length === 0;
}

export function scoresSoFar({ played }: Match): Scores {
  return scoresOf(turnsOf(played));
}

export function scoreOf(match: Match, player: Player): number {
  const { alice, bob } = scoresSoFar(match);
  return player === 'Alice' ? alice : bob;
}

/** A player's lead at the end of the game, with best play from here. It counts the ending. */
export function finalLead(match: Match, player: Player): number {
  const { alice, bob } = scoresSoFar(match);
  const toCome = match.solver.value(stateOf(match));
  const lead = meritOf(match.game, alice - bob) + (moverOf(match) === 'Alice' ? toCome : -toCome);
  // Not -lead, which would make a tie −0.
  return player === 'Alice' ? lead : 0 - lead;
}

/** Who wins, with best play from here. */
export function winnerOf(match: Match): Player | undefined {
  return SIDES.find((player) => finalLead(match, player) > 0);
}

/** The match when `turn` moves have been made, which may be back or forward from here. */
export function atTurn(match: Match, turn: number): Match {
  const moves = [...match.played, ...match.undone];
  return { ...match, played: moves.slice(0, turn), undone: moves.slice(turn) };
}

export function isReadersTurn(match: Match, turn: number): boolean {
  return match.opponent === 'friend' || moverOf(atTurn(match, turn)) === match.side;
}

export function awaitsOpponent(match: Match): boolean {
  return !isReadersTurn(match, match.played.length) && !isOver(match);
}

/** Makes moves that the rules gave, one after another. */
export function play(match: Match, ...moves: Move[]): Match {
  return { ...match, played: [...match.played, ...moves], undone: [] };
}

/** Throws unless the player to move has a move with this id. */
export function playById(match: Match, id: string): Match {
  const move = movesOf(match).find((legal) => legal.id === id);
  if (!move) throw new RangeError(`${moverOf(match)} has no move "${id}".`);
  return play(match, move);
}

/** Best play on both sides, to the end. */
export function playToEnd(match: Match): Match {
  return play(match, ...match.solver.bestLine(stateOf(match)));
}

/** Takes back the reader's last move and any reply. Undefined when there is none. */
export function undo(match: Match): Match | undefined {
  const turn = match.played.findLastIndex((_, index) => isReadersTurn(match, index));
  return turn < 0 ? undefined : atTurn(match, turn);
}

export function redo(match: Match): Match | undefined {
  if (match.undone.length === 0) return undefined;
  const next = match.played.length + 1;
  return atTurn(match, isReadersTurn(match, next) ? next : next + 1);
}

/** Back to the reader's first move, keeping the rest to redo. */
export function restart(match: Match): Match {
  return atTurn(match, isReadersTurn(match, 0) ? 0 : 1);
}
