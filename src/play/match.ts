// One game between a reader and an opponent. Every change gives a new Match.
import {
  playerOnTurn,
  scoreLine,
  type Game,
  type Move,
  type Player,
  type Position,
  type Scores,
  type Span,
} from '../../solvers/core/game.ts';
import { minimax, type Minimax } from '../../solvers/core/minimax.ts';
import type { Problem } from '../../solvers/core/problem.ts';
import { rulesOf } from '../catalog/rules.ts';

export const OPPONENTS = ['perfect', 'greedy', 'friend'] as const;

/** What a board must know of its problem: small enough to send with the page. */
export type Terms = Pick<Problem, 'slug' | 'item' | 'value'>;

export interface Setup {
  row: readonly number[];
  /** The reader's side. Against a friend, both sides are the reader's. */
  side: Player;
  opponent: (typeof OPPONENTS)[number];
}

export interface Match extends Setup {
  terms: Terms;
  game: Game;
  solver: Minimax;
  played: readonly Move[];
  /** Moves taken back, in the order they would be made again. */
  undone: readonly Move[];
}

export function newMatch(terms: Terms, { row, side, opponent }: Setup): Match {
  const game = rulesOf(terms.slug)(row);
  return { terms, row, side, opponent, game, solver: minimax(game), played: [], undone: [] };
}

/** Words written for one setup are shown only with a match that has it. */
export function hasSetup(match: Match, { row, side, opponent }: Setup): boolean {
  return match.row.join() === row.join() && match.side === side && match.opponent === opponent;
}

export function stateOf({ game, played }: Match): Position {
  return played.at(-1)?.next ?? game.start;
}

export function movesOf(match: Match): Move[] {
  return match.game.moves(stateOf(match));
}

export function moverOf({ played }: Match): Player {
  return playerOnTurn(played.length);
}

export function lineOf({ played }: Match): Span[] {
  return played.map(({ taken }) => taken);
}

export function scoresOf(match: Match): Scores {
  return scoreLine(match.row, lineOf(match));
}

export function leadOf(match: Match, player: Player): number {
  const { alice, bob } = scoresOf(match);
  return player === 'Alice' ? alice - bob : bob - alice;
}

/** The mover's lead at the end of the game, with best play after this move. */
export function finalLeadAfter(match: Match, move: Move): number {
  return leadOf(match, moverOf(match)) + match.solver.worth(move);
}

export function isOver(match: Match): boolean {
  return movesOf(match).length === 0;
}

export function isReadersTurn({ side, opponent }: Match, turn: number): boolean {
  return opponent === 'friend' || playerOnTurn(turn) === side;
}

export function awaitsOpponent(match: Match): boolean {
  return !isReadersTurn(match, match.played.length) && !isOver(match);
}

/** The item that stands for a move: the last it takes, counting from its end of the row. */
export function targetOf(match: Match, { taken }: Move): number {
  return taken.from === match.game.remaining(stateOf(match)).from ? taken.to - 1 : taken.from;
}

/** Makes the move that `target` stands for, for whoever is to move. */
export function play(match: Match, target: number): Match {
  const move = movesOf(match).find((legal) => targetOf(match, legal) === target);
  if (!move) {
    throw new RangeError(`${moverOf(match)} has no move that ends at index ${target}.`);
  }
  return { ...match, played: [...match.played, move], undone: [] };
}

/** The most points now. A tie goes to the move listed first. */
export function greediest(moves: readonly Move[]): Move {
  return moves.reduce((best, move) => (move.points > best.points ? move : best));
}

export function playBest(match: Match): Match {
  return play(match, targetOf(match, match.solver.bestMoves(stateOf(match))[0]));
}

/** The opponent's move, if one is due. */
export function reply(match: Match): Match {
  if (!awaitsOpponent(match)) return match;
  if (match.opponent === 'perfect') return playBest(match);
  return play(match, targetOf(match, greediest(movesOf(match))));
}

/** The match when `turn` moves have been made, which may be back or forward from here. */
export function atTurn(match: Match, turn: number): Match {
  const moves = [...match.played, ...match.undone];
  return { ...match, played: moves.slice(0, turn), undone: moves.slice(turn) };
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
