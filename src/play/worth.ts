// Minimax gives leads. A reader sees them in the lesson's own terms: a total or a lead.
import { sumOf, type Move } from '../../solvers/core/game.ts';
import { stateOf, type Match } from './match.ts';

/** A lead over items that add up to `total`, as the problem's kind of value. */
export function asValue(meaning: 'total' | 'lead', lead: number, total: number): number {
  return meaning === 'total' ? (total + lead) / 2 : lead;
}

/** What the mover gets from here on by making this move, with best play after it. */
export function worthOf(match: Match, move: Move): number {
  const { terms, game, solver, row } = match;
  const left = sumOf(row, game.remaining(stateOf(match)));
  return asValue(terms.value.meaning, solver.worth(move), left);
}

/** How far the move falls short of the best one: 0 for every move that ties for best. */
export function costOf(match: Match, move: Move): number {
  const { terms, solver } = match;
  return asValue(terms.value.meaning, solver.value(stateOf(match)) - solver.worth(move), 0);
}
