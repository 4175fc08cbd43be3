// A finished match, measured against best play.
import type { Move, Player } from '../../solvers/core/game.ts';
import { atTurn, isOver, isReadersTurn, moverOf, playBest, stateOf, type Match } from './match.ts';
import { costOf } from './worth.ts';

export interface ReviewedTurn {
  turn: number;
  player: Player;
  move: Move;
  best: Move[];
  cost: number;
}

export function reviewTurns(match: Match): ReviewedTurn[] {
  return match.played.map((move, turn) => {
    const before = atTurn(match, turn);
    const best = match.solver.bestMoves(stateOf(before));
    return { turn, player: moverOf(before), move, best, cost: costOf(before, move) };
  });
}

/** The reader's first mistake or, if they made none, the opponent's. */
export function firstMistake(match: Match): ReviewedTurn | undefined {
  const mistakes = reviewTurns(match).filter(({ cost }) => cost > 0);
  return mistakes.find(({ turn }) => isReadersTurn(match, turn)) ?? mistakes[0];
}

/** The match's first `turns` moves, and then best play on both sides. */
export function bestPlayAfter(match: Match, turns: number): Match {
  let rest = atTurn(match, turns);
  while (!isOver(rest)) rest = playBest(rest);
  return rest;
}
