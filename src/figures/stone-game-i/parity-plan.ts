// The even-or-odd plan, for any game in which a move takes one item from either end.
import { sumOf } from '../../../solvers/core/picture.ts';
import { awaitsOpponent, movesOf, play, type Match } from '../../play/match.ts';

export interface Plan {
  /** The totals of the even indices and of the odd indices. */
  totals: number[];
  /** 0 for the even indices, 1 for the odd. */
  parity: number;
}

/** Throws, with the reason, for a row on which the plan does not promise a win. */
export function planFor(row: readonly number[]): Plan {
  if (row.length % 2 !== 0) {
    throw new Error(
      'The plan needs an even count. Here both ends have even indices, so Alice has no choice of set.',
    );
  }
  const totals = [0, 1].map((parity) => sumOf(row.filter((_, i) => i % 2 === parity)));
  if (totals[0] === totals[1]) {
    throw new Error('The even and odd places have the same total, so the plan would only tie.');
  }
  return { totals, parity: totals[0] > totals[1] ? 0 : 1 };
}

/** Alice's move, if one is due: whichever end is in her set. */
export function followPlan(match: Match, { parity }: Plan): Match {
  if (!awaitsOpponent(match)) return match;
  const [left, right] = movesOf(match);
  return play(match, left.handle % 2 === parity ? left : right);
}
