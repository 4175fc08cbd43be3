// How the computer chooses its moves.
import { meritOf, type Move } from '../../solvers/core/game.ts';
import { sumLeft } from '../../solvers/core/picture.ts';
import { hasScores } from '../../solvers/core/recurrence.ts';
import { awaitsOpponent, movesOf, pictureOf, play, stateOf, type Match } from './match.ts';

function highestBy(moves: Move[], rate: (move: Move) => number): Move[] {
  const rates = moves.map(rate);
  const highest = Math.max(...rates);
  return moves.filter((_, index) => rates[index] === highest);
}

/** What greed sees in a move: its points or, where nothing scores, how much it takes. */
export function gainOf(match: Match, move: Move): number {
  if (hasScores(match.problem.recurrence)) return meritOf(match.game, move.points);
  return sumLeft(pictureOf(match)) - sumLeft(match.game.picture(move.next));
}

export function greedyMoves(match: Match): Move[] {
  return highestBy(movesOf(match), (move) => gainOf(match, move));
}

/** The share of the replies that are mistakes. Winning at once beats any, and losing at once none. */
function chanceOfMistake({ game, solver }: Match, move: Move): number {
  const replies = game.moves(move.next).length;
  if (replies === 0) return solver.worth(move) > 0 ? Infinity : -Infinity;
  return 1 - solver.bestMoves(move.next).length / replies;
}

function perfectMove(match: Match): Move {
  const best = match.solver.bestMoves(stateOf(match));
  if (hasScores(match.problem.recurrence)) return best[0];
  // Where all moves lose, all are best. It puts up a fight, and not the same one on every turn.
  const hardest = highestBy(best, (move) => chanceOfMistake(match, move));
  return hardest[Math.floor(match.played.length / 2) % hardest.length];
}

/** The opponent's move, if one is due. */
export function reply(match: Match): Match {
  if (!awaitsOpponent(match)) return match;
  return play(match, match.opponent === 'perfect' ? perfectMove(match) : greedyMoves(match)[0]);
}
